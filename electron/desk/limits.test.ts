import { expect, test } from 'vitest';
import { breachesOf, mustExit, watch } from './limits.ts';
import { LOTS } from './market/rules.ts';

const OPEN = { bars: [], allowance: Infinity };
const buy = (symbol, quantity) => ({ symbol, side: 'buy', quantity, ceiling: 10 });
const sell = (symbol, quantity) => ({ symbol, side: 'sell', quantity, ceiling: null });

/** Every share is worth 10, and a symbol's sector is its first letter. */
const bookOf = (cash, held = {}, pending = []) => ({
  account: {
    cash: String(cash),
    positions: Object.entries(held).map(([symbol, quantity]) => ({ symbol, quantity, mark: 10 })),
  },
  pending,
  sectorOf: (symbol) => symbol[0],
  lotOf: () => LOTS.us,
  feesOn: () => 0,
});

test.each([
  ['stock', bookOf(80_000, { A1: 2000 }), 1000, OPEN],
  ['sector', bookOf(75_000, { A2: 2500 }, [buy('A3', 2000)]), 500, OPEN],
  ['cash_kept', bookOf(15_000, { B: 4000, C: 4500 }, [sell('B', 4000)]), 1000, OPEN],
  ['trade_risk', bookOf(100_000), 2857, OPEN],
  ['allowance', bookOf(100_000), 70, { bars: [], allowance: 700 }],
])('%s lets through exactly its room', (rule, book, room, stance) => {
  expect(breachesOf(buy('A1', room), book, stance)).toEqual([]);
  expect(breachesOf(buy('A1', room + 1), book, stance)).toEqual([{ rule, room }]);
});

test('cash behind an open buy is not free until it is cancelled', () => {
  expect(breachesOf(buy('B', 800), bookOf(10_000, {}, [buy('A', 800)]), undefined)).toEqual([
    { rule: 'cash', room: 200 },
  ]);
  expect(breachesOf(buy('B', 800), bookOf(10_000), undefined)).toEqual([]);
});

test('a lock stops buys and never a sale, and nothing is sold short or twice', () => {
  const locked = { bars: ['global_lock'], allowance: 0 };
  expect(breachesOf(buy('B', 1), bookOf(1e5), locked).map(({ rule }) => rule)).toEqual(['global_lock', 'allowance']);
  expect(breachesOf(sell('A', 100), bookOf(0, { A: 100 }), locked)).toEqual([]);
  expect(breachesOf(sell('A', 50), bookOf(0, { A: 100 }, [sell('A', 60)]), OPEN)).toEqual([
    { rule: 'shares', room: 40 },
  ]);
});

test('the stop is at a loss of exactly 7%', () => {
  expect([93.01, 93].map((mark) => mustExit({ mark, averagePrice: 100 }))).toEqual([false, true]);
});

function changesOver(equities, isFlat) {
  let guard = { peak: 100, reduceOnly: false, flatBars: 0 };
  return equities.map((equity) => {
    const watched = watch(guard, equity, isFlat);
    guard = watched.guard;
    return watched.change ?? '';
  });
}

test('reduce-only runs from 8% drawdown until it is back within 3%', () => {
  expect(changesOver([92.1, 92, 96.9, 97, 93], false)).toEqual(['', 'reduce_only', '', 'recovered', '']);
});

test('a flat account starts afresh after ten bars, and one with holdings does not', () => {
  expect(changesOver(new Array(12).fill(90), true).indexOf('restarted')).toBe(9);
  expect(changesOver(new Array(30).fill(90), false)).not.toContain('restarted');
});
