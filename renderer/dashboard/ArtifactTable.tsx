import { type ReactNode, useCallback, useState } from 'react';
import { edge } from '../../shared/format.ts';
import type { ListedArtifact } from '../../shared/operations/registry.ts';
import { SIGNALS, STATUSES } from '../../shared/vocabulary.ts';
import { useSay } from '../engine/preferences.ts';
import { useQuery } from '../engine/useQuery.ts';
import { StatusBadge, Verdict } from '../kit/Badge.tsx';
import { Button } from '../kit/Button.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import { Empty } from '../kit/Feedback.tsx';
import type { Column } from '../kit/rows.ts';
import { useAsOf } from '../shell/asOf.tsx';
import { openArtifact } from '../shell/navigation.ts';
import { NO_FILTERS, useFilters } from './filters.ts';
import { SignalStrip, Sparkline } from './Miniatures.tsx';

export function ArtifactTable({ artifacts }: { artifacts: ListedArtifact[] }): ReactNode {
  const say = useSay();
  const order = useFilters((filters) => filters.order);
  const [ids, setIds] = useState<string[]>([]);
  const onShow = useCallback((rows: ListedArtifact[]) => setIds(rows.map(({ id }) => id)), []);
  const trends = useQuery('registry.trends', { ids, as_of: useAsOf() }, { debounceMs: 30 }).data;
  const mean = (header: string, field: 'baseline_mean' | 'recent_mean'): Column<ListedArtifact> => ({
    header,
    width: 76,
    numeric: true,
    value: (row) => row[field],
    cell: (row) => edge(row[field], row.metric),
  });
  const columns: Column<ListedArtifact>[] = [
    { header: say('common.name'), width: 'minmax(140px, 2fr)', value: ({ name }) => name },
    { header: say('common.universe'), width: 'minmax(76px, 1fr)', value: ({ universe }) => universe },
    {
      header: say('column.status'),
      width: 112,
      value: ({ status }) => say(`status.${status}`),
      rank: ({ status }) => STATUSES.indexOf(status),
      cell: ({ status }) => <StatusBadge status={status} />,
    },
    {
      header: say('column.signal'),
      width: 146,
      value: ({ signal }) => say(`signal.${signal}`),
      rank: ({ signal }) => SIGNALS.indexOf(signal),
      cell: ({ signal, cause }) => <Verdict signal={signal} cause={cause} />,
    },
    {
      header: say('dashboard.strip'),
      width: 124,
      cell: ({ id }) => trends?.[id] && <SignalStrip signals={trends[id].signals} />,
    },
    {
      header: say('dashboard.trend'),
      width: 124,
      cell: ({ id }) => trends?.[id] && <Sparkline values={trends[id].values} />,
    },
    { header: say('column.metric'), width: 72, value: ({ metric }) => metric && say(`metric.${metric}`) },
    mean(say('column.baseline'), 'baseline_mean'),
    mean(say('column.recent'), 'recent_mean'),
    { header: say('column.readings'), width: 80, numeric: true, value: ({ readings }) => readings },
  ];
  return (
    <DataTable
      label={say('dashboard.table')}
      className="min-h-52 flex-1"
      rows={artifacts}
      columns={columns}
      order={order}
      onOrder={(order) => useFilters.setState({ order })}
      onOpen={({ id }) => openArtifact(id)}
      onShow={onShow}
      empty={
        <Empty title={say('dashboard.noMatch')}>
          <Button onClick={() => useFilters.setState(NO_FILTERS)}>{say('dashboard.clear')}</Button>
        </Empty>
      }
    />
  );
}
