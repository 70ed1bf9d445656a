// Vibe-Trading's rows, kept as it wrote them.
import type { KeptRow } from '../../shared/operations/vibe.ts';
import type { KeptKind } from '../../shared/vibe.ts';
import { type Store, sql } from '../store/store.ts';

/** SQLite lets any column hold anything, and JSON has no infinity. */
export function toKeptRow(row: Record<string, unknown>): KeptRow {
  const kept: KeptRow = {};
  for (const column in row) {
    const value = row[column] ?? null;
    if (value !== null) kept[column] = Number.isFinite(value) ? (value as number) : String(value);
  }
  return kept;
}

function contents(store: Store, key: number, kind: KeptKind): string[] {
  const query = 'SELECT content FROM vibe_rows WHERE artifact = ? AND kind = ? ORDER BY id';
  return sql<string>(store, query).pluck().all(key, kind);
}

/** Oldest first. */
export function keptRows(store: Store, key: number, kind: KeptKind): KeptRow[] {
  return contents(store, key, kind).map((content) => JSON.parse(content));
}

/** Every imported run, with the key of its strategy. */
export function keptRuns(store: Store): [run: KeptRow, key: number][] {
  return sql<[string, number]>(store, "SELECT content, artifact FROM vibe_rows WHERE kind = 'run' ORDER BY id")
    .raw()
    .all()
    .map(([content, key]) => [JSON.parse(content), key]);
}

export function keep(store: Store, key: number, kind: KeptKind, content: string): void {
  sql(store, 'INSERT INTO vibe_rows (artifact, kind, content) VALUES (?, ?, ?)').run(key, kind, content);
}

/** Keeps the rows that are not there yet, and returns them. */
export function keepNew(store: Store, key: number, kind: KeptKind, rows: readonly KeptRow[]): KeptRow[] {
  const known = new Set(contents(store, key, kind));
  return rows.filter((row) => {
    const content = JSON.stringify(row);
    if (!known.has(content)) keep(store, key, kind, content);
    return !known.has(content);
  });
}
