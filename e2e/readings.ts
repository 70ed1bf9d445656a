import { toDate, toDay } from '../shared/days.ts';
import { seededRandom } from '../shared/random.ts';

export const week = (n: number) => toDate(toDay('2020-01-05') + 7 * n);

export function artifactRows(count: number) {
  return ['name,universe,type', ...Array.from({ length: count }, (_, n) => `factor ${n},generated,factor`)];
}

/** Weekly ICs from week `first`. Every fifth factor loses its edge in week 60. */
export function readingRows(count: number, weeks: number, first = 0) {
  const { normal } = seededRandom(first);
  const dates = Array.from({ length: weeks }, (_, n) => week(first + n));
  const rows = ['name,universe,period_end,ic_mean'];
  for (let factor = 0; factor < count; factor++) {
    for (const [n, date] of dates.entries()) {
      const edge = factor % 5 === 0 && first + n >= 60 ? 0 : 0.05;
      rows.push(`factor ${factor},generated,${date},${(edge + 0.04 * normal()).toFixed(5)}`);
    }
  }
  return rows;
}
