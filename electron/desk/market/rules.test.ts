import Big from 'big.js';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillOn } from '../brokers/paper.ts';
import { boardOf, feesOf, LOTS, marketOf, priceBand, saleable, toTick, wholeLots } from './rules.ts';

const COSTS = { commission_bps: 2.5, slippage_bps: 5, volume_share: 0.1 };
const FREE = { lower: 0, upper: Infinity };
const session = (date, others = {}) => ({
  date,
  previousClose: 10,
  barsListed: 99,
  specialTreatment: false,
  ...others,
});
const limitBuy = (quantity, limit) => ({ side: 'buy', quantity, limit_price: limit, ceiling: limit });

test('a code tells its board, however the vendor writes it', () => {
  const codes = [
    '600519.SH',
    'sz.000001',
    'SZ300750',
    '301001',
    '688001',
    '689009.XSHG',
    '830799',
    '430047',
    '920002.BJ',
  ];
  expect(codes.map((code) => boardOf('cn', code)).join(' ')).toBe(
    'main main chinext chinext star star beijing beijing beijing',
  );
  expect([marketOf(codes), marketOf(['AAPL', 'BRK.B'])]).toEqual(['cn', 'us']);
});

test.each(['SH#688001', 'SHSE.688001', '688001_SH', '688001 CH Equity'])('%s trades by STAR rules', (symbol) => {
  expect(boardOf(marketOf([symbol]), symbol)).toBe('star');
});

test.each([
  ['main', session('2024-01-02'), [9, 11]],
  ['main', session('2024-01-02', { previousClose: 10.05 }), [9.05, 11.06]],
  ['main', session('2026-07-03', { specialTreatment: true }), [9.5, 10.5]],
  ['main', session('2026-07-06', { specialTreatment: true }), [9, 11]],
  ['main', session('2023-04-07', { barsListed: 1 }), [6.4, 14.4]],
  ['main', session('2023-04-10', { barsListed: 5 }), [0, Infinity]],
  ['chinext', session('2020-08-21'), [9, 11]],
  ['chinext', session('2020-08-24', { specialTreatment: true }), [8, 12]],
  ['star', session('2019-08-01', { barsListed: 5 }), [0, Infinity]],
  ['star', session('2019-08-01', { barsListed: 6 }), [8, 12]],
  ['beijing', session('2024-01-02', { barsListed: 2 }), [7, 13]],
  ['us', session('2024-01-02'), [0, Infinity]],
])('price limits on %s, %o', (board, day, [lower, upper]) => {
  expect(priceBand(board, day)).toEqual({ lower, upper });
});

test('an ST buy at 10.80 is refused before the limit widened, and taken after', () => {
  const outcomes = ['2026-07-03', '2026-07-06'].map((date) => {
    const bar = { date, open: 10.2, high: 10.4, low: 10, close: 10.3, volume: 1e6 };
    return fillOn(
      limitBuy(100, 10.8),
      bar,
      'main',
      priceBand('main', session(date, { specialTreatment: true })),
      COSTS,
    );
  });
  expect(outcomes).toMatchObject([{ ending: 'outside_band', rejected: true }, { fill: { quantity: 100 } }]);
});

test('lots: STAR takes 201 but not 100, and odd shares are sold in one order', () => {
  expect([100, 201].map((wanted) => wholeLots(LOTS.star, wanted))).toEqual([0, 201]);
  expect([50, 100, 120, 150, 250].map((wanted) => saleable(LOTS.main, wanted, 250))).toEqual([50, 100, 100, 150, 250]);
  expect([100, 150].map((wanted) => saleable(LOTS.star, wanted, 150))).toEqual([0, 150]);
});

test.each([
  ['main', 'sell', '2023-08-25', 15.1],
  ['main', 'sell', '2023-08-28', 10.1],
  ['main', 'buy', '2022-04-28', 5.2],
  ['beijing', 'buy', '2022-04-28', 5.25],
  ['us', 'sell', '2023-08-28', 2.5],
])('fees on 10,000 at %s, %s on %s', (board, side, date, fees) => {
  expect(feesOf(board, side, date, new Big(10_000), 2.5).toNumber()).toBe(fees);
});

test('rounding to a tick is not thrown by floating point', () => {
  expect([toTick('us', 1.1 * 3, 'up'), toTick('us', 0.12345, 'down'), toTick('main', 0.12345, 'up')]).toEqual([
    3.3, 0.1234, 0.13,
  ]);
});

test('a limit buy too large for the bar fills in part, and never above its limit', () => {
  const bar = { date: '2024-01-02', open: 20.14, high: 20.23, low: 20.05, close: 20.2, volume: 15_000 };
  expect(fillOn(limitBuy(3000, 20.15), bar, 'main', FREE, COSTS)).toMatchObject({
    fill: { quantity: 1500, price: 20.15 },
    ending: 'volume',
  });
});

test('nothing is bought while the price is locked up, or sold while it is locked down', () => {
  const at = (price) => ({ date: '2024-01-02', open: price, high: price, low: price, close: price, volume: 1e6 });
  const sale = { side: 'sell', quantity: 100, limit_price: null, ceiling: null };
  const end = (order, price) => fillOn(order, at(price), 'main', { lower: 9, upper: 11 }, COSTS).ending;
  expect([end(limitBuy(100, 11), 11), end(sale, 9), end(sale, 11)]).toEqual([
    'locked_at_limit',
    'locked_at_limit',
    undefined,
  ]);
});

test('a fill is within the bar, the limit and the volume cap', async () => {
  const price = fc.integer({ min: 5000, max: 15_000 }).map((mills) => mills / 1000);
  const order = fc.record({
    side: fc.constantFrom('buy', 'sell'),
    quantity: fc.integer({ min: 1, max: 1e5 }),
    limit: fc.option(price),
  });
  await fc.assert(
    fc.property(order, price, price, price, fc.nat(1e6), ({ side, quantity, limit }, open, a, b, volume) => {
      const bar = { date: '2024-01-02', open, low: Math.min(a, b), high: Math.max(a, b), close: a, volume };
      const ceiling = side === 'buy' ? (limit ?? 10.5) : null;
      const { fill, ending } = fillOn({ side, quantity, limit_price: limit, ceiling }, bar, 'us', FREE, COSTS);
      expect(ending === undefined).toBe(fill?.quantity === quantity);
      if (!fill) return;
      expect(fill.price).toBeGreaterThanOrEqual(Math.max(bar.low, side === 'sell' ? limit : 0));
      expect(fill.price).toBeLessThanOrEqual(Math.min(bar.high, ceiling ?? Infinity));
      expect(fill.quantity).toBeLessThanOrEqual(Math.min(quantity, volume / 10));
    }),
    { numRuns: 2000 },
  );
});
