import { toDate } from '../shared/days.ts';
import { seededRandom } from '../shared/random.ts';
import type { Shelflife } from './app.ts';

/** Imports factors f0, f1... with weekly ICs up to last week. Every third loses its edge halfway. */
export function importHistory(app: Shelflife, artifacts: number, weeks: number, noise = 0.04) {
  const { normal } = seededRandom(7);
  const firstDay = Math.floor(Date.now() / 86_400_000) - 7 * weeks;
  const names = Array.from({ length: artifacts }, (_, index) => `f${index}`);
  const readings = names.flatMap((name, index) =>
    Array.from({ length: weeks }, (_, week) => {
      const edge = index % 3 === 0 && week >= weeks / 2 ? 0 : 0.04;
      return `${name},cn,${toDate(firstDay + 7 * week)},${(edge + noise * normal()).toFixed(5)}`;
    }),
  );
  app.cli(
    'import',
    'artifacts',
    app.file('artifacts.csv', ['name,universe,type', ...names.map((name) => `${name},cn,factor`)]),
  );
  app.cli('import', 'readings', app.file('readings.csv', ['name,universe,period_end,ic_mean', ...readings]));
}
