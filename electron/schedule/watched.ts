// Which of a watched place's files have changed since they were read.
import { statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../shared/fault.ts';
import { type Store, sql, write } from '../store/store.ts';
import { filesAt } from '../tables/folder.ts';

/** By path. */
export type Stamps = Record<string, string>;

/** A file that changed more recently than this may end in half a row. */
const SETTLE_MS = 1000;
const MOST_WAITS = 10;

/** Waits for whatever is writing the files to finish. */
export async function settledStamps(path: string): Promise<Stamps> {
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    const files = filesAt(path).paths.map((file) => [file, statSync(file)] as const);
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
