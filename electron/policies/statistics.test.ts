import tCdf from '@stdlib/stats-base-dists-t-cdf';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearestFall, criticalT } from './statistics.ts';

test('the critical t leaves 2.5% above it', () => {
  for (const freedom of [5, 11, 30, 1000]) expect(tCdf(criticalT(freedom), freedom)).toBeCloseTo(0.975, 3);
});

test('a step down is found where it is, at any level and scale, and a step up is no fall', async () => {
  const length = fc.integer({ min: 10, max: 60 });
  await fc.assert(
    fc.property(
      length,
      length,
      fc.integer({ min: -50, max: 50 }),
      fc.integer({ min: -4, max: 2 }),
      (before, after, level, power) => {
        const step = (by) => [...Array(before).fill(level), ...Array(after).fill(level + by * 10 ** power)];
        const fall = clearestFall(step(-1), 5, before + after - 5);
        expect(fall.at).toBe(before);
        expect(fall.chance).toBeLessThan(0.001);
        expect(clearestFall(step(1), 5, before + after - 5).chance).toBe(1);
      },
    ),
  );
});
