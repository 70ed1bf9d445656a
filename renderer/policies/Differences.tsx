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

export interface Span {
  from: Day;
  to: Day;
}

/** The two courses on one time axis. The columns beside it say the same in words. */
function Bands({ row, span: { from, to } }: { row: Difference; span: Span }): ReactNode {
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

export function Differences({ current, draft, span }: Record<Side, ReplayedArtifact[]> & { span: Span }): ReactNode {
  const say = useSay();
  const rows = differences(current, draft);
  const columns: Column<Difference>[] = [
    { header: say('common.name'), width: 'minmax(90px, 2fr)', value: ({ name }) => name },
    { header: say('common.universe'), width: 'minmax(70px, 1fr)', value: ({ universe }) => universe },
    { header: say('lab.differsFrom'), width: 98, value: ({ differs_from }) => differs_from },
    ...SIDES.map((side) => ({
      header: say(`lab.${side}Of`, { what: say('lab.retired') }),
      width: side === 'current' ? 112 : 100,
      value: (row: Difference) => row[side].retired_on,
    })),
    {
      header: say('lab.endsAs'),
      width: 206,
      value: (row) => SIDES.map((side) => say(`status.${row[side].status}`)).join(' → '),
      rank: (row) => STATUSES.indexOf(row.draft.status) - STATUSES.indexOf(row.current.status),
      cell: ({ current: { status: from }, draft: { status: to } }) =>
        from === to ? <StatusBadge status={to} /> : <StatusChange from={from} to={to} />,
    },
    { header: say('lab.timeline'), width: 'minmax(90px, 2fr)', cell: (row) => <Bands row={row} span={span} /> },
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
