import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Fault } from '../../shared/fault.ts';

const DATABASE_FILE = 'strategy_store.db';
/** A run that failed early may have only one of these. */
const RUN_FILES = ['state.json', 'run_card.json', 'req.json', 'artifacts'];

export type Source = { database: string } | { run: string } | { runs: string[] };

/** Where Vibe-Trading itself would look. */
export function usualDatabase(): string {
  const given = process.env.VIBE_TRADING_STRATEGY_STORE_DB_PATH?.replace(/^~(?=[\\/])/, homedir());
  return given || join(homedir(), '.vibe-trading', DATABASE_FILE);
}

function isRun(folder: string): boolean {
  return RUN_FILES.some((name) => existsSync(join(folder, name)));
}

export function locate(path: string): Source {
  if (!statSync(path).isDirectory()) return { database: path };
  if (existsSync(join(path, DATABASE_FILE))) return { database: join(path, DATABASE_FILE) };
  if (isRun(path)) return { run: path };
  const parent = existsSync(join(path, 'runs')) ? join(path, 'runs') : path;
  // A run's name starts with its time, so this is oldest first.
  const runs = readdirSync(parent)
    .sort()
    .map((name) => join(parent, name))
    .filter(isRun);
  if (runs.length === 0) throw new Fault('vibe_nothing_there', { path });
  return { runs };
}
