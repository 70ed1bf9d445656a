// What the store knows of each dataset without opening its columns.
import { toDate } from '../../shared/days.ts';
import { Fault } from '../../shared/fault.ts';
import type { Dataset, Finding, Inspection } from '../../shared/operations/datasets.ts';
import type { Frequency } from '../../shared/vocabulary.ts';
import type { Context } from '../engine/context.ts';
import { cadenceOf } from '../returns/performance.ts';
import { type Store, sql } from '../store/store.ts';
import type { Note } from '../tables/source.ts';
import { ADJUSTED_CLOSE, ADJUSTMENT_FACTOR } from './adjust.ts';
import type { Panel } from './panel.ts';

export interface Entry extends Omit<Panel, 'fields'> {
  first_version: number;
  files: Record<string, string>;
  frequency: Frequency | null;
  updated_at: string;
}

type Row = Omit<Entry, 'days' | 'symbols' | 'sectors' | 'files'> &
  Record<'symbols' | 'sectors' | 'files', string> & { days: Uint8Array };

function toEntry(row: Row): Entry {
  return {
    ...row,
    days: new Int32Array(new Uint8Array(row.days).buffer),
    symbols: JSON.parse(row.symbols),
    sectors: JSON.parse(row.sectors),
    files: JSON.parse(row.files),
  };
}

export function allEntries(store: Store): Entry[] {
  return sql<Row>(store, 'SELECT * FROM datasets ORDER BY universe').all().map(toEntry);
}

export function findEntry(store: Store, universe: string): Entry | undefined {
  const row = sql<Row>(store, 'SELECT * FROM datasets WHERE universe = ?').get(universe);
  return row && toEntry(row);
}

export function entryOf(store: Store, universe: string): Entry {
  const entry = findEntry(store, universe);
  if (entry) return entry;
  const known = allEntries(store).map((other) => other.universe);
  throw new Fault(known.length > 0 ? 'dataset_unknown' : 'dataset_none', { universe, known: known.join(', ') });
}

export function isAdjustment(field: string): boolean {
  return field === ADJUSTED_CLOSE || field === ADJUSTMENT_FACTOR;
}

function describe({ universe, version, days, symbols, sectors, files, frequency, updated_at }: Entry): Dataset {
  return {
    universe,
    version,
    frequency: frequency ?? cadenceOf([...days]).frequency,
    first: toDate(days[0]!),
    last: toDate(days.at(-1)!),
    days: days.length,
    symbols: symbols.length,
    sectors: new Set(sectors.filter((sector) => sector !== null)).size,
    fields: Object.keys(files).filter((field) => !isAdjustment(field)),
    adjusted: Object.keys(files).some(isAdjustment),
    updated_at,
  };
}

export function listDatasets({ store }: Context): Dataset[] {
  return allEntries(store).map(describe);
}

/** Throws a fault that names the known universes when this one has no prices. */
export function describeDataset({ store }: Context, universe: string): Dataset {
  return describe(entryOf(store, universe));
}

/** The earliest date whose data differs from what `version` held, or null when nothing has changed since. */
export function firstChangeSince({ store }: Context, universe: string, version: number): string | null {
  const query = 'SELECT min(first_changed) AS day FROM dataset_versions WHERE universe = ? AND version > ?';
  const day = sql<{ day: number | null }>(store, query).get(universe, version)?.day ?? null;
  return day === null ? null : toDate(day);
}

type Version = Omit<Inspection['imports'][number], 'notes'> & { notes: Note[]; repeats: Finding[] };
type VersionRow = Omit<Version, 'first_changed' | 'notes' | 'repeats'> & {
  first_changed: number;
  notes: string;
  repeats: string;
};

/** The imports that made the dataset what it is, newest first. */
export function versionsOf({ store }: Context, universe: string): Version[] {
  const query = `SELECT v.version, at, actor, source, first_changed, added, corrected, notes, repeats
    FROM dataset_versions v JOIN datasets USING (universe)
    WHERE universe = ? AND v.version >= first_version ORDER BY v.version DESC`;
  return sql<VersionRow>(store, query)
    .all(universe)
    .map((row) => ({
      ...row,
      first_changed: toDate(row.first_changed),
      notes: JSON.parse(row.notes),
      repeats: JSON.parse(row.repeats),
    }));
}

export function setFrequency({ store }: Context, universe: string, frequency: Frequency | null): void {
  sql(store, 'UPDATE datasets SET frequency = ? WHERE universe = ?').run(frequency, universe);
}
