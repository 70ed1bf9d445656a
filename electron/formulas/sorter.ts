// Sorting rows is most of the bench's work. Values are dealt into buckets by where they lay on the bar before, which
// leaves only a few neighbours to compare. The guess affects the time taken, never the order.
import type { Row } from './series.ts';

export const MOST_SYMBOLS = 2 ** 18;
const BUCKETS_PER_SYMBOL = 4;
/** Past this many moves for each value, the buckets have failed to spread the values. */
const MOVES_ALLOWED = 12;

// Constant arrays compile to much tighter loops than any that are passed in, and only their used part takes memory.
/** The symbols of the row sorted last, from its lowest value up. */
export const ORDER = new Int32Array(MOST_SYMBOLS);
/** Their values. */
export const SORTED = new Float64Array(MOST_SYMBOLS + 1);
const BUCKET = new Int32Array(MOST_SYMBOLS);
const PLACE = new Int32Array(MOST_SYMBOLS);
const STARTS = new Int32Array(BUCKETS_PER_SYMBOL * MOST_SYMBOLS + 2);

// Each step below is a loop of its own, because a store stalls the processor until its address has been worked out.

/** `d / (spread + |d|)` squeezes any tails into a fixed range. Missing values go to a bucket after the last. */
function chooseBuckets(x: Row, centre: number, spread: number, buckets: number): void {
  const half = (buckets - 1) / 2;
  for (let i = 0, n = x.length | 0; i < n; i++) {
    const distance = x[i]! * 0.25 - centre;
    BUCKET[i] = Number.isNaN(distance) ? buckets : (half + half * (distance / (spread + Math.abs(distance)))) | 0;
  }
}

/** Gives each symbol its place, and returns how many have a value. */
function choosePlaces(width: number, buckets: number): number {
  STARTS.fill(0, 0, buckets + 1);
  for (let i = 0; i < width; i++) PLACE[i] = STARTS[BUCKET[i]!]!++;
  let count = 0;
  for (let bucket = 0; bucket < buckets; bucket += 4) {
    const second = (count + STARTS[bucket]!) | 0;
    const third = (second + STARTS[bucket + 1]!) | 0;
    const fourth = (third + STARTS[bucket + 2]!) | 0;
    STARTS[bucket] = count;
    count = (fourth + STARTS[bucket + 3]!) | 0;
    STARTS[bucket + 1] = second;
    STARTS[bucket + 2] = third;
    STARTS[bucket + 3] = fourth;
  }
  STARTS[buckets] = count;
  for (let i = 0; i < width; i++) PLACE[i] = (PLACE[i]! + STARTS[BUCKET[i]!]!) | 0;
  return count;
}

function moveToPlaces(x: Row): void {
  for (let i = 0, n = x.length | 0; i < n; i++) {
    const place = PLACE[i]!;
    SORTED[place] = x[i]!;
    ORDER[place] = i;
  }
}

/** An insertion sort, which gives up if it has too much to do. */
function settle(count: number): boolean {
  let moves = MOVES_ALLOWED * count;
  let highest = -Infinity;
  for (let place = 0; place < count; place++) {
    const value = SORTED[place]!;
    if (value >= highest) {
      highest = value;
      continue;
    }
    const symbol = ORDER[place]!;
    let to = place;
    do {
      SORTED[to] = SORTED[to - 1]!;
      ORDER[to] = ORDER[to - 1]!;
      to--;
    } while (to > 0 && SORTED[to - 1]! > value);
    SORTED[to] = value;
    ORDER[to] = symbol;
    moves -= place - to;
    if (moves < 0) return false;
  }
  return true;
}

function sortByComparing(x: Row, count: number): void {
  ORDER.subarray(0, count).sort((a, b) => x[a]! - x[b]!);
  for (let place = 0; place < count; place++) SORTED[place] = x[ORDER[place]!]!;
}

/** Sorts the successive rows of one series into `ORDER` and `SORTED`. */
export class Sorter {
  // Both are kept at a quarter of their size, so that no difference can overflow.
  #centre = 0;
  #spread = 1;

  /** Returns how many values are present. */
  sort(x: Row): number {
    const buckets = BUCKETS_PER_SYMBOL * (x.length | 0);
    chooseBuckets(x, this.#centre, this.#spread, buckets);
    const count = choosePlaces(x.length | 0, buckets);
    moveToPlaces(x);
    if (!settle(count)) sortByComparing(x, count);
    if (count > 0) this.#learn(count);
    return count;
  }

  #learn(count: number): void {
    const spanWithout = (ends: number): number => SORTED[count - 1 - ends]! / 8 - SORTED[ends]! / 8;
    this.#centre = SORTED[count >> 1]! / 4;
    this.#spread = spanWithout(count >> 3) || spanWithout(count >> 6) || spanWithout(0) || 1;
  }
}

/** The place after the last that ties with `first`. */
export function endOfTie(first: number, count: number): number {
  const value = SORTED[first]!;
  let end = first + 1;
  while (end < count && SORTED[end] === value) end++;
  return end;
}

/** Writes twice the average rank of each sorted symbol, over `divisor`. */
export function writeRanks(out: Row, count: number, divisor: number): void {
  for (let place = 0; place < count; place++) {
    if (SORTED[place] !== SORTED[place + 1]) {
      out[ORDER[place]!] = (2 * place + 2) / divisor;
      continue;
    }
    const end = endOfTie(place, count);
    const rank = (place + end + 1) / divisor;
    for (let tied = place; tied < end; tied++) out[ORDER[tied]!] = rank;
    place = end - 1;
  }
}
