// The schedule's vocabulary, and how jobs and runs are put to the user in the window and the terminal alike.
import type { Say } from './messages/index.ts';
import type { Job, Run, Timing } from './operations/schedule.ts';
import { IMPORT_KINDS } from './vocabulary.ts';

export const SOURCE_KINDS = ['prices', ...IMPORT_KINDS] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

export const SCAN_MODES = ['dry', 'apply', 'none'] as const;

/** The most pressing first. */
export const ALERT_KINDS = ['failed', 'applied', 'recommended', 'stale'] as const;

export const JOB_DEFAULTS = { universe: null, bench: true, scan: 'dry', desk: null } as const;

export const INTERVAL_UNITS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 } as const;
export type IntervalUnit = keyof typeof INTERVAL_UNITS;

export function needsUniverse(kind: SourceKind): boolean {
  return kind === 'prices' || kind === 'returns';
}

export function splitInterval(every: string): [count: number, unit: IntervalUnit] {
  return [Number(every.slice(0, -1)), every.slice(-1) as IntervalUnit];
}

export function localZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function describeTiming(timing: Timing, say: Say): string {
  if ('cron' in timing) return `${timing.cron} (${timing.zone})`;
  const [count, unit] = splitInterval(timing.every);
  return say(`job.every.${unit}`, { count });
}

export function describeWork({ sources, bench, scan, desk, universe }: Job, say: Say): string {
  const steps = [
    sources.length > 0 && say('job.work.read', { count: sources.length }),
    bench && say('job.step.bench'),
    scan !== 'none' && say(`job.scan.${scan}`),
    desk !== null && say('job.work.desk', { desk }),
  ];
  const work = steps.filter(Boolean).join(' → ') || say('job.work.nothing');
  return universe === null ? work : `${work} (${universe})`;
}

const MOST_FAILURES_TOLD = 3;

/** One line: what failed, or else what is new, or else how it ended. */
export function summarizeRun({ steps, alerts, outcome }: Run, say: Say): string {
  if (outcome === 'interrupted') return say('job.interrupted');
  const failures = steps.filter(({ ok }) => !ok).slice(0, MOST_FAILURES_TOLD);
  const telling = [failures, alerts].find(({ length }) => length > 0) ?? steps.slice(-1);
  return telling.map(({ text }) => text).join(' ');
}
