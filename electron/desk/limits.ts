// The checks that every order passes. They are code, and read nothing that a model wrote but the order itself.
import type { Breach, GUARD_CHANGES, Order, Rule } from '../../shared/desk/journal.ts';
import { LIMITS } from '../../shared/desk/settings.ts';
import { type Account, equityOf, type Position, positionIn } from './ledger.ts';
import { type Lot, saleable, wholeLots } from './market/rules.ts';

type Ticket = Pick<Order, 'symbol' | 'side' | 'quantity' | 'ceiling'>;

export interface Book {
  account: Account;
  /** Orders that may yet fill. Their cash and shares are spoken for, and their proceeds are not counted. */
  pending: readonly Ticket[];
  sectorOf(symbol: string): string | null;
  lotOf(symbol: string): Lot;
  /** The most that a buy of this value could cost in fees. */
  feesOn(symbol: string, value: number): number;
}

/** What the guard and the hub say about buying a symbol now. */
export interface Stance {
  bars: readonly Rule[];
  allowance: number;
}

export interface Guard {
  peak: number;
  reduceOnly: boolean;
  flatBars: number;
}

function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** A sell costs nothing. */
function costOf({ quantity, ceiling }: Ticket): number {
  return quantity * (ceiling ?? 0);
}

/** Fees are set aside for sells too, since a tiny sale can cost more than it brings. */
export function freeCash({ account, pending, feesOn }: Book): number {
  return Number(account.cash) - sum(pending, (order) => costOf(order) + feesOn(order.symbol, costOf(order)));
}

function exposure({ account, pending }: Book, counts: (symbol: string) => boolean): number {
  const held = sum(account.positions, ({ symbol, quantity, mark }) => (counts(symbol) ? quantity * mark : 0));
  return held + sum(pending, (order) => (counts(order.symbol) ? costOf(order) : 0));
}

/** How much each rule lets a buy spend. Without a stance, only the broker's own rule applies. */
function budgets(order: Ticket, book: Book, stance: Stance | undefined): [Rule, number][] {
  const cash = freeCash(book) - book.feesOn(order.symbol, costOf(order));
  if (!stance) return [['cash', cash]];
  const equity = equityOf(book.account);
  const sector = book.sectorOf(order.symbol);
  const inSector = exposure(book, (symbol) => book.sectorOf(symbol) === sector);
  return [
    ...stance.bars.map((rule): [Rule, number] => [rule, 0]),
    ['allowance', stance.allowance],
    ['stock', LIMITS.stock * equity - exposure(book, (symbol) => symbol === order.symbol)],
    ['sector', sector === null ? Number.POSITIVE_INFINITY : LIMITS.sector * equity - inSector],
    ['cash_kept', cash - LIMITS.cashKept * equity],
    ['trade_risk', (LIMITS.riskPerTrade * equity) / LIMITS.stopLoss],
  ];
}

function saleRooms({ symbol, quantity }: Ticket, book: Book): Breach[] {
  const promised = sum(book.pending, (other) =>
    other.symbol === symbol && other.side === 'sell' ? other.quantity : 0,
  );
  const held = (positionIn(book.account, symbol)?.quantity ?? 0) - promised;
  return [{ rule: quantity > held ? 'shares' : 'lot', room: saleable(book.lotOf(symbol), quantity, held) }];
}

function buyRooms(order: Ticket, book: Book, stance: Stance | undefined): Breach[] {
  const lot = book.lotOf(order.symbol);
  const over = budgets(order, book, stance).filter(([, budget]) => !(costOf(order) <= budget));
  return [
    { rule: 'lot', room: wholeLots(lot, order.quantity) },
    ...over.map(([rule, budget]) => ({
      rule,
      room: wholeLots(lot, Math.min(budget / (order.ceiling as number), order.quantity - 1)),
    })),
  ];
}

/** Every rule that an order breaks. A sale answers only to lots and holdings: nothing blocks the way out. */
export function breachesOf(order: Ticket, book: Book, stance: Stance | undefined): Breach[] {
  const rooms = order.side === 'sell' ? saleRooms(order, book) : buyRooms(order, book, stance);
  return rooms.filter(({ room }) => room < order.quantity);
}

/** Comparisons at a threshold allow for the dust of division. */
const DUST = 1e-12;

export function mustExit({ mark, averagePrice }: Position): boolean {
  return 1 - mark / averagePrice >= LIMITS.stopLoss - DUST;
}

/** The guard after one more close. */
export function watch(
  guard: Guard,
  equity: number,
  isFlat: boolean,
): { guard: Guard; drawdown: number; change?: (typeof GUARD_CHANGES)[number] } {
  const peak = Math.max(guard.peak, equity);
  const drawdown = 1 - equity / peak;
  const reduceOnly = guard.reduceOnly
    ? drawdown > LIMITS.reduceOnlyUntil + DUST
    : drawdown >= LIMITS.reduceOnlyFrom - DUST;
  const flatBars = reduceOnly && isFlat ? guard.flatBars + 1 : 0;
  if (flatBars >= LIMITS.flatBarsToRestart) {
    return { guard: { peak: equity, reduceOnly: false, flatBars: 0 }, drawdown, change: 'restarted' };
  }
  const change = reduceOnly === guard.reduceOnly ? undefined : reduceOnly ? 'reduce_only' : 'recovered';
  return { guard: { peak, reduceOnly, flatBars }, drawdown, change };
}
