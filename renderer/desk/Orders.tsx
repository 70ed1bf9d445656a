import { type ReactNode, useState } from 'react';
import { describeEnding, describeTerms, money, price } from '../../shared/desk/describe.ts';
import type { Order } from '../../shared/desk/journal.ts';
import { MISSING, whole } from '../../shared/format.ts';
import type { Desk } from '../../shared/operations/desk.ts';
import { useSay } from '../engine/preferences.ts';
import { useQuery } from '../engine/useQuery.ts';
import { DataTable } from '../kit/DataTable.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Loaded } from '../kit/Feedback.tsx';
import { Scroller } from '../kit/Layout.tsx';
import type { Column } from '../kit/rows.ts';
import { Steps } from './Steps.tsx';

function TraceDialog({ order, onClose }: { order: Order; onClose(): void }): ReactNode {
  const say = useSay();
  const query = useQuery('desk.trace', { order: order.id });
  return (
    <Dialog wide title={say('desk.trace', { symbol: order.symbol })} onClose={onClose}>
      <p className="font-mono text-muted text-xs">{order.parent ? `${order.parent} → ${order.id}` : order.id}</p>
      <Scroller>
        <Loaded query={query}>{({ entries }) => <Steps entries={entries} dated />}</Loaded>
      </Scroller>
    </Dialog>
  );
}

export function OrderTable({
  orders,
  ...props
}: {
  label: string;
  orders: readonly Order[];
  className?: string;
}): ReactNode {
  const say = useSay();
  const [traced, setTraced] = useState<Order | null>(null);
  const filled = (
    header: string,
    field: 'quantity' | 'price' | 'fees',
    show: (value: number) => string,
  ): Column<Order> => ({
    header,
    value: ({ fill }) => fill?.[field] ?? null,
    cell: ({ fill }) => (fill ? show(fill[field]) : MISSING),
    numeric: true,
    width: 80,
  });
  return (
    <>
      <DataTable<Order>
        {...props}
        rows={orders}
        onOpen={setTraced}
        columns={[
          { header: say('common.date'), value: ({ date }) => date, width: 96 },
          { header: say('desk.column.symbol'), value: ({ symbol }) => symbol, width: 90 },
          { header: say('desk.column.order'), value: (order) => describeTerms(order, say), width: 196 },
          { header: say('desk.column.status'), value: ({ status }) => say(`desk.orderStatus.${status}`), width: 88 },
          filled(say('desk.column.filled'), 'quantity', whole),
          filled(say('desk.column.price'), 'price', price),
          filled(say('desk.fees'), 'fees', money),
          { header: say('common.reason'), value: (order) => [order.reason, ...describeEnding(order, say)].join(' ') },
        ]}
      />
      {traced && <TraceDialog order={traced} onClose={() => setTraced(null)} />}
    </>
  );
}

export function OrdersPanel({ desk }: { desk: Desk }): ReactNode {
  const say = useSay();
  const query = useQuery('desk.orders', { desk: desk.id });
  return (
    <Loaded query={query}>
      {({ orders }) => <OrderTable label={say('desk.tab.orders')} orders={orders.toReversed()} />}
    </Loaded>
  );
}
