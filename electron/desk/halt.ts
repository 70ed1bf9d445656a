// The kill switch. It is kept in the store and not in the hub, so that no agent can release it.
import type { Context } from '../engine/context.ts';
import { alpacaOf } from './assemble.ts';
import { Books } from './pipeline/books.ts';
import { all } from './pipeline/floor.ts';
import { desksWhere, type StoredDesk, saveBooks } from './records/desks.ts';
import { withDesk } from './records/locks.ts';
import { setOption } from './records/options.ts';

/** A running desk sees the switch within a moment, and lets go. */
const WAIT_FOR_RUN_MS = 60_000;

async function cancelOrders(context: Context, desk: StoredDesk): Promise<number> {
  const books = new Books(desk.id, desk.state);
  const { orders } = desk.state;
  const isRemote = desk.settings.broker === 'alpaca' && orders.length > 0;
  const alpaca = isRemote ? await alpacaOf(context, new AbortController().signal) : undefined;
  for (const order of orders) {
    books.close(order, (await alpaca?.withdraw(order)) ?? { ending: 'withdrawn' });
    saveBooks(context.store, desk, books);
  }
  return orders.filter(({ status }) => status !== 'filled').length;
}

/** Stops every run and cancels the daily desks' open orders. The result is how many it cancelled. */
export async function halt(context: Context): Promise<number> {
  setOption(context.store, 'halted', true);
  const desks = desksWhere(context.store, `settings ->> 'kind' = 'daily'`);
  // All at once, so that a broker that cannot be reached keeps no other desk's orders open.
  const counts = await all(desks, (desk) =>
    withDesk(context, desk, (held) => cancelOrders(context, held), WAIT_FOR_RUN_MS),
  );
  return counts.reduce((total, count) => total + count, 0);
}
