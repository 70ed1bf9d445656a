// The account. Cash is an exact decimal, and changes only by a fill, a split or a dividend.
import Big from 'big.js';
import type { Side } from '../../shared/desk/answers.ts';
import type { Fill } from '../../shared/desk/journal.ts';

export interface Position {
  symbol: string;
  quantity: number;
  averagePrice: number;
  /** The last close, or the price paid until there has been one. */
  mark: number;
  /** That close's date, and the close of the bar before it. */
  marked: { date: string; closeBefore: number | null } | null;
  /** Cash out and in since the position was opened, after fees. */
  spent: number;
  received: number;
}

export interface Account {
  cash: string;
  positions: Position[];
}

/** A ratio this far from 1 is a split or a bonus issue. Nearer, it is a dividend. */
const SPLIT_FROM = 0.09;
/** Vendors round adjusted prices to the cent, which moves their ratio a little every day. */
const ROUNDING = 0.011;

export function positionIn(account: Account, symbol: string): Position | undefined {
  return account.positions.find((position) => position.symbol === symbol);
}

export function equityOf({ cash, positions }: Account): number {
  return positions
    .reduce((sum, { quantity, mark }) => sum.plus(new Big(mark).times(quantity)), new Big(cash))
    .toNumber();
}

function addCash(account: Account, amount: Big): void {
  account.cash = amount.plus(account.cash).toFixed();
}

function closeIfEmpty(account: Account, position: Position): number | undefined {
  if (position.quantity > 0) return undefined;
  account.positions = account.positions.filter((other) => other !== position);
  return position.received / position.spent - 1;
}

/** Books a fill. If it closes a position, the result is that trade's return after fees. */
export function book(account: Account, symbol: string, side: Side, fill: Fill): number | undefined {
  const { quantity, price, fees } = fill;
  const value = new Big(price).times(quantity);
  const held = positionIn(account, symbol);
  if (side === 'sell') {
    if (!held || held.quantity < quantity) throw new Error(`A sale of ${quantity} ${symbol} exceeds the position.`);
    addCash(account, value.minus(fees));
    held.received += value.minus(fees).toNumber();
    held.quantity -= quantity;
    return closeIfEmpty(account, held);
  }
  const position = held ?? { symbol, quantity: 0, averagePrice: 0, mark: price, marked: null, spent: 0, received: 0 };
  if (!held) account.positions.push(position);
  addCash(account, value.plus(fees).neg());
  position.spent += value.plus(fees).toNumber();
  position.averagePrice = value
    .plus(new Big(position.averagePrice).times(position.quantity))
    .div(position.quantity + quantity)
    .toNumber();
  position.quantity += quantity;
}

export function isSplit(before: number, after: number): boolean {
  return Math.abs(before / after - 1) > SPLIT_FROM;
}

/**
 * Carries a position over a split or a dividend, which shows as a previous close that differs from its mark.
 * It keeps its value: in shares after a split, and otherwise in cash.
 */
export function restate(
  account: Account,
  position: Position,
  previousClose: number,
  adjustedClose: number,
): { shares: number; cash: number } | undefined {
  const { quantity, mark } = position;
  const ratio = mark / previousClose;
  if (!(Math.abs(ratio - 1) > ROUNDING / Math.min(mark, adjustedClose))) return undefined;
  const shares = isSplit(mark, previousClose) ? Math.floor(quantity * Number(ratio.toPrecision(3)) + 1e-6) : quantity;
  const cash = new Big(Math.max(0, quantity * mark - shares * previousClose)).round(2, Big.roundHalfUp);
  addCash(account, cash);
  position.received += cash.toNumber();
  Object.assign(position, { quantity: shares, averagePrice: position.averagePrice / ratio, mark: previousClose });
  closeIfEmpty(account, position);
  return { shares: shares - quantity, cash: cash.toNumber() };
}
