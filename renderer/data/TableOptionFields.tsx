import type { ReactNode } from 'react';
import { DATE_ORDERS, type TableOptions } from '../../shared/operations/tables.ts';
import { useSay } from '../engine/preferences.ts';
import { Field, Select, TextInput } from '../kit/Field.tsx';

/** Four fields for a grid, one for each of `tableOptions`. */
export function TableOptionFields({
  value,
  onChange,
}: {
  value: TableOptions;
  onChange(changes: TableOptions): void;
}): ReactNode {
  const say = useSay();
  const automatic = say('table.option.automatic');
  return (
    <>
      <Field label={say('table.option.dateOrder')}>
        <Select
          value={value.dateOrder ?? ''}
          onChange={(order) => onChange({ dateOrder: order || undefined })}
          options={[['', automatic], ...DATE_ORDERS.map((order) => [order, say(`table.option.${order}`)] as const)]}
        />
      </Field>
      <Field label={say('table.option.decimal')}>
        <Select
          value={value.decimal ?? ''}
          onChange={(mark) => onChange({ decimal: mark || undefined })}
          options={
            [
              ['', automatic],
              ['point', '1,234.5'],
              ['comma', '1.234,5'],
            ] as const
          }
        />
      </Field>
      {(['encoding', 'sheet'] as const).map((option) => (
        <Field key={option} label={say(`table.option.${option}`)}>
          <TextInput
            placeholder={automatic}
            value={value[option] ?? ''}
            onChange={(text) => onChange({ [option]: text || undefined })}
          />
        </Field>
      ))}
    </>
  );
}
