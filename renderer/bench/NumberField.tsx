import type { ReactNode } from 'react';
import { TextInput } from '../kit/Field.tsx';

interface Props {
  label: string;
  /** Shown on hover. */
  meaning?: string;
  value: string;
  onChange(value: string): void;
  min?: number;
  step?: 1 | 'any';
}

export function NumberField({ label, meaning, ...input }: Props): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label title={meaning} className="flex items-center gap-1.5 whitespace-nowrap text-muted">
      {label}
      <TextInput type="number" required className="w-16" {...input} />
    </label>
  );
}
