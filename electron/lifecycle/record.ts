import { DAYS_A_YEAR, type Day } from '../../shared/days.ts';
import { mean } from '../returns/performance.ts';

/** Running statistics of one metric's readings, in a fixed amount of space. */
export interface TrackRecord {
  count: number;
  mean: number;
  /** Sum of squared deviations from the mean. */
  squares: number;
  /** Variance from successive differences, so that a change of level is not mistaken for noise. */
  noise: number;
  /** The newest values, oldest first. */
  recent: number[];
}

export const RECENT_READINGS = 5;

export function emptyRecord(): TrackRecord {
  return { count: 0, mean: 0, squares: 0, noise: 0, recent: [] };
}

export function keepRecent(values: number[], value: number): void {
  // Sliding five numbers by hand is several times faster than `shift`.
  if (values.length === RECENT_READINGS) {
    for (let at = 1; at < RECENT_READINGS; at++) values[at - 1] = values[at] as number;
  }
  values[Math.min(values.length, RECENT_READINGS - 1)] = value;
}

/** Adds a reading. One jump counts as no more than `largestNoise`, so an absurd value cannot hide later decay. */
export function extendRecord(record: TrackRecord, value: number, largestNoise = Infinity): void {
  const previous = record.recent.at(-1);
  if (previous !== undefined) {
    record.noise += (Math.min((value - previous) ** 2 / 2, largestNoise) - record.noise) / record.count;
  }
  const deviation = value - record.mean;
  record.count += 1;
  record.mean += deviation / record.count;
  record.squares += deviation * (value - record.mean);
  keepRecent(record.recent, value);
}

export function standardError({ noise, count }: TrackRecord): number {
  return Math.sqrt(noise / count);
}

export function recentMean({ recent }: TrackRecord): number | null {
  return recent.length > 0 ? mean(recent) : null;
}

/** Stands in for the infinite t of a constant series, which JSON cannot hold. */
const LARGEST_T = 999;

export function tStatistic({ count, mean: centre, squares }: TrackRecord): number {
  if (count < 2 || centre === 0) return 0;
  const t = centre / Math.sqrt(squares / (count - 1) / count);
  return Math.max(-LARGEST_T, Math.min(LARGEST_T, t));
}

/** The usual number of days between readings, from the latest gaps. The median ignores a missed period. */
export function usualGap(gaps: readonly Day[]): number {
  return gaps.toSorted((a, b) => a - b)[gaps.length >> 1] ?? Infinity;
}

export function readingsAYear(gaps: readonly Day[]): number {
  const gap = usualGap(gaps);
  return gap < 5 ? 252 : DAYS_A_YEAR / gap;
}
