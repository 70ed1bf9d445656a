// Vibe-Trading's rows, kept as it wrote them.
import type { KeptRow } from '../../shared/operations/vibe.ts';
import type { KeptKind } from '../../shared/vibe.ts';
import { type Store, sql } from '../store/store.ts';

/** SQLite lets any column hold anything, and JSON has no infinity. */
export function toKeptRow(columns: readonly string[], values: readonly unknown[]): KeptRow {
  const row: KeptRow = {};
  columns.forEach((column, index) => {
    const value = values[index] ?? null;
    if (value !== null) row[column] = Number.isFinite(value) ? (value as number) : String(value);
  });
  return row;
}

function linesOf(store: Store, key: number, kind: KeptKind): string[] {
  return sql<string>(store, 'SELECT lines FROM vibe_rows WHERE artifact = ? AND kind = ? ORDER BY id')
    .pluck()
    .all(key, kind)
    .flatMap((lines) => lines.split('\n'));
}

/** Oldest first. */
export function keptRows(store: Store, key: number, kind: KeptKind): KeptRow[] {
  return linesOf(store, key, kind).map((line) => JSON.parse(line));
}

/** The runs, and the bench rows that name a run, each with its artifact's key. */
export function rowsNamingRuns(store: Store): [row: KeptRow, key: number][] {
  const query = `SELECT lines, artifact FROM vibe_rows
    WHERE kind IN ('bench', 'run') AND instr(lines, '"run_dir"') ORDER BY kind, id`;
  return sql<[string, number]>(store, query)
    .raw()
    .all()
    .flatMap(([lines, key]) => lines.split('\n').map((line): [KeptRow, number] => [JSON.parse(line), key]))
    .filter(([row]) => row.run_dir !== undefined);
}

export function keep(store: Store, key: number, kind: KeptKind, lines: readonly string[]): void {
  sql(store, 'INSERT INTO vibe_rows (artifact, kind, lines) VALUES (?, ?, ?)').run(key, kind, lines.join('\n'));
}

/** Keeps the rows that are not there yet, and returns them. */
export function keepNew(store: Store, key: number, kind: KeptKind, rows: readonly KeptRow[]): KeptRow[] {
  const fresh = new Map(rows.map((row) => [JSON.stringify(row), row]));
  for (const line of linesOf(store, key, kind)) fresh.delete(line);
  if (fresh.size > 0) keep(store, key, kind, [...fresh.keys()]);
  return [...fresh.values()];
}
