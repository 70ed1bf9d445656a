// Which signals make up each reading.

import { type Day, periodEnd, weekday } from '../../shared/days.ts';
import type { Period } from '../../shared/formulas/names.ts';
import type { Timing } from '../../shared/operations/bench.ts';
import type { Frequency } from '../../shared/vocabulary.ts';

export interface Calendar {
  days: Int32Array;
  frequency: Frequency;
}

export interface ReadingSpan {
  /** The period's last day. Every return in the reading had ended by then. */
  day: Day;
  /** The bars of its signals, with `to` the one after the last. */
  from: number;
  to: number;
}

const BARS_A_WEEK: Partial<Record<Frequency, number>> = { daily: 5, weekly: 1 };

export function defaultPeriod(frequency: Frequency, horizon: number): Period {
  return horizon <= (BARS_A_WEEK[frequency] ?? 0) ? 'weekly' : 'monthly';
}

/** The first day on which another bar could come. */
function nextBarDay({ days, frequency }: Calendar): Day {
  const last = days.at(-1)!;
  if (frequency === 'weekly') return last + 7;
  if (frequency !== 'daily') return periodEnd(last, frequency) + 1;
  const recent = days.filter((day) => day > last - 28);
  const weekdaysTraded = new Set([0, 1, 2, 3, 4, ...recent.map(weekday)]);
  let next = last + 1;
  while (!weekdaysTraded.has(weekday(next))) next++;
  return next;
}

/**
 * A signal belongs to the period in which its forward return ends. It is left out if that return began before the
 * last reading's returns had ended, so no two readings share a bar's move. An unfinished period has no reading.
 */
export function readingSpans(calendar: Calendar, period: Period, { lag, horizon }: Timing): ReadingSpan[] {
  const { days, frequency } = calendar;
  // A month's bar may bear its first day, so no reading is shorter than a bar.
  const length = frequency in BARS_A_WEEK ? period : frequency;
  const spans: ReadingSpan[] = [];
  let from = 0;
  for (let bar = 0; bar < days.length; bar++) {
    const day = periodEnd(days[bar]!, length);
    const isLastOfPeriod = (days[bar + 1] ?? nextBarDay(calendar)) > day;
    const to = bar - lag - horizon + 1;
    if (!isLastOfPeriod || to <= from) continue;
    spans.push({ day, from, to });
    from = bar - lag;
  }
  return spans;
}
