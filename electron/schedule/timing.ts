// When a job is due. Nothing here reads a clock.
import { Cron } from 'croner';
import { Fault } from '../../shared/fault.ts';
import type { Timing } from '../../shared/operations/schedule.ts';
import { INTERVAL_UNITS, splitInterval } from '../../shared/schedule.ts';

const SHORTEST_MS = 10 * INTERVAL_UNITS.s;
const LONGEST_MS = 366 * INTERVAL_UNITS.d;

function intervalOf(every: string): number {
  const [count, unit] = splitInterval(every);
  const interval = /^\d+[smhd]$/.test(every) ? count * INTERVAL_UNITS[unit] : 0;
  if (interval < SHORTEST_MS || interval > LONGEST_MS) throw new Fault('job_interval', { every });
  return interval;
}

function nextMatch(cron: string, zone: string, after: Date): Date {
  try {
    new Intl.DateTimeFormat('en', { timeZone: zone });
  } catch {
    throw new Fault('job_zone', { zone });
  }
  const options = { timezone: zone, mode: '5-part' } as const;
  // Croner would also take a date or a nickname.
  if (cron.split(/\s+/).length !== 5 || !Cron.validate(cron, options).valid) throw new Fault('job_cron', { cron });
  const next = new Cron(cron, options).nextRun(after);
  if (!next) throw new Fault('job_never', { cron });
  return next;
}

/** The first due time after `after`. An interval keeps in step with `anchor`, an earlier due time, so it never drifts. */
export function nextDue(timing: Timing, after: Date, anchor = after): Date {
  if ('cron' in timing) return nextMatch(timing.cron, timing.zone, after);
  const interval = intervalOf(timing.every);
  return new Date(anchor.getTime() + (Math.floor((after.getTime() - anchor.getTime()) / interval) + 1) * interval);
}

export function upcoming(timing: Timing, after: Date, count: number): Date[] {
  const times: Date[] = [];
  while (times.length < count) times.push(nextDue(timing, times.at(-1) ?? after));
  return times;
}
