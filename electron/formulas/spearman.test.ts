import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { naiveRank, naiveSpearman, panelOf } from '../bench/testing/markets.ts';
import { RankedRow } from './spearman.ts';
import { formulaValues } from './testing/values.ts';

const anyValue = fc.oneof(
  fc.double({ noDefaultInfinity: true }),
  fc.constantFrom(0, -0, 1, Number.NaN, Number.MAX_VALUE, -Number.MAX_VALUE, Number.MIN_VALUE),
  fc.integer({ min: 0, max: 500 }).map((step) => 1 + step * Number.EPSILON),
);
/** Values that differ only in their last bits. */
const nearTie = fc
  .tuple(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -2, max: 2 }))
  .map(([step, bits]) => 0.1 * step * (1 + bits * Number.EPSILON));
const rows = (value) =>
  fc
    .integer({ min: 1, max: 150 })
    .chain((width) =>
      fc.array(fc.array(value, { minLength: width, maxLength: width }), { minLength: 4, maxLength: 4 }),
    );

test('ranks are exact at any scale, whatever the bar before looked like', async () => {
  await fc.assert(
    fc.property(fc.oneof(rows(anyValue), rows(nearTie)), (x) => {
      const expected = x.flatMap((row) => {
        const present = row.filter((value) => !Number.isNaN(value));
        return row.map((value) => (Number.isNaN(value) ? value : naiveRank(value, present) / present.length));
      });
      expect([...formulaValues(panelOf({ x }), 'rank(x)')]).toEqual(expected);
    }),
  );
});

test("the IC is Spearman's correlation over the symbols that have both values", async () => {
  const tied = fc.oneof(fc.integer({ min: 0, max: 3 }), fc.nat(1000), fc.constant(Number.NaN));
  await fc.assert(
    fc.property(fc.oneof(rows(tied), rows(fc.nat(40))), ([returns, ...factors]) => {
      const ranked = (row) => new RankedRow(row.length).set(Float64Array.from(row));
      const outcome = ranked(returns);
      for (const factor of [...factors, returns.map(() => 7)]) {
        const [actual, expected] = [outcome.correlationWith(ranked(factor)), naiveSpearman(factor, returns)];
        if (Number.isNaN(expected)) expect(actual).toBeNaN();
        else expect(actual).toBeCloseTo(expected, 12);
      }
    }),
  );
});
