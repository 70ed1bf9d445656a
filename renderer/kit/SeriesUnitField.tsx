import type { ReactNode } from 'react';
import type { SeriesUnit } from '../../shared/operations/imports.ts';
import { SERIES_UNITS } from '../../shared/vocabulary.ts';
import { useSay } from '../engine/preferences.ts';
import { Field, Select } from './Field.tsx';

type Choice = SeriesUnit | '';

/** What the numbers of a return file are. It starts blank, because a wrong guess is a hundredfold error. */
export function SeriesUnitField(props: { value: Choice; onChange(unit: Choice): void }): ReactNode {
  const say = useSay();
  const units = SERIES_UNITS.map((unit) => [unit, say(`import.unit.${unit}`)] as const);
  return (
    <Field label={say('import.unit')}>
      <Select<Choice> {...props} options={[['', say('import.unit.choose')], ...units]} />
    </Field>
  );
}
