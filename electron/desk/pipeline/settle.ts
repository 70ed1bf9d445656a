// The start of each day: yesterday's orders meet the new bar, the account is marked, and the guard speaks.
import type { Order } from '../../../shared/desk/journal.ts';
import { LIMITS } from '../../../shared/desk/settings.ts';
import { percent } from '../../../shared/format.ts';
import { equityOf, isSplit, type Position, positionIn, restate } from '../ledger.ts';
import { mustExit, watch } from '../limits.ts';
import { basisOn, type Floor, type Step } from './floor.ts';
import { noWork } from './state.ts';

/** A holding with no bar for this long cannot be sold, and does not keep the account from counting as flat. */
const DORMANT_BARS = 20;

function isDormant({ market }: Floor, row: number, { marked }: Position): boolean {
  return marked !== null && marked.date < (market.dates[row - DORMANT_BARS] ?? '');
}

/** A new import may have changed a mark. If it changed that bar alone, it is a correction and not a dividend. */
function correctMarks({ books, market }: Floor, row: number): void {
  for (const position of books.state.account.positions) {
    const { symbol, marked, mark } = position;
    const markedRow = market.dates.lastIndexOf(marked?.date ?? '', row);
    if ((market.bar(markedRow - 1, symbol)?.close ?? null) !== marked?.closeBefore) continue;
    position.mark = market.bar(markedRow, symbol)?.close ?? mark;
  }
}

/** A split makes nonsense of an order's quantity and price, so exchanges cancel it. */
function ordersVoided({ books, market }: Floor, row: number): Order[] {
  return books.state.orders.filter(({ symbol }) => {
    const before = positionIn(books.state.account, symbol)?.mark ?? market.bar(row - 1, symbol)?.close;
    return isSplit(before ?? Number.NaN, market.previousClose(row, symbol));
  });
}

function restatePositions({ books, market }: Floor, row: number): void {
  const { account } = books.state;
  for (const position of account.positions.filter(({ marked }) => marked)) {
    const { symbol } = position;
    const gained = restate(account, position, market.previousClose(row, symbol), market.adjustedClose(row, symbol));
    if (gained) books.note({ kind: 'action', symbol, ...gained });
  }
}

async function settleOrders({ books, broker }: Floor, row: number, voided: readonly Order[]): Promise<void> {
  for (const order of books.state.orders) {
    const isVoid = voided.includes(order);
    const outcome = await (isVoid ? broker.withdraw(order) : broker.settle(order, row));
    books.close(order, isVoid && outcome.ending ? { ...outcome, ending: 'split' } : outcome);
    if (order.status === 'partial' && !order.forced) books.state.work.partFilled.push(order);
  }
}

function mark(floor: Floor, row: number): void {
  const { books, market, settings } = floor;
  const { state } = books;
  for (const position of state.account.positions) {
    const bar = market.bar(row, position.symbol);
    if (!bar) continue;
    position.mark = bar.close;
    position.marked = { date: bar.date, closeBefore: market.bar(row - 1, position.symbol)?.close ?? null };
  }
  const equity = equityOf(state.account);
  books.noteEquity(equity);
  if (settings.alone) return;
  const isFlat = state.account.positions.every((position) => isDormant(floor, row, position));
  const { guard, drawdown, change } = watch(state.guard, equity, isFlat);
  state.guard = guard;
  if (change) books.note({ kind: 'guard', change, drawdown });
}

/** No role is asked, so a position is cut even when the model is down. */
function forceExits(floor: Floor, row: number): void {
  const { books, context } = floor;
  const losers = books.state.account.positions.filter(
    (position) => mustExit(position) && !isDormant(floor, row, position),
  );
  for (const { symbol, quantity, mark, averagePrice } of losers) {
    const reason = context.say('desk.forcedExit', {
      loss: percent(1 - mark / averagePrice),
      limit: percent(LIMITS.stopLoss, 0),
    });
    books.approve({
      symbol,
      side: 'sell',
      quantity,
      type: 'market',
      limit_price: null,
      ceiling: null,
      reason,
      forced: true,
      parent: null,
    });
  }
}

export const settle: Step = async (floor, row) => {
  const { books, settings } = floor;
  books.state.work = noWork();
  correctMarks(floor, row);
  const voided = ordersVoided(floor, row);
  restatePositions(floor, row);
  await settleOrders(floor, row, voided);
  mark(floor, row);
  if (!floor.decidesOn(row)) return 'closed';
  const basis = basisOn(floor, row);
  books.state.work.basis = basis;
  books.state.tally.barsWithFactors += Math.sign(basis.factors.length);
  books.note({ kind: 'basis', basis });
  if (!settings.alone) forceExits(floor, row);
  return 'exits';
};
