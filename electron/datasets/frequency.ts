import type { Frequency } from '../../shared/vocabulary.ts';

const LONGEST_STEP: [Frequency, number][] = [
  ['daily', 4],
  ['weekly', 15],
  ['monthly', 45],
  ['quarterly', 135],
];

/** Goes by the median step between rising days, which holidays and gaps do not move. */
export function frequencyOf(days: ArrayLike<number>): Frequency {
  const steps = Int32Array.from({ length: Math.max(0, days.length - 1) }, (_, at) => days[at + 1]! - days[at]!).sort();
  const median = steps[(steps.length - 1) >> 1] ?? 1;
  return LONGEST_STEP.find(([, longest]) => median <= longest)?.[0] ?? 'yearly';
}
