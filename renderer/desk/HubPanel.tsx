import type { ReactNode } from 'react';
import { reportIn } from '../../shared/desk/answers.ts';
import { describeScores, price } from '../../shared/desk/describe.ts';
import { percent, whole } from '../../shared/format.ts';
import { HUB_WRITERS, type HubSummary, type Namespace } from '../../shared/hub.ts';
import { useSay } from '../engine/preferences.ts';
import { useQuery } from '../engine/useQuery.ts';
import { Badge } from '../kit/Badge.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import { Loaded } from '../kit/Feedback.tsx';
import type { Column } from '../kit/rows.ts';

const LOOK_EVERY_MS = 700;
const MOST_KEYS = 200;

type Row<Name extends Namespace> = { key: string; data: HubSummary[Name][string] };

interface PaneProps<Name extends Namespace> {
  summary: HubSummary;
  name: Name;
  columns: Column<Row<Name>>[];
}

function Pane<Name extends Namespace>({ summary, name, columns }: PaneProps<Name>): ReactNode {
  const say = useSay();
  const rows = Object.entries(summary[name]).map(([key, data]) => ({ key, data }) as Row<Name>);
  const keys = summary.counts[name];
  return (
    <section aria-label={name} className="flex min-h-0 min-w-0 flex-col gap-1.5">
      <div className="flex items-baseline justify-between gap-3">
        <h2 className="font-medium font-mono">{name}</h2>
        <span className="truncate text-muted text-xs">
          {say('hub.writer', { agent: HUB_WRITERS[name], keys: whole(keys) })}
        </span>
      </div>
      <DataTable
        label={name}
        className="flex-1"
        rows={rows.sort((a, b) => a.key.localeCompare(b.key))}
        columns={[{ header: say('hub.key'), value: ({ key }) => key, width: 'minmax(150px, 1fr)' }, ...columns]}
        empty={<p className="m-auto p-4 text-muted">{say('hub.empty')}</p>}
        footer={keys > rows.length && <span>{say('hub.latest')}</span>}
      />
    </section>
  );
}

export function HubPanel(): ReactNode {
  const say = useSay();
  const query = useQuery('hub.summary', { limit: MOST_KEYS }, { everyMs: LOOK_EVERY_MS, live: false });
  const readable = (content: string): string => {
    const report = reportIn(content);
    return report ? describeScores(report, say) : content;
  };
  const flag = <Name extends Namespace>(
    header: string,
    isBad: (data: Row<Name>['data']) => boolean,
    bad: string,
    good: string,
  ): Column<Row<Name>> => ({
    header,
    value: ({ data }) => (isBad(data) ? bad : good),
    cell: ({ data }) => (
      <Badge colour={`var(--color-${isBad(data) ? 'warning' : 'healthy'})`}>{isBad(data) ? bad : good}</Badge>
    ),
    width: 92,
  });
  return (
    <Loaded query={query}>
      {(summary) => (
        <>
          <p className="text-muted">{say('hub.text')}</p>
          <div className="grid min-h-96 flex-1 grid-cols-2 grid-rows-2 gap-4">
            <Pane
              summary={summary}
              name="market_state"
              columns={[
                {
                  header: say('hub.price'),
                  value: ({ data }) => data.last_price,
                  cell: ({ data }) => price(data.last_price),
                  numeric: true,
                  width: 84,
                },
                {
                  header: say('hub.time'),
                  value: ({ data }) => new Date(data.timestamp * 1000).toISOString().slice(0, 16).replace('T', ' '),
                  width: 136,
                },
                flag<'market_state'>(
                  say('hub.freshness'),
                  (quote) => quote.is_stale,
                  say('hub.stale'),
                  say('hub.fresh'),
                ),
              ]}
            />
            <Pane
              summary={summary}
              name="risk_audit"
              columns={[
                flag<'risk_audit'>(
                  say('hub.lock'),
                  (audit) => audit.global_lock,
                  say('hub.locked'),
                  say('hub.unlocked'),
                ),
                {
                  header: say('hub.allowance'),
                  value: ({ data }) => data.max_position_allowance,
                  cell: ({ data }) => whole(data.max_position_allowance),
                  numeric: true,
                  width: 104,
                },
                {
                  header: say('desk.drawdown'),
                  value: ({ data }) => data.current_drawdown,
                  cell: ({ data }) => percent(data.current_drawdown),
                  numeric: true,
                  width: 88,
                },
              ]}
            />
            <Pane
              summary={summary}
              name="indicators"
              columns={[
                {
                  header: say('hub.values'),
                  value: ({ data }) =>
                    Object.entries(data)
                      .map(([name, values]) => [name, ...values.slice(-1)].join(' '))
                      .join(', '),
                  width: 'minmax(80px, 2fr)',
                },
              ]}
            />
            <Pane
              summary={summary}
              name="intelligence"
              columns={[
                { header: say('hub.content'), value: ({ data }) => readable(data.content), width: 'minmax(80px, 2fr)' },
              ]}
            />
          </div>
        </>
      )}
    </Loaded>
  );
}
