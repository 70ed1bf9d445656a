// The classic policy: Vibe-Trading's seven metrics and fixed floors, over the whole history, with three mends.
import type { ClassicMetrics } from '../../shared/assessment.ts';
import type { ClassicSettings } from '../../shared/policy.ts';
import { CLASSIC_GRADED, type ClassicGraded, GRADES, type Grade } from '../../shared/vocabulary.ts';
import { mean } from '../returns/performance.ts';
import { keepRecent, RECENT_READINGS } from './record.ts';

interface Windows {
  count: number;
  positives: number;
  negatives: number;
  first: number[];
  last: number[];
}

export interface ClassicHistory {
  ic: Windows;
  sharpe: Windows;
}

export const CLASSIC_WINDOW = RECENT_READINGS;
export const CLASSIC_MINIMUM = 3;

export function emptyClassicHistory(): ClassicHistory {
  const windows = (): Windows => ({ count: 0, positives: 0, negatives: 0, first: [], last: [] });
  return { ic: windows(), sharpe: windows() };
}

export function extendWindows(windows: Windows, value: number | null): void {
  if (value === null) return;
  windows.count += 1;
  if (value > 0) windows.positives += 1;
  if (value < 0) windows.negatives += 1;
  if (windows.first.length < CLASSIC_WINDOW) windows.first.push(value);
  keepRecent(windows.last, value);
}

/** Rounds the exact binary value with ties to even, as Python does; `toFixed` rounds ties away from zero. */
export function roundHalfEven(value: number, decimals: number): number {
  const scale = 10 ** decimals;
  const scaled = value * scale;
  const below = Math.floor(scaled);
  if (scaled - below !== 0.5) return Math.round(scaled) / scale;
  // The product may have been rounded onto the tie. A true tie is a multiple of 2^-(decimals + 1).
  if (!Number.isInteger(value * 2 ** (decimals + 1))) return Number(value.toFixed(decimals));
  return (below % 2 === 0 ? below : below + 1) / scale;
}

function informationRatio(values: readonly number[]): number | null {
  if (values.every((value) => value === values[0])) return null;
  const centre = mean(values);
  return centre / Math.sqrt(values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - 1));
}

export function classicMetricsOf({ ic, sharpe }: ClassicHistory): ClassicMetrics {
  const hasIc = ic.count >= CLASSIC_MINIMUM;
  const hasSharpe = sharpe.count >= CLASSIC_MINIMUM;
  const baseline = mean(ic.first);
  const rolling = mean(ic.last);
  const direction = baseline < 0 ? -1 : 1;
  const ir = hasIc ? informationRatio(ic.last) : null;
  return {
    baseline_ic_mean: hasIc ? roundHalfEven(baseline, 6) : null,
    rolling_ic_mean: hasIc ? roundHalfEven(rolling, 6) : null,
    ic_ratio: hasIc && baseline !== 0 ? roundHalfEven(rolling / baseline, 4) : null,
    rolling_ir: ir === null ? null : roundHalfEven(direction * ir, 4),
    ic_positive_ratio: hasIc ? roundHalfEven((direction < 0 ? ic.negatives : ic.positives) / ic.count, 4) : null,
    rolling_sharpe: hasSharpe ? roundHalfEven(mean(sharpe.last), 6) : null,
    baseline_sharpe: hasSharpe ? roundHalfEven(mean(sharpe.first), 6) : null,
  };
}

/** The worst grade and the metric that earned it, or null when no metric can be graded. */
export function gradeClassic(
  metrics: ClassicMetrics,
  history: ClassicHistory,
  { floors }: ClassicSettings,
): { grade: Grade; metric: ClassicGraded } | null {
  const windowsOverlap = history.ic.count < 2 * CLASSIC_WINDOW;
  let worst: { rank: number; metric: ClassicGraded } | null = null;
  for (const metric of CLASSIC_GRADED) {
    const value = metrics[metric];
    if (value === null || (metric === 'ic_ratio' && windowsOverlap)) continue;
    const levels = floors[metric];
    const rank = Number(value < levels[0]) + Number(value < levels[1]) + Number(value < levels[2]);
    if (!worst || rank > worst.rank) worst = { rank, metric };
  }
  return worst && { grade: GRADES[worst.rank] as Grade, metric: worst.metric };
}
