import { type Day, periodEnd } from '../../shared/days.ts';
import { Fault } from '../../shared/fault.ts';
import type { ReadingCounts } from '../../shared/reading.ts';
import type { Context } from '../engine/context.ts';
import { today, type Versioned } from '../registry/events.ts';
import { recordReadings } from '../registry/readings.ts';
import { insertRows, type Store, sql } from '../store/store.ts';
import { cadenceOf } from './performance.ts';
import { type ReturnSeries, readingsFromReturns } from './readings.ts';

/** Fewer dates than this say little about how often a series is observed. */
const TELLING_DAYS = 4;

export function returnsOf(store: Store, key: number): ReturnSeries {
  const rows = sql<[Day, number]>(store, 'SELECT day, value FROM returns WHERE artifact = ? ORDER BY day')
    .raw()
    .all(key);
  return { days: rows.map(([day]) => day), values: rows.map(([, value]) => value) };
}

/** Clears the stored returns of the periods that new ones cover, since another file may date the same month otherwise. */
function makeRoom({ store, say }: Context, { key, name }: Versioned & { name: string }, days: Day[]): void {
  const stored = returnsOf(store, key).days;
  if (stored.length < 2) return;
  const { frequency } = cadenceOf(stored);
  const given = cadenceOf(days).frequency;
  if (Math.min(stored.length, days.length) >= TELLING_DAYS && given !== frequency) {
    throw new Fault('returns_frequency', {
      name,
      stored: say(`frequency.${frequency}`),
      given: say(`frequency.${given}`),
    });
  }
  const covered = new Set(days.map((day) => periodEnd(day, frequency)));
  const remove = sql(store, 'DELETE FROM returns WHERE artifact = ? AND day = ?');
  for (const day of stored) if (covered.has(periodEnd(day, frequency))) remove.run(key, day);
}

/** Adds returns to a strategy's series and brings its readings into line, inside a `write`. */
export function recordReturns(
  context: Context,
  artifact: Versioned & { name: string },
  series: ReturnSeries,
  source: string,
): ReadingCounts {
  const { store } = context;
  makeRoom(context, artifact, series.days);
  const values = series.days.flatMap((day, index) => [artifact.key, day, series.values[index]]);
  insertRows(store, (rows) => `INSERT OR REPLACE INTO returns (artifact, day, value) VALUES ${rows}`, 3, values);
  return recordReadings(context, artifact, readingsFromReturns(returnsOf(store, artifact.key), today(context)), source);
}
