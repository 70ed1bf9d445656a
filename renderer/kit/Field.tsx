// Form controls. A bare input or textarea takes the class `control`.
import { Search } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { useQuery } from '../engine/useQuery.ts';

interface FieldProps {
  label: string;
  hint?: string;
  className?: string;
  children: ReactNode;
}

export function Field({ label, hint, className = '', children }: FieldProps): ReactNode {
  return (
    <div className={`flex min-w-0 flex-col gap-1 ${className}`}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is its child */}
      <label className="flex flex-col gap-1">
        <span className="font-medium text-muted text-xs">{label}</span>
        {children}
      </label>
      {hint && <span className="text-muted text-xs">{hint}</span>}
    </div>
  );
}

type Controlled<Tag extends 'input' | 'select', Value> = Omit<ComponentProps<Tag>, 'value' | 'onChange'> & {
  value: Value;
  onChange(value: Value): void;
};

export function TextInput({ onChange, className = '', ...props }: Controlled<'input', string>): ReactNode {
  return <input className={`control ${className}`} onChange={(event) => onChange(event.target.value)} {...props} />;
}

export function Select<Value extends string>({
  options,
  onChange,
  className = '',
  ...props
}: Controlled<'select', Value> & { options: readonly (readonly [value: Value, label: string])[] }): ReactNode {
  return (
    <select
      className={`control h-7 ${className}`}
      onChange={(event) => onChange(event.target.value as Value)}
      {...props}
    >
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Checkbox({
  label,
  value,
  onChange,
  ...props
}: Controlled<'input', boolean> & { label: string }): ReactNode {
  return (
    <label className="inline-flex items-center gap-2">
      <input
        type="checkbox"
        className="size-3.5 accent-accent"
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
        {...props}
      />
      {label}
    </label>
  );
}

export function SearchBox({
  label,
  className = '',
  ...props
}: Controlled<'input', string> & { label: string }): ReactNode {
  return (
    <div className={`relative ${className}`}>
      <Search size={14} className="pointer-events-none absolute top-[7px] left-2 text-muted" aria-hidden />
      <TextInput type="search" aria-label={label} placeholder={label} className="w-full pl-7" {...props} />
    </div>
  );
}

/** Suggests the universes in use, and takes a new one too. */
export function UniverseInput(props: Controlled<'input', string>): ReactNode {
  const list = useId();
  const { data } = useQuery('registry.universes', {});
  return (
    <>
      <TextInput list={list} {...props} />
      <datalist id={list}>
        {data?.universes.map((universe) => (
          <option key={universe} value={universe} />
        ))}
      </datalist>
    </>
  );
}
