import type { ReactNode } from 'react';
import type { TableOptions } from '../../shared/operations/tables.ts';
import { useSay } from '../engine/preferences.ts';
import { Field, Select, TextInput } from './Field.tsx';

const CHOICES = {
  dateOrder: [
    ['dmy', '31/12/2024'],
    ['mdy', '12/31/2024'],
    ['ymd', '24/12/31'],
  ],
  decimal: [
    ['point', '1,234.5'],
    ['comma', '1.234,5'],
  ],
} as const;

/** Settles what a file may leave open. */
export function TableOptionFields({
  value,
  onChange,
}: {
  value: TableOptions;
  onChange(options: TableOptions): void;
}): ReactNode {
  const say = useSay();
  const automatic = say('table.option.automatic');
  const bind = (option: keyof TableOptions): { value: string; onChange(text: string): void } => ({
    value: value[option] ?? '',
    onChange: (text) => onChange({ ...value, [option]: text || undefined }),
  });
  return (
    <div className="grid grid-cols-4 gap-3">
      {(['dateOrder', 'decimal'] as const).map((option) => (
        <Field key={option} label={say(`table.option.${option}`)}>
          <Select {...bind(option)} options={[['', automatic], ...CHOICES[option]]} />
        </Field>
      ))}
      {(['encoding', 'sheet'] as const).map((option) => (
        <Field key={option} label={say(`table.option.${option}`)}>
          <TextInput {...bind(option)} placeholder={automatic} />
        </Field>
      ))}
    </div>
  );
}
