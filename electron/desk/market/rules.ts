// Lots, ticks, price limits and fees, by board and date.
import Big from 'big.js';
import type { Side } from '../../../shared/desk/answers.ts';
import type { MarketName } from '../../../shared/desk/settings.ts';

export type Board = 'us' | 'main' | 'chinext' | 'star' | 'beijing';

export interface Lot {
  least: number;
  step: number;
}

/** What decides a symbol's price limits on one day. */
export interface Session {
  date: string;
  /** After any split or dividend of that day. NaN on the first day. */
  previousClose: number;
  /** 1 on the day of listing. */
  barsListed: number;
  specialTreatment: boolean;
}

export interface Band {
  lower: number;
  upper: number;
}

const UNLIMITED: Band = { lower: 0, upper: Number.POSITIVE_INFINITY };
const A_SHARE =
  /^(?:(?:sh|sz|bj|shse|szse|sse)[._#:]?)?(\d{6})(?:[._ ](?:sh|ss|sz|bj|xshg|xshe|sse|szse|ch(?: equity)?))?$/i;
const LEAST_COMMISSION_CNY = 5;

export const LOTS: Record<Board, Lot> = {
  us: { least: 1, step: 1 },
  main: { least: 100, step: 100 },
  chinext: { least: 100, step: 100 },
  star: { least: 200, step: 1 },
  beijing: { least: 100, step: 1 },
};

export function marketOf(symbols: readonly string[]): MarketName {
  return symbols.filter((symbol) => A_SHARE.test(symbol)).length > symbols.length / 2 ? 'cn' : 'us';
}

export function boardOf(market: MarketName, symbol: string): Board {
  if (market === 'us') return 'us';
  const code = A_SHARE.exec(symbol)?.[1] ?? '';
  if (/^68[89]/.test(code)) return 'star';
  if (/^30/.test(code)) return 'chinext';
  return /^(8|43|920)/.test(code) ? 'beijing' : 'main';
}

/** The largest quantity up to `wanted` that may be bought. */
export function wholeLots({ least, step }: Lot, wanted: number): number {
  return wanted >= least ? Math.floor(wanted / step) * step : 0;
}

/** The largest quantity up to `wanted` that may be sold. Odd shares go in one order, alone or on top of whole lots. */
export function saleable(lot: Lot, wanted: number, held: number): number {
  if (wanted >= held) return held;
  const odd = held % lot.step;
  return odd > 0 && wanted % lot.step === odd ? wanted : wholeLots(lot, wanted);
}

export function toTick(board: Board, price: number, direction: 'up' | 'down'): number {
  const decimals = board === 'us' && price < 1 ? 4 : 2;
  // Twelve digits drop the dust of a floating-point product, which would cost a whole tick.
  return new Big(price.toPrecision(12)).round(decimals, direction === 'up' ? Big.roundUp : Big.roundDown).toNumber();
}

/** How far the price may fall and rise, or nothing where it is free. */
function dailyLimits(board: Board, { date, barsListed, specialTreatment }: Session): [number, number] | undefined {
  const either = (share: number): [number, number] => [share, share];
  if (board === 'beijing') return barsListed > 1 ? either(0.3) : undefined;
  if (board === 'star' || (board === 'chinext' && date >= '2020-08-24')) {
    return barsListed > 5 ? either(0.2) : undefined;
  }
  if (date >= '2023-04-10' && barsListed <= 5) return undefined;
  if (barsListed === 1) return [0.36, 0.44];
  return either(specialTreatment && date < '2026-07-06' ? 0.05 : 0.1);
}

export function priceBand(board: Board, session: Session): Band {
  const limits = board !== 'us' && session.previousClose > 0 && dailyLimits(board, session);
  if (!limits) return UNLIMITED;
  const moved = (share: number): number =>
    new Big(share).plus(1).times(session.previousClose).round(2, Big.roundHalfUp).toNumber();
  return { lower: moved(-limits[0]), upper: moved(limits[1]) };
}

/** All the fees of one order, each to the cent. */
export function feesOf(board: Board, side: Side, date: string, value: Big, commissionBps: number): Big {
  const charge = (rate: Big.BigSource): Big => value.times(rate).round(2, Big.roundHalfUp);
  const commission = charge(new Big(commissionBps).div(10_000));
  if (board === 'us') return commission;
  const transferRate = date >= '2022-04-29' ? 0.00001 : board === 'beijing' ? 0.000025 : 0.00002;
  const stampRate = side === 'buy' ? 0 : date >= '2023-08-28' ? 0.0005 : 0.001;
  return charge(transferRate)
    .plus(charge(stampRate))
    .plus(commission.lt(LEAST_COMMISSION_CNY) ? LEAST_COMMISSION_CNY : commission);
}
