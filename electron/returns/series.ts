import type { Day } from '../../shared/days.ts';
import type { ReadingCounts } from '../../shared/reading.ts';
import type { Context } from '../engine/context.ts';
import { today, type Versioned } from '../registry/events.ts';
import { recordReadings } from '../registry/readings.ts';
import { type Store, sql } from '../store/store.ts';
import { type ReturnSeries, readingsFromReturns } from './readings.ts';

export function returnsOf(store: Store, key: number): ReturnSeries {
  const rows = sql<[Day, number]>(store, 'SELECT day, value FROM returns WHERE artifact = ? ORDER BY day')
    .raw()
    .all(key);
  return { days: rows.map(([day]) => day), values: rows.map(([, value]) => value) };
}

/** Adds returns to a strategy's series and brings its readings into line, inside a `write`. */
export function recordReturns(
  context: Context,
  artifact: Versioned,
  series: ReturnSeries,
  source: string,
): ReadingCounts {
  const { store } = context;
  const upsert = sql(store, 'INSERT OR REPLACE INTO returns (artifact, day, value) VALUES (?, ?, ?)');
  for (const [index, day] of series.days.entries()) upsert.run(artifact.key, day, series.values[index]);
  return recordReadings(context, artifact, readingsFromReturns(returnsOf(store, artifact.key), today(context)), source);
}
