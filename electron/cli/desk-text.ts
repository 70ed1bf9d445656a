// The desk commands' output for people.
import {
  COMPARED,
  describe,
  describeTerms,
  figureOf,
  money,
  price,
  signedPercent,
} from '../../shared/desk/describe.ts';
import type { Entry, Order } from '../../shared/desk/journal.ts';
import type { ModelSettings } from '../../shared/desk/settings.ts';
import { percent, whole } from '../../shared/format.ts';
import type { HubSummary } from '../../shared/hub.ts';
import type { MessageKey, Say } from '../../shared/messages/index.ts';
import type { Comparison, Desk, DeskDetail } from '../../shared/operations/desk.ts';
import type { Output } from '../../shared/operations/index.ts';
import { table } from './table.ts';

function titled(say: Say, header: readonly MessageKey[], rows: Parameters<typeof table>[1]): string {
  return rows.length === 0
    ? say('common.none')
    : table(
        header.map((key) => say(key)),
        rows,
      );
}

function noticesOf({ notices, summary }: Pick<Desk, 'notices' | 'summary'>, say: Say): string[] {
  return notices.map((notice) => say(`desk.notice.${notice}`, { failures: summary.failures }));
}

export function describeComparison({ full, alone }: Comparison, say: Say): string {
  return table(
    ['', say('desk.compare.alone'), say('desk.compare.full')],
    COMPARED.map((name) => [say(`desk.figure.${name}`), figureOf(alone.summary, name), figureOf(full.summary, name)]),
  );
}

export function describeOrders(orders: readonly Order[], say: Say): string {
  return titled(
    say,
    [
      'desk.column.order',
      'common.date',
      'desk.column.symbol',
      'desk.kind.order',
      'desk.column.status',
      'desk.column.filled',
      'desk.column.price',
      'common.reason',
    ],
    orders.map((order) => [
      order.id,
      order.date,
      order.symbol,
      describeTerms(order, say),
      say(`desk.orderStatus.${order.status}`),
      order.fill && whole(order.fill.quantity),
      order.fill && price(order.fill.price),
      order.reason,
    ]),
  );
}

export function describeDesk(desk: DeskDetail, say: Say, comparison?: Comparison): string {
  const { name, status, summary, positions, open_orders, equity } = desk;
  const span = equity.length > 0 ? `${equity[0]?.date} – ${desk.date}` : [];
  return [
    [name, span, say(`desk.status.${status}`)].flat().join(' · '),
    comparison
      ? describeComparison(comparison, say)
      : titled(
          say,
          ['desk.equity', 'desk.cash', 'desk.fees', ...COMPARED.map((figure) => `desk.figure.${figure}` as const)],
          [
            [
              ...[summary.equity, summary.cash, summary.fees].map(money),
              ...COMPARED.map((figure) => figureOf(summary, figure)),
            ],
          ],
        ),
    positions.length > 0 &&
      titled(
        say,
        [
          'desk.column.symbol',
          'desk.column.quantity',
          'desk.column.averagePrice',
          'desk.column.lastPrice',
          'desk.column.weight',
          'desk.column.gain',
        ],
        positions.map((held) => [
          held.symbol,
          whole(held.quantity),
          price(held.average_price),
          price(held.last_price),
          percent(held.weight),
          signedPercent(held.gain),
        ]),
      ),
    open_orders.length > 0 && describeOrders(open_orders, say),
    [desk.problem ?? [], noticesOf(desk, say)].flat().join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function describeList({ desks, halted }: Output<'desk.list'>, say: Say): string {
  const list = titled(
    say,
    [
      'common.name',
      'common.universe',
      'desk.column.type',
      'desk.column.status',
      'common.date',
      'desk.figure.total_return',
      'desk.figure.max_drawdown',
    ],
    desks.map(({ name, settings, status, date, summary }) => [
      name,
      settings.universe,
      say(`desk.type.${settings.kind}`),
      say(`desk.status.${status}`),
      date,
      figureOf(summary, 'total_return'),
      figureOf(summary, 'max_drawdown'),
    ]),
  );
  return halted ? `${list}\n\n${say('fault.desk_halted.cause')}` : list;
}

export function describeEntries(entries: readonly Entry[], say: Say): string {
  return titled(
    say,
    ['common.date', 'desk.column.symbol', 'desk.column.step', 'common.reason'],
    entries.flatMap((entry) => {
      const [headline, ...details] = describe(entry, say);
      return [
        [entry.date, 'symbol' in entry ? entry.symbol : null, say(`desk.kind.${entry.kind}`), headline],
        ...details.map((detail) => ['', '', '', detail]),
      ];
    }),
  );
}

export function describeReplay(result: Output<'desk.replay'>, say: Say): string {
  const verdict = say(result.same ? 'desk.replay.same' : 'desk.replay.differs', { orders: result.orders });
  return [verdict, ...noticesOf(result, say)].join('\n');
}

export function describeModel(model: ModelSettings | null, say: Say): string {
  if (!model) return say('desk.model.none');
  const names = Object.keys(model) as (keyof ModelSettings)[];
  return names.map((name) => `${say(`desk.model.${name}`)}: ${model[name]}`).join('\n');
}

export function describeHub({ counts: _, ...namespaces }: HubSummary, say: Say): string {
  const rows = Object.entries(namespaces).flatMap(([namespace, entries]) =>
    Object.entries(entries).map(([key, value]) => [namespace, key, JSON.stringify(value).slice(0, 100)]),
  );
  return titled(say, ['hub.namespace', 'hub.key', 'hub.value'], rows);
}
