import type { Assessment } from '../../shared/assessment.ts';
import { type Day, toDate } from '../../shared/days.ts';
import { CLASSIC_MINIMUM, CLASSIC_WINDOW, classicMetricsOf } from './classic.ts';
import { recentMean, tStatistic, usualGap } from './record.ts';
import { streakProgress } from './streaks.ts';
import { admissionHurdle, baselineMean, NO_METRIC, type Terms, type Tracker, type Verdict } from './tracker.ts';

/** Daily readings stop for weekends and holidays without being overdue. */
const SHORTEST_PATIENCE_DAYS = 10;

/** The signal on a given day. With no day, it is as of the last reading, and so never stale. */
export function verdictOn(tracker: Tracker, asOf?: Day): Verdict {
  const { lastUsableDay, emptyRun, verdict } = tracker;
  // The classic rule reads past empty readings, so it is believed until more than a window of them has gone by.
  const emptiesAllowed = tracker.classic && lastUsableDay !== null ? CLASSIC_WINDOW : 0;
  if (emptyRun > emptiesAllowed) return NO_METRIC;
  if (asOf === undefined || lastUsableDay === null || verdict.signal === 'insufficient_data') return verdict;
  // Two extra days, because two months can be longer than twice the usual month.
  const patience = Math.max(2 * usualGap(tracker.gaps) + 2, SHORTEST_PATIENCE_DAYS);
  if (asOf - lastUsableDay <= patience) return verdict;
  return emptyRun > 0 ? NO_METRIC : { signal: 'insufficient_data', cause: 'stale' };
}

export function assess(tracker: Tracker, terms: Terms, asOf?: Day): Assessment {
  const { settings } = terms;
  const { record, metric, lastUsableDay } = tracker;
  return {
    ...verdictOn(tracker, asOf),
    metric,
    usable_readings: record.count,
    needed_readings: tracker.classic ? CLASSIC_MINIMUM : settings.min_readings,
    last_period: lastUsableDay === null ? null : toDate(lastUsableDay),
    baseline_mean: baselineMean(tracker),
    record_mean: record.count > 0 ? record.mean : null,
    recent_mean: recentMean(record),
    t_stat: record.count > 1 ? tStatistic(record) : null,
    t_hurdle: admissionHurdle(tracker, terms),
    useful_edge: metric && settings.useful_edge[metric],
    evidence: tracker.weighed,
    classic: tracker.classic && classicMetricsOf(tracker.classic),
    streaks: streakProgress(tracker.status, tracker.streaks, settings),
  };
}
