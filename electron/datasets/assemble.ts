// Turns collected bars into a panel: one bar for each symbol and day.
import { Fault } from '../../shared/fault.ts';
import type { Finding } from '../../shared/operations/datasets.ts';
import type { Note } from '../tables/source.ts';
import type { Collector, Tape } from './collector.ts';
import { Findings } from './findings.ts';
import { checkSize, missingColumn, type PanelData } from './panel.ts';
import { spellingKey } from './symbols.ts';

export interface Assembled {
  data: PanelData;
  notes: Note[];
  repeats: Finding[];
}

/** With this share of rows at odds, the table has a column of symbols or times that was not recognised. */
const MOST_CONFLICTS = 1 / 3;

const sum = (total: number, value: number): number => total + value;
const ROLL_UP = new Map<string, (soFar: number, value: number) => number>([
  ['open', (first) => first],
  ['high', Math.max],
  ['low', Math.min],
  ['volume', sum],
  ['amount', sum],
]);

/** Each symbol's commonest spelling. Two spellings that have a bar on the same day are two securities. */
function unifySpellings({ symbols, owners, days, length }: Collector): string[] {
  const groups = [...Map.groupBy(symbols.keys(), (place) => spellingKey(symbols[place]!)).values()];
  const twins = groups.filter((places) => places.length > 1);
  const traded = new Map(twins.flat().map((place) => [place, new Set<number>()]));
  for (let entry = 0; traded.size > 0 && entry < length; entry++) traded.get(owners.get(entry))?.add(days.get(entry));
  const names = [...symbols];
  for (const places of twins) {
    const [main, ...others] = places.sort((a, b) => traded.get(b)!.size - traded.get(a)!.size) as [number];
    for (const other of others) if (traded.get(other)!.isDisjointFrom(traded.get(main)!)) names[other] = symbols[main]!;
  }
  return names;
}

/** The entries that share a cell with another, in runs of one cell, each in order of time and then of reading. */
function crowdedRuns(cells: Int32Array, size: number, times: Tape): Int32Array[] {
  const counts = new Uint8Array(size);
  for (let entry = 0; entry < cells.length; entry++) if (counts[cells[entry]!]! < 2) counts[cells[entry]!]!++;
  const crowded: number[] = [];
  for (let entry = 0; entry < cells.length; entry++) if (counts[cells[entry]!] === 2) crowded.push(entry);
  crowded.sort((a, b) => cells[a]! - cells[b]! || (times.get(a) || 0) - (times.get(b) || 0) || a - b);
  const [entries, runs] = [Int32Array.from(crowded), [] as Int32Array[]];
  for (let start = 0, end = 1; start < entries.length; end++) {
    if (end < entries.length && cells[entries[end]!] === cells[entries[start]!]) continue;
    runs.push(entries.subarray(start, end));
    start = end;
  }
  return runs;
}

/** Folds rows of the same time into the last of them. Says whether any repeated a value, or contradicted one. */
function foldRepeats(
  run: Int32Array,
  { times, fields }: Collector,
): { bars: number[]; same: number; differing: number } {
  const folded = { bars: [] as number[], same: 0, differing: 0 };
  for (const entry of run) {
    const previous = folded.bars.at(-1);
    if (previous !== undefined && Object.is(times.get(previous), times.get(entry))) {
      let [same, differing] = [false, false];
      for (const tape of fields.values()) {
        const [before, after] = [tape.get(previous), tape.get(entry)];
        if (Number.isNaN(after)) tape.set(entry, before);
        else if (before === after) same = true;
        else if (!Number.isNaN(before)) differing = true;
      }
      if (differing) folded.differing++;
      else if (same) folded.same++;
      folded.bars.pop();
    }
    folded.bars.push(entry);
  }
  return folded;
}

function rollUp(name: string, bars: readonly number[], fields: Collector['fields']): number {
  const [tape, volume] = [fields.get(name)!, fields.get('volume')];
  const known = bars.filter((bar) => !Number.isNaN(tape.get(bar)));
  if (known.length === 0) return Number.NaN;
  if (name !== 'vwap' || bars.length === 1) {
    const combine = ROLL_UP.get(name) ?? ((_, last) => last);
    return known.map((bar) => tape.get(bar)).reduce((soFar, value) => combine(soFar, value));
  }
  const weights = known.map((bar) => volume?.get(bar) ?? Number.NaN);
  return known.map((bar, at) => tape.get(bar) * weights[at]!).reduce(sum) / weights.reduce(sum);
}

/** Empties the collector as it goes, so that memory never holds the data twice. */
export function assemble(collector: Collector): Assembled {
  const { length, fields } = collector;
  for (const [name, tape] of fields) if (tape.isEmpty) fields.delete(name);
  const names = unifySpellings(collector);
  const symbols = [...new Set(names)].sort();
  const places = new Map(symbols.map((symbol, at) => [symbol, at]));
  const columns = Int32Array.from(names, (name) => places.get(name)!);

  const distinct = new Set<number>();
  for (let entry = 0; entry < length; entry++) distinct.add(collector.days.get(entry) | 0);
  const days = Int32Array.from(distinct).sort();
  checkSize({ days, symbols }, fields.size);
  const rows = new Int32Array(length > 0 ? days.at(-1)! - days[0]! + 1 : 0);
  for (const [row, day] of days.entries()) rows[day - days[0]!] = row;
  const cells = new Int32Array(length);
  for (let entry = 0; entry < length; entry++) {
    cells[entry] = rows[collector.days.get(entry) - days[0]!]! * symbols.length + columns[collector.owners.get(entry)]!;
  }
  collector.days.clear();
  collector.owners.clear();

  const findings = new Findings({ days, symbols });
  let [conflicts, intraday] = [0, 0];
  const rolled = new Map(fields.keys().map((name) => [name, [] as number[]]));
  const runs = crowdedRuns(cells, days.length * symbols.length, collector.times);
  for (const run of runs) {
    const { bars, same, differing } = foldRepeats(run, collector);
    if (differing > 0) findings.add('conflict', cells[run[0]!]!, differing + 1);
    else if (same > 0) findings.add('duplicate', cells[run[0]!]!, same + 1);
    conflicts += differing;
    if (bars.length > 1) intraday += bars.length;
    for (const [name, values] of rolled) values.push(rollUp(name, bars, fields));
  }
  const repeats = findings.list();
  const [conflict] = repeats.find(({ kind }) => kind === 'conflict')?.cases ?? [];
  if (conflict && conflicts > 1 && conflicts > length * MOST_CONFLICTS) {
    throw new Fault('prices_conflicts', { count: conflicts, symbol: conflict.symbol, date: conflict.date });
  }

  const data: PanelData = { days, symbols, sectors: symbols.map(() => null), fields: {} };
  for (const [name, tape] of fields) {
    const column = missingColumn(days.length * symbols.length);
    tape.scatter(cells, column);
    for (const [at, value] of rolled.get(name)!.entries()) column[cells[runs[at]![0]!]!] = value;
    data.fields[name] = column;
    tape.clear();
  }

  const notes: Note[] = [];
  if (intraday > 0) notes.push({ key: 'prices.rolledUp', values: { bars: intraday } });
  const respelled = names.findIndex((name, place) => name !== collector.symbols[place]);
  if (respelled >= 0) {
    notes.push({ key: 'prices.respelled', values: { from: collector.symbols[respelled]!, to: names[respelled]! } });
  }
  return { data, notes, repeats };
}
