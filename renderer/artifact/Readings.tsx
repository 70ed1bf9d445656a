import { type ReactNode, useMemo } from 'react';
import { fixed, localTime, percent } from '../../shared/format.ts';
import type { Say } from '../../shared/messages/index.ts';
import type { Reading } from '../../shared/reading.ts';
import { METRICS, type Metric } from '../../shared/vocabulary.ts';
import { useSay } from '../engine/preferences.ts';
import { SignalLabel } from '../kit/Badge.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import type { Column } from '../kit/rows.ts';
import { KeptRows } from '../vibe/KeptRows.tsx';
import type { Shown } from './history.ts';

function format(value: number | null, metric: Metric): string {
  if (metric === 'annual_return' || metric === 'max_drawdown' || metric === 'ic_positive_ratio') return percent(value);
  return fixed(value, metric.startsWith('ic_') ? 4 : 2);
}

/** Only the metrics that these readings have. */
function columnsFor<Row extends Reading>(readings: readonly Row[], say: Say): Column<Row>[] {
  const used = METRICS.filter((metric) => readings.some((reading) => reading[metric] !== null));
  return [
    { header: say('column.period'), width: 104, value: ({ period_end }) => period_end },
    ...used.map(
      (metric): Column<Reading> => ({
        header: say(`metric.${metric}`),
        width: 'minmax(72px, 120px)',
        numeric: true,
        value: (row) => row[metric],
        cell: (row) => format(row[metric], metric),
      }),
    ),
    ...(readings.some(({ category }) => category)
      ? [{ header: say('artifact.category'), width: 96, value: (row: Reading) => row.category }]
      : []),
    { header: say('column.source'), value: ({ source }) => source },
  ];
}

export function Readings({ shown: { artifact, readings, revisions } }: { shown: Shown }): ReactNode {
  const say = useSay();
  const newestFirst = useMemo(() => readings.toReversed(), [readings]);
  return (
    <>
      <DataTable
        label={say('column.readings')}
        className="min-h-48 flex-1"
        rows={newestFirst}
        columns={[
          ...columnsFor(readings, say),
          {
            header: say('column.signal'),
            width: 146,
            value: ({ signal }) => say(`signal.${signal}`),
            cell: ({ signal }) => <SignalLabel signal={signal} />,
          },
        ]}
      />
      <KeptRows artifact={artifact.id} />
      {revisions.length > 0 && (
        <>
          <h2 className="font-medium">{say('artifact.revisions')}</h2>
          <DataTable
            label={say('artifact.revisions')}
            className="max-h-44 shrink-0"
            rows={revisions}
            columns={[
              ...columnsFor(revisions, say),
              { header: say('artifact.version'), width: 72, numeric: true, value: ({ version }) => version },
              { header: say('artifact.replacedAt'), width: 146, value: ({ replaced_at }) => localTime(replaced_at) },
            ]}
          />
        </>
      )}
    </>
  );
}
