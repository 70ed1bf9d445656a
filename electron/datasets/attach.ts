// Fits sectors, membership and values computed elsewhere to the days and symbols that the prices have.
import { type Day, periodEnd } from '../../shared/days.ts';
import { Fault } from '../../shared/fault.ts';
import { cadenceOf } from '../returns/performance.ts';
import type { Note } from '../tables/source.ts';
import type { Gathered } from './gather.ts';
import type { Axes } from './merge.ts';
import { missingColumn, type PanelData } from './panel.ts';
import { matchSymbols } from './symbols.ts';

const LONGEST_WAIT = 10;

/** The first row on or after `day`, or the number of rows. */
function rowFrom(days: Int32Array, day: Day): number {
  let [low, high] = [0, days.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (days[middle]! < day) low = middle + 1;
    else high = middle;
  }
  return low;
}

function placesOf(symbols: Iterable<string>, axes: Axes, notes: Note[]): Map<string, number> {
  const incoming = [...new Set(symbols)];
  const matched = matchSymbols(incoming, axes.symbols, true);
  const unknown = incoming.filter((symbol) => !matched.has(symbol));
  const values = {
    count: unknown.length,
    symbols: unknown.slice(0, 3).join(', '),
    known: axes.symbols.slice(0, 3).join(', '),
  };
  if (matched.size === 0 && unknown.length > 0) throw new Fault('prices_no_match', values);
  if (unknown.length > 0) notes.push({ key: 'prices.unknownSymbols', values });
  const places = new Map(axes.symbols.map((symbol, at) => [symbol, at]));
  return new Map([...matched].map(([symbol, twin]) => [symbol, places.get(twin)!]));
}

/**
 * A value dated on a day without prices goes to the next day that has them, so that it is never seen early.
 * Among bars slower than daily it goes to its own period's bar. The row is -1 where there is none.
 */
function rowsFor(dated: Int32Array, { days }: Axes, notes: Note[]): number[] {
  const { frequency } = cadenceOf([...days]);
  const rows = [...dated].map((day) => {
    const row = rowFrom(days, day);
    const isSamePeriod = (other: number): boolean =>
      other in days && periodEnd(days[other]!, frequency) === periodEnd(day, frequency);
    if (isSamePeriod(row)) return row;
    if (isSamePeriod(row - 1)) return row - 1;
    return row < days.length && (row > 0 || days[0]! - day <= LONGEST_WAIT) ? row : -1;
  });
  const outside = rows.filter((row) => row < 0).length;
  const moved = rows.filter((row, at) => row >= 0 && days[row] !== dated[at]).length;
  if (moved > 0) notes.push({ key: 'prices.datesMoved', values: { count: moved } });
  if (outside > 0) notes.push({ key: 'prices.datesOutside', values: { count: outside } });
  return rows;
}

function attachValues(values: PanelData, into: PanelData, notes: Note[]): void {
  const width = into.symbols.length;
  const places = placesOf(values.symbols, into, notes);
  const columns = values.symbols.map((symbol) => places.get(symbol) ?? -1);
  const rows = rowsFor(values.days, into, notes);
  for (const [name, source] of Object.entries(values.fields)) {
    const target = Object.hasOwn(into.fields, name) ? into.fields[name]! : missingColumn(into.days.length * width);
    into.fields[name] = target;
    // Membership holds until it is next stated, so what was stated before the first price still counts.
    const rowOf = (at: number): number => (name === 'member' && values.days[at]! < into.days[0]! ? 0 : rows[at]!);
    for (let at = 0; at < rows.length; at++) {
      const row = rowOf(at);
      for (let symbol = 0; row >= 0 && symbol < columns.length; symbol++) {
        const value = source[at * columns.length + symbol]!;
        if (columns[symbol]! >= 0 && !Number.isNaN(value)) target[row * width + columns[symbol]!] = value;
      }
    }
  }
}

function attachMembers({ snapshots, spans }: Gathered, into: PanelData, notes: Note[]): void {
  const dates = [...snapshots.keys()].sort((a, b) => a - b);
  const all = dates
    .flatMap((start, at) =>
      [...snapshots.get(start)!].map((symbol) => ({ symbol, start, end: (dates[at + 1] ?? Infinity) - 1 })),
    )
    .concat(spans);
  if (all.length === 0) return;
  const { days, symbols } = into;
  const places = placesOf(
    all.map(({ symbol }) => symbol),
    into,
    notes,
  );
  // Lists by date say nothing of the days before the first of them.
  const firstRow = spans.length > 0 ? 0 : rowFrom(days, dates[0]!);
  const member = missingColumn(days.length * symbols.length).fill(0, firstRow * symbols.length);
  for (const { symbol, start, end } of all) {
    const place = places.get(symbol);
    if (place === undefined) continue;
    for (let row = rowFrom(days, start); days[row]! <= end; row++) member[row * symbols.length + place] = 1;
  }
  into.fields.member = member;
  notes.push({ key: 'prices.members', values: { found: places.size, symbols: symbols.length } });
}

/** Adds to `into`, and returns what the user should know of it. */
export function attach(gathered: Gathered, values: PanelData, into: PanelData): Note[] {
  const notes: Note[] = [];
  attachValues(values, into, notes);
  attachMembers(gathered, into, notes);
  const places = placesOf(gathered.sectors.keys(), into, notes);
  for (const [symbol, place] of places) into.sectors[place] = gathered.sectors.get(symbol)!.name;
  if (places.size > 0)
    notes.push({ key: 'prices.sectors', values: { found: places.size, symbols: into.symbols.length } });
  return notes;
}
