// Which symbols are worth researching on a day, by the factors that still worked then.
import type { Basis } from '../../../shared/desk/journal.ts';
import { mean } from '../../returns/performance.ts';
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
  /** The mean of its ranks. */
  scoreOf(symbol: string): number | null;
}

const LEAST_HISTORY = 20;
const MOMENTUM_BARS = 60;

const rounded = (rank: number): number => Math.round(rank * 1000) / 1000;

/** With no factor to go by, the shortlist is of the symbols that have risen most. */
export function signalsOf(market: Market, row: number, factors: readonly RankedFactor[]): Signals {
  const ranksAt = (column: number): number[] =>
    factors.map(({ ranks }) => ranks[column] as number).filter((rank) => rank >= 0);
  const momentum = (symbol: string): number =>
    market.adjustedClose(row, symbol) / market.adjustedClose(Math.max(row - MOMENTUM_BARS, 0), symbol);
  const isSeasoned = (symbol: string): boolean =>
    row >= LEAST_HISTORY && market.isTradable(row, symbol) && market.adjustedClose(row - LEAST_HISTORY, symbol) > 0;
  return {
    factors: factors.map(({ label }) => label),
    shortlist: (count) =>
      market.symbols
        .map((symbol, column) => ({ symbol, merit: factors.length > 0 ? mean(ranksAt(column)) : momentum(symbol) }))
        .filter(({ symbol, merit }) => !Number.isNaN(merit) && isSeasoned(symbol))
        .sort((a, b) => b.merit - a.merit)
        .slice(0, count)
        .map(({ symbol }) => symbol),
    ranksOf(symbol) {
      const ranked = factors.map(
        ({ label, ranks }) => [label.name, rounded(ranks[market.column(symbol)] as number)] as const,
      );
      return Object.fromEntries(ranked.filter(([, rank]) => rank >= 0));
    },
    scoreOf(symbol) {
      const score = mean(ranksAt(market.column(symbol)));
      return Number.isNaN(score) ? null : rounded(score);
    },
  };
}
