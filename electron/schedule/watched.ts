// Which of a watched place's files have changed since they were read.
import { readdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../shared/fault.ts';
import { TABLE_EXTENSIONS } from '../../shared/operations/tables.ts';
import { type Store, sql, write } from '../store/store.ts';

/** By path. */
export type Stamps = Record<string, string>;

/** A file that changed more recently than this may end in half a row. */
const SETTLE_MS = 1000;
const MOST_WAITS = 10;

function tablesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter(
    (name) =>
      TABLE_EXTENSIONS.includes(extname(name).slice(1).toLowerCase()) && !/^(\.|~\$|readme\.|licen[cs]e\.)/i.test(name),
  );
  return names.sort().map((name) => join(path, name));
}

/** Waits for whatever is writing the files to finish. */
export async function settledStamps(path: string): Promise<Stamps> {
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    const files = tablesAt(path).map((file) => [file, statSync(file)] as const);
    if (files.every(([, { mtimeMs }]) => Math.abs(Date.now() - mtimeMs) >= SETTLE_MS)) {
      return Object.fromEntries(
        files.map(([file, { size, mtimeMs, ctimeMs }]) => [file, `${size} ${mtimeMs} ${ctimeMs}`]),
      );
    }
    await delay(SETTLE_MS);
  }
  throw new Fault('job_source_unsettled', { path });
}

export function storedStamps(store: Store, source: number): Stamps {
  return JSON.parse(sql<string>(store, 'SELECT stamps FROM job_sources WHERE id = ?').pluck().get(source) ?? '{}');
}

export function storeStamps(store: Store, source: number, stamps: Stamps): void {
  write(store, () => sql(store, 'UPDATE job_sources SET stamps = ? WHERE id = ?').run(JSON.stringify(stamps), source));
}
