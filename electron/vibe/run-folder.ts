// Reads one run folder through Vibe-Trading's hard gates, in its order.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { toDate } from '../../shared/days.ts';
import { Fault } from '../../shared/fault.ts';
import type { KeptRow } from '../../shared/operations/vibe.ts';
import { openTable, type Table } from '../tables/table.ts';
import { toKeptRow } from './kept.ts';

export type Gate = 'exit-nonzero' | 'metrics-missing' | 'zero-trades' | 'equity-empty' | 'equity-nan';

interface RunFile {
  status?: unknown;
  backtest?: { codes?: unknown };
  reproducibility?: { strategy_hash?: unknown };
}

/** Empty where the file is missing or is not JSON. */
function readJson(path: string): RunFile {
  if (!existsSync(path)) return {};
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    // Python writes these bare, in figures that are not read here.
    return JSON.parse(text.replace(/\b(NaN|Infinity)\b/g, '0')) ?? {};
  } catch {
    return {};
  }
}

/** Undefined where the file is missing or has no rows. */
async function openFilled(path: string, column: string): Promise<Table | undefined> {
  if (!existsSync(path)) return undefined;
  try {
    const table = await openTable(path, { expect: [column] });
    return table.hasHeader && table.sample.length > 0 ? table : undefined;
  } catch (error) {
    if (error instanceof Fault && error.code === 'table_empty') return undefined;
    throw error;
  }
}

function metricsIn(table: Table): KeptRow {
  const [row] = table.rows();
  const values = table.header.map((_, column) => {
    const value = row && table.numbers(column).tryRead(row);
    return Number.isFinite(value) ? value : row?.cells[column] || null;
  });
  return toKeptRow(
    table.header.map((name) => name.toLowerCase()),
    values,
  );
}

function spanOf(curve: Table): KeptRow | 'equity-nan' {
  const dates = curve.dates(curve.require(['timestamp', 'date']));
  const equity = curve.numbers(curve.require(['equity']));
  let [first, last] = [Infinity, -Infinity];
  for (const row of curve.rows()) {
    if (!Number.isFinite(equity.tryRead(row))) return 'equity-nan';
    first = Math.min(first, dates.read(row));
    last = Math.max(last, dates.read(row));
  }
  return { test_start: toDate(first), test_end: toDate(last) };
}

/** The run as one row, or the first gate that it fails. */
export async function readRun(folder: string): Promise<KeptRow | Gate> {
  if (readJson(join(folder, 'state.json')).status !== 'success') return 'exit-nonzero';
  const table = await openFilled(join(folder, 'artifacts', 'metrics.csv'), 'trade_count');
  if (!table) return 'metrics-missing';
  const metrics = metricsIn(table);
  if (!(Number(metrics.trade_count) > 0)) return 'zero-trades';
  const curve = await openFilled(join(folder, 'artifacts', 'equity.csv'), 'equity');
  if (!curve) return 'equity-empty';
  const span = spanOf(curve);
  if (span === 'equity-nan') return span;
  const { backtest, reproducibility } = readJson(join(folder, 'run_card.json'));
  const identity = [basename(folder), reproducibility?.strategy_hash, backtest?.codes];
  return { ...toKeptRow(['run_dir', 'strategy_hash', 'codes'], identity), ...span, ...metrics };
}
