import type { ReactNode } from 'react';
import type { Day } from '../../shared/days.ts';
import type { ReplayedArtifact } from '../../shared/operations/policies.ts';
import { type Difference, differences, everRetired, SIDES, type Side } from '../../shared/policies/differences.ts';
import { STATUSES } from '../../shared/vocabulary.ts';
import { useSay } from '../engine/preferences.ts';
import { STATUS_COLOURS, StatusBadge, StatusChange } from '../kit/Badge.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import { Empty } from '../kit/Feedback.tsx';
import type { Column } from '../kit/rows.ts';
import { openArtifact } from '../shell/navigation.ts';
import { nameColumns } from './columns.ts';

/** The two courses, one over the other. The columns beside it say the same in words. */
function Bands({ row, to }: { row: Difference; to: Day }): ReactNode {
  const from = Math.min(to - 1, ...SIDES.map((side) => row[side].changes[0]?.[0] ?? to));
  return (
    <svg viewBox={`${from} 0 ${to - from} 14`} preserveAspectRatio="none" className="h-3.5 w-full" aria-hidden>
      {SIDES.flatMap((side, band) =>
        row[side].changes.map(([start, status], at, changes) => {
          const end = changes[at + 1]?.[0] ?? to;
          return (
            <rect
              key={side + start + status}
              x={start}
              y={8 * band}
              width={end - start}
              height={6}
              fill={STATUS_COLOURS[status]}
            />
          );
        }),
      )}
    </svg>
  );
}

export function Differences({
  current,
  draft,
  lastDay,
}: Record<Side, ReplayedArtifact[]> & { lastDay: Day }): ReactNode {
  const say = useSay();
  const rows = differences(current, draft);
  const columns: Column<Difference>[] = [
    ...nameColumns(draft, say),
    { header: say('lab.differsFrom'), width: 108, value: ({ differs_from }) => differs_from },
    ...SIDES.map((side) => ({
      header: say(`lab.${side}Of`, { what: say('lab.retired') }),
      width: side === 'current' ? 116 : 108,
      value: (row: Difference) => row[side].retired_on,
    })),
    {
      header: say('lab.endsAs'),
      width: 220,
      value: (row) => SIDES.map((side) => say(`status.${row[side].status}`)).join(' → '),
      rank: (row) => STATUSES.indexOf(row.draft.status) - STATUSES.indexOf(row.current.status),
      cell: ({ current: { status: from }, draft: { status: to } }) =>
        from === to ? <StatusBadge status={to} /> : <StatusChange from={from} to={to} />,
    },
    { header: say('lab.timeline'), width: 'minmax(104px, 2fr)', cell: (row) => <Bands row={row} to={lastDay} /> },
  ];
  const counts = { differ: rows.length, total: draft.length, current: everRetired(current), draft: everRetired(draft) };
  return (
    <>
      <p role="status">{say('lab.differCount', counts)}</p>
      <DataTable
        label={say('lab.differences')}
        className="min-h-40 flex-1"
        rows={rows}
        columns={columns}
        onOpen={({ id }) => openArtifact(id)}
        empty={<Empty title={say('lab.noDifference')} text={say('lab.noDifferenceText')} />}
      />
    </>
  );
}
