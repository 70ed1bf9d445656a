import type { Say } from '../../shared/messages/index.ts';
import type { Column } from '../kit/rows.ts';

interface Named {
  name: string;
  universe: string;
}

/** The lab's tables are crowded, so the universe shows only where a name alone would be ambiguous. */
export function nameColumns(artifacts: readonly Named[], say: Say): Column<Named>[] {
  const name: Column<Named> = { header: say('common.name'), width: 'minmax(90px, 2fr)', value: (row) => row.name };
  const namesRepeat = new Set(artifacts.map((row) => row.name)).size < artifacts.length;
  return namesRepeat ? [name, { header: say('common.universe'), value: (row) => row.universe }] : [name];
}
