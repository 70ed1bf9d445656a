import type { Day } from '../../shared/days.ts';
import { missingColumn, type PanelData } from './panel.ts';

export type Axes = Pick<PanelData, 'days' | 'symbols'>;

/** How new data differs from what is stored. `firstChanged` is infinite when it does not. */
export interface Change {
  added: number;
  corrected: number;
  firstChanged: Day;
}

export function unionOf(parts: readonly Axes[]): Axes {
  return {
    days: Int32Array.from(new Set(parts.flatMap(({ days }) => [...days]))).sort(),
    symbols: [...new Set(parts.flatMap(({ symbols }) => symbols))].sort(),
  };
}

export function sameAxes(one: Axes, other: Axes): boolean {
  const same = (left: ArrayLike<unknown>, right: ArrayLike<unknown>): boolean =>
    left.length === right.length && Array.from(left).every((value, at) => value === right[at]);
  return same(one.days, other.days) && same(one.symbols, other.symbols);
}

function placesIn<Value>(all: Iterable<Value>, some: Iterable<Value>): Int32Array {
  const places = new Map([...all].map((value, at) => [value, at]));
  return Int32Array.from(some, (value) => places.get(value)!);
}

/** The same values on axes that hold their own. */
export function spread(column: Float64Array, from: Axes, to: Axes): Float64Array {
  if (sameAxes(from, to)) return column;
  const [rows, places] = [placesIn(to.days, from.days), placesIn(to.symbols, from.symbols)];
  const result = missingColumn(to.days.length * to.symbols.length);
  for (let row = 0, cell = 0; row < rows.length; row++) {
    const start = rows[row]! * to.symbols.length;
    for (let symbol = 0; symbol < places.length; symbol++) result[start + places[symbol]!] = column[cell++]!;
  }
  return result;
}

/** Writes `incoming` over `stored`. A missing value never erases a known one. With nothing stored, it only counts. */
export function overwrite(stored: Float64Array | undefined, incoming: Float64Array, { days, symbols }: Axes): Change {
  let [added, corrected, first] = [0, 0, -1];
  for (let cell = 0; cell < incoming.length; cell++) {
    const value = incoming[cell]!;
    const before = stored ? stored[cell] : Number.NaN;
    if (Number.isNaN(value) || value === before) continue;
    if (Number.isNaN(before)) added++;
    else corrected++;
    if (first < 0) first = cell;
    if (stored) stored[cell] = value;
  }
  return { added, corrected, firstChanged: first < 0 ? Infinity : days[Math.floor(first / symbols.length)]! };
}
