import type { Row } from './series.ts';
import { endOfTie, ORDER, SORTED, Sorter, writeRanks } from './sorter.ts';

export const LEAST_SYMBOLS = 5;

function sumOfSquares(ranks: Row, count: number): number {
  let sum = 0;
  for (let place = 0; place < count; place++) sum += ranks[ORDER[place]!]! * ranks[ORDER[place]!]!;
  return sum - count * (count + 1) * (count + 1);
}

/** Correlates `ranks` with the row sorted last. Doubled ranks are whole numbers, so the sums are exact. */
function correlateSorted(ranks: Row, spread: number, count: number): number {
  let joint = 0;
  let ownSpread = ((count - 1) * count * (count + 1)) / 3;
  for (let place = 0; place < count; place++) {
    if (SORTED[place] !== SORTED[place + 1]) {
      joint += (2 * place + 1 - count) * ranks[ORDER[place]!]!;
      continue;
    }
    const end = endOfTie(place, count);
    const size = end - place;
    let total = 0;
    for (let tied = place; tied < end; tied++) total += ranks[ORDER[tied]!]!;
    joint += (place + end - count) * total;
    ownSpread -= ((size - 1) * size * (size + 1)) / 3;
    place = end - 1;
  }
  return joint / Math.sqrt(ownSpread * spread);
}

export function writeWherePresent(out: Row, x: Row, other: Row): Row {
  for (let i = 0, n = out.length | 0; i < n; i++) out[i] = x[i]! + 0 * other[i]!;
  return out;
}

/** One row, ranked once, for Spearman's correlation with many others. */
export class RankedRow {
  /** How many symbols have a value. */
  count = 0;
  /** How many the last row that it was correlated with had in common. */
  shared = 0;
  readonly values: Row;
  /** Twice each present symbol's average rank. */
  readonly ranks: Row;
  #spread = 0;
  readonly #sorter = new Sorter();
  readonly #order: Int32Array;
  readonly #masked: Row;
  readonly #ranksAmongShared: Row;

  constructor(width: number) {
    this.values = new Float64Array(width);
    this.ranks = new Float64Array(width);
    this.#order = new Int32Array(width);
    this.#masked = new Float64Array(width);
    this.#ranksAmongShared = new Float64Array(width);
  }

  set(values: Row): void {
    this.values.set(values);
    this.count = this.#sorter.sort(values);
    this.#order.set(ORDER.subarray(0, this.count));
    // A missing symbol takes the middle rank, which adds nothing to a correlation.
    if (this.count < values.length) this.ranks.fill(this.count + 1);
    writeRanks(this.ranks, this.count, 1);
    this.#spread = sumOfSquares(this.ranks, this.count);
  }

  /** Over the symbols that both rows have. NaN if there are too few, or if either is constant. */
  correlationWith(other: Row, sorter: Sorter): number {
    const row = this.count === other.length ? other : writeWherePresent(this.#masked, other, this.values);
    this.shared = sorter.sort(row);
    if (this.shared < LEAST_SYMBOLS) return Number.NaN;
    if (this.shared === this.count) return correlateSorted(this.ranks, this.#spread, this.shared);
    return correlateSorted(this.#ranksAmongShared, this.#rankAmong(row), this.shared);
  }

  /** Each row keeps its own ranks, which is several times quicker, and exact when they have the same symbols. */
  roughCorrelationWith(other: RankedRow): number {
    const { ranks, count } = this;
    const otherRanks = other.ranks;
    if (Math.min(count, other.count) < LEAST_SYMBOLS) return Number.NaN;
    let joint = -ranks.length * (count + 1) * (other.count + 1);
    for (let i = 0, n = ranks.length | 0; i < n; i++) joint += ranks[i]! * otherRanks[i]!;
    return joint / Math.sqrt(this.#spread * other.#spread);
  }

  /** The order is known already, so leaving symbols out takes no second sort. Returns the spread of the ranks. */
  #rankAmong(other: Row): number {
    const order = this.#order;
    const among = this.#ranksAmongShared;
    const { ranks, count, shared } = this;
    let squares = 0;
    for (let place = 0, kept = 0; place < count; ) {
      const first = place;
      const rank = ranks[order[first]!]!;
      const before = kept;
      // A tie's doubled rank is one more than the sum of its two ends.
      for (const end = (rank - first - 1) | 0; place < end; place++) kept += +!Number.isNaN(other[order[place]!]);
      const newRank = before + kept + 1;
      for (let tied = first; tied < place; tied++) among[order[tied]!] = newRank;
      squares += (kept - before) * (before + kept - shared) * (before + kept - shared);
    }
    return squares;
  }
}
