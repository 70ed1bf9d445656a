// A cursor is how far scans have come through an artifact's readings.
import type { Day } from '../../shared/days.ts';
import type { Tracker } from '../lifecycle/tracker.ts';
import { type Store, sql } from '../store/store.ts';

export function restartCursor(store: Store, key: number): void {
  sql(
    store,
    `INSERT INTO cursors (artifact) VALUES (?) ON CONFLICT DO UPDATE SET judged_through = NULL, last_day = NULL,
       readings = 0, revised = 0, checkpoint = NULL, changes = changes + 1`,
  ).run(key);
}

/** Has the next scan look again at readings that were already judged. */
export function reconsider(store: Store, key: number): void {
  sql(
    store,
    'UPDATE cursors SET revised = judged_through IS NOT NULL, checkpoint = NULL, changes = changes + 1 WHERE artifact = ?',
  ).run(key);
}

/** Notes that readings changed, the earliest on `firstDay`, and that there are `more` of them now. */
export function noteReadings(store: Store, key: number, firstDay: Day, more: number): void {
  const revisesJudged = sql<number | null>(
    store,
    `UPDATE cursors SET readings = readings + @more, changes = changes + 1,
       last_day = (SELECT max(day) FROM readings WHERE artifact = @key)
     WHERE artifact = @key RETURNING judged_through >= @firstDay`,
  )
    .pluck()
    .get({ key, firstDay, more });
  if (revisesJudged) reconsider(store, key);
}

/** Counts every reading through a day as judged. Without a checkpoint, the next scan rebuilds one from the record. */
export function advanceCursor(
  store: Store,
  key: number,
  through: Day | null,
  checkpoint?: { tracker: Tracker; policy: number },
): void {
  sql(
    store,
    `UPDATE cursors SET judged_through = ?, revised = 0, changes = changes + 1, checkpoint = ?, checkpoint_policy = ?
     WHERE artifact = ?`,
  ).run(through, checkpoint && JSON.stringify(checkpoint.tracker), checkpoint?.policy, key);
}

/** The last reading that a decision made on `day` comes after. */
export function lastReadingBy(store: Store, key: number, day: Day): Day | null {
  return sql<Day | null>(
    store,
    `SELECT max(day) FROM readings
     WHERE artifact = @key AND day <= (SELECT max(@day, coalesce(judged_through, @day)) FROM cursors WHERE artifact = @key)`,
  )
    .pluck()
    .get({ key, day }) as Day | null;
}
