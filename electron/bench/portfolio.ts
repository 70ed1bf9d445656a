// Quantile portfolios of a factor, with equal weights.
import type { Row } from '../formulas/series.ts';
import type { RankedRow } from '../formulas/spearman.ts';

export const QUANTILES = 5;

/** Goes by the average rank, so tied values share a quantile whatever their order. */
export function quantileOf(doubledRank: number, count: number): number {
  return Math.floor((QUANTILES * (doubledRank - 1)) / (2 * count));
}

/**
 * Long the highest quantile and short the lowest, each side as large as the capital.
 * A signal is held for its horizon, so each bar's signal runs one part in `horizon` of the book.
 */
export class Portfolio {
  /** For each quantile, its return over the universe's on each bar in which it had members. */
  readonly excess: number[][] = Array.from({ length: QUANTILES }, () => []);
  readonly #horizon: number;
  readonly #quantiles: Int8Array;
  /** The weights of the last `horizon` signals. */
  readonly #parts: Row[] = [];
  readonly #book: Row;
  #byRank = new Int8Array();
  #signals = 0;

  constructor(width: number, horizon: number) {
    this.#horizon = horizon;
    this.#quantiles = new Int8Array(width);
    this.#book = new Float64Array(width);
  }

  /** By doubled rank, with -1 for a missing symbol. The count seldom changes from one bar to the next. */
  #quantilesByRank(count: number): Int8Array {
    if (this.#byRank.length !== 2 * count + 1) {
      this.#byRank = new Int8Array(2 * count + 1).map((_, rank) => (rank === 0 ? -1 : quantileOf(rank, count)));
    }
    return this.#byRank;
  }

  /** Trades to a new signal, and returns the value traded as a share of the capital. */
  rebalance({ ranks, count }: RankedRow): number {
    const quantiles = this.#quantiles;
    const sizes = new Int32Array(QUANTILES);
    const byRank = this.#quantilesByRank(count);
    for (let i = 0, n = ranks.length | 0; i < n; i++) {
      quantiles[i] = byRank[ranks[i]!]!;
      if (quantiles[i]! >= 0) sizes[quantiles[i]!]!++;
    }
    // Ties can empty the outer quantiles, and then the outermost with members stand in.
    const lowest = sizes.findIndex((size) => size > 0);
    const highest = sizes.findLastIndex((size) => size > 0);
    const weights = new Float64Array(QUANTILES + 1);
    if (lowest < highest) {
      weights[lowest + 1] = -1 / (sizes[lowest]! * this.#horizon);
      weights[highest + 1] = 1 / (sizes[highest]! * this.#horizon);
    }
    const slot = this.#signals++ % this.#horizon;
    const part = this.#parts[slot] ?? new Float64Array(ranks.length);
    const book = this.#book;
    this.#parts[slot] = part;
    let traded = 0;
    for (let i = 0, n = part.length | 0; i < n; i++) {
      const weight = weights[quantiles[i]! + 1]!;
      traded += Math.abs(weight - part[i]!);
      book[i]! += weight - part[i]!;
      part[i] = weight;
    }
    return traded;
  }

  /** A position whose return is missing earns nothing. */
  earn(barReturns: Row): number {
    const book = this.#book;
    let earned = 0;
    for (let i = 0, n = book.length | 0; i < n; i++)
      if (!Number.isNaN(barReturns[i])) earned += book[i]! * barReturns[i]!;
    return earned;
  }

  /** Notes how the latest signal's quantiles did over its horizon. */
  compare(forwardReturns: Row): void {
    const quantiles = this.#quantiles;
    const totals = new Float64Array(QUANTILES);
    const sizes = new Int32Array(QUANTILES);
    for (let i = 0, n = quantiles.length | 0; i < n; i++) {
      if (quantiles[i]! < 0 || Number.isNaN(forwardReturns[i])) continue;
      totals[quantiles[i]!]! += forwardReturns[i]!;
      sizes[quantiles[i]!]!++;
    }
    const overall = totals.reduce((a, b) => a + b) / sizes.reduce((a, b) => a + b);
    this.excess.forEach((returns, at) => {
      if (sizes[at]! > 0) returns.push(totals[at]! / sizes[at]! - overall);
    });
  }
}
