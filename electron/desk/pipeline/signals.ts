// Which symbols are worth researching on a day, by the factors that still worked then.
import type { Basis } from '../../../shared/desk/journal.ts';
import type { Market } from '../market/market.ts';

export interface RankedFactor {
  label: Basis['factors'][number];
  /** By the market's symbols, from 0 (worst) to 1 (best). NaN is missing. */
  ranks: Float32Array;
}

export interface Signals {
  factors: Basis['factors'];
  shortlist(count: number): string[];
  ranksOf(symbol: string): Record<string, number>;
  /** Its rank on all the factors together. */
  scoreOf(symbol: string): number | null;
}

const LEAST_HISTORY = 20;
const MOMENTUM_BARS = 60;

const rounded = (rank: number): number => Math.round(rank * 1000) / 1000;

/** A missing rank counts as the middle, so that a symbol with one factor does not outshine those with all. */
function combined(factors: readonly RankedFactor[], column: number): number {
  let total = Number.NaN;
  for (const { ranks } of factors) {
    const rank = ranks[column] as number;
    if (rank >= 0) total = (total || 0) + rank - 0.5;
  }
  return total;
}

/** With no factor to go by, the shortlist is of the symbols that have risen most. */
export function signalsOf(market: Market, row: number, factors: readonly RankedFactor[]): Signals {
  const momentum = (symbol: string): number =>
    market.adjustedClose(row, symbol) / market.adjustedClose(Math.max(row - MOMENTUM_BARS, 0), symbol);
  const isSeasoned = (symbol: string): boolean =>
    market.isTradable(row, symbol) && market.adjustedClose(row - LEAST_HISTORY, symbol) > 0;
  const bestFirst = market.symbols
    .map((symbol, column) => ({ symbol, merit: factors.length > 0 ? combined(factors, column) : momentum(symbol) }))
    .filter(({ merit }) => !Number.isNaN(merit))
    .sort((a, b) => b.merit - a.merit);
  return {
    factors: factors.map(({ label }) => label),
    shortlist: (count) =>
      bestFirst
        .values()
        .map(({ symbol }) => symbol)
        .filter(isSeasoned)
        .take(count)
        .toArray(),
    ranksOf(symbol) {
      const column = market.column(symbol);
      const ranked = factors.map(({ label, ranks }) => [label.name, rounded(ranks[column] as number)] as const);
      return Object.fromEntries(ranked.filter(([, rank]) => rank >= 0));
    },
    // Ranked again, because a mean of many ranks is always near the middle. Ties share their middle place.
    scoreOf(symbol) {
      const own = combined(factors, market.column(symbol));
      if (Number.isNaN(own)) return null;
      const tied = ({ merit }: { merit: number }): boolean => merit === own;
      return rounded(1 - (bestFirst.findIndex(tied) + bestFirst.findLastIndex(tied) + 1) / (2 * bestFirst.length));
    },
  };
}
