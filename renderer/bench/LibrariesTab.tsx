import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LIBRARY_NAMES, type LibraryName } from '../../shared/formulas/names.ts';
import type { Output } from '../../shared/operations/index.ts';
import { useSay } from '../engine/preferences.ts';
import { useQuery } from '../engine/useQuery.ts';
import { Button } from '../kit/Button.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import { Loaded } from '../kit/Feedback.tsx';
import { SearchBox } from '../kit/Field.tsx';
import { Card } from '../kit/Layout.tsx';
import type { Column } from '../kit/rows.ts';
import { editFormula } from './draft.ts';

type Entry = Output<'bench.libraries'>['formulas'][number];

export function LibrariesTab({ isBusy, onBench }: { isBusy: boolean; onBench(library: LibraryName): void }): ReactNode {
  const say = useSay();
  const query = useQuery('bench.libraries', {}, { live: false });
  const [search, setSearch] = useState('');
  const matches = ({ name, formula, credit }: Entry): boolean =>
    `${name} ${formula} ${credit}`.toLowerCase().includes(search.trim().toLowerCase());
  const columns: Column<Entry>[] = [
    { header: say('common.name'), value: (row) => row.name, width: 200 },
    { header: say('bench.formula'), value: (row) => row.formula, width: 'minmax(200px, 2fr)' },
    { header: say('bench.credit'), value: (row) => row.credit, width: 'minmax(160px, 1fr)' },
  ];
  return (
    <Loaded query={query}>
      {({ formulas }) => (
        <>
          <div className="grid shrink-0 grid-cols-4 gap-3">
            {LIBRARY_NAMES.map((library) => (
              <Card key={library} title={say(`bench.library.${library}`)}>
                <p className="flex-1 text-muted text-xs">{say(`bench.library.${library}.about`)}</p>
                <Button icon={Play} disabled={isBusy} className="self-start" onClick={() => onBench(library)}>
                  {say('bench.benchAll', { count: formulas.filter((entry) => entry.library === library).length })}
                </Button>
              </Card>
            ))}
          </div>
          <div className="flex shrink-0 items-center justify-between gap-3">
            <SearchBox label={say('common.search')} className="w-72" value={search} onChange={setSearch} />
            <p className="text-muted text-xs">{say('bench.openToTry')}</p>
          </div>
          <DataTable
            label={say('bench.tab.libraries')}
            className="min-h-40 flex-1"
            rows={formulas.filter(matches)}
            columns={columns}
            onOpen={({ formula, name, credit }) => editFormula({ formula, name, credit })}
          />
        </>
      )}
    </Loaded>
  );
}
