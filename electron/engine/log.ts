import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';

const LARGEST_LOG_BYTES = 1_000_000;

export function log(home: string, ...parts: unknown[]): void {
  const file = join(home, 'shelflife.log');
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_LOG_BYTES) renameSync(file, `${file}.old`);
    appendFileSync(file, `${new Date().toISOString()} ${format(...parts)}\n`);
  } catch {
    // A full or read-only disk is reported by whatever needed it.
  }
}

/** The app has no terminal, so what this thread would print as an error goes to the log file. */
export function logErrors(home: string): void {
  console.error = (...parts) => log(home, ...parts);
}
