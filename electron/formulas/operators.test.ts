import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { functionsOf } from '../../shared/formulas/dialects.ts';
import { MEANINGS } from '../../shared/formulas/functions.ts';
import { DIALECTS } from '../../shared/formulas/names.ts';
import {
  average,
  isConstant,
  naiveCorrelation,
  naiveCovariance,
  naiveRank,
  panelOf,
  total,
} from '../bench/testing/markets.ts';
import { formulaValues } from './testing/values.ts';

const SECTORS = ['a', 'b', 'a', null, 'a'];

// Few distinct values make ties and constant windows common.
const cell = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(0, 0.1, 0.1, 0.1, 2, -3) },
  { weight: 6, arbitrary: fc.integer({ min: -5000, max: 5000 }).map((value) => value / 100) },
  { weight: 1, arbitrary: fc.constant(Number.NaN) },
);
const grid = fc.array(fc.array(cell, { minLength: 5, maxLength: 5 }), { minLength: 18, maxLength: 18 });

const anyMissing = (values) => values.some(Number.isNaN);
const variance = (x) => (isConstant(x) ? 0 : naiveCovariance(x, x));
const bars = (x) => x.map((_, at) => at);
const slope = (y, x) => (isConstant(x) ? Number.NaN : naiveCovariance(x, y) / variance(x));
const residual = (y, x) => y.at(-1) - average(y) - slope(y, x) * (x.at(-1) - average(x));
const standardised = (x, order) => total(x.map((value) => ((value - average(x)) / Math.sqrt(variance(x))) ** order));
const weighted = (x, weightOf) => total(x.map((value, at) => value * weightOf(at))) / total(bars(x).map(weightOf));
function quantile(x, share) {
  const [sorted, place] = [x.toSorted((a, b) => a - b), share * (x.length - 1)];
  return sorted[Math.floor(place)] * (1 - (place % 1)) + sorted[Math.ceil(place)] * (place % 1);
}

// Each of these builds a naive version, which is given the two series up to a bar, and both rows on that bar.
const pointwise =
  (of) =>
  ({ x, y }) =>
    anyMissing([x.at(-1), y.at(-1)].slice(0, of.length)) ? Number.NaN : Number(of(x.at(-1), y.at(-1)));
const windowed =
  (of) =>
  ({ x, y, n }) => {
    const windows = [x.slice(-n), y.slice(-n)].slice(0, of.length);
    return x.length < n || windows.some(anyMissing) ? Number.NaN : of(...windows);
  };
const shifted =
  (of) =>
  ({ x, n }) =>
    of(x.at(-1), x.at(-1 - n) ?? Number.NaN);
const sectional =
  (of) =>
  ({ x, row }) =>
    Number.isNaN(x.at(-1)) ? Number.NaN : of(x.at(-1), present(row));
const recursive =
  (of) =>
  ({ x, n }) =>
    Number.isNaN(x.at(-1)) ? Number.NaN : of(present(x), n);
const present = (values) => values.filter((value) => !Number.isNaN(value));

// biome-ignore format: a table
const FUNCTIONS = {
  abs: ['(x)', pointwise((x) => Math.abs(x))],
  sign: ['(x)', pointwise((x) => Math.sign(x))],
  log: ['(x)', pointwise((x) => Math.log(x))],
  exp: ['(x)', pointwise((x) => Math.exp(x))],
  sqrt: ['(x)', pointwise((x) => Math.sqrt(x))],
  power: ['(x, y)', pointwise((x, y) => x ** y)],
  signedPower: ['(x, y)', pointwise((x, y) => (x < 0 ? -1 : 1) * Math.abs(x) ** y)],
  smaller: ['(x, y)', pointwise(Math.min)],
  larger: ['(x, y)', pointwise(Math.max)],
  min: ['(x, #)', windowed((x) => Math.min(...x))],
  max: ['(x, y)', pointwise(Math.max)],
  choose: ['(x, y, 7)', ({ x, y }) => (Number.isNaN(x.at(-1)) ? Number.NaN : x.at(-1) ? y.at(-1) : 7)],
  not: ['(x)', pointwise((x) => !x)],
  rank: ['(x)', sectional((x, row) => naiveRank(x, row) / row.length)],
  scale: ['(x, 3)', sectional((x, row) => (3 * x) / total(row.map(Math.abs)))],
  universeMean: ['(x)', sectional((_, row) => average(row))],
  zscore: ['(x)', sectional((x, row) => (x - average(row)) / Math.sqrt((variance(row) * (row.length - 1)) / row.length))],
  neutralize: ['(x, IndClass.sector)', ({ x, row, sector }) => x.at(-1) - average(present(row.filter((_, at) => sector && SECTORS[at] === sector)))],
  delay: ['(x, #)', shifted((_, then) => then)],
  ref: ['(x, #)', shifted((_, then) => then)],
  delta: ['(x, #)', shifted((now, then) => now - then)],
  refDelta: ['(x, #)', shifted((now, then) => now - then)],
  growth: ['(x, #)', shifted((now, then) => now / then - 1)],
  sum: ['(x, #)', windowed(total)],
  mean: ['(x, #)', windowed(average)],
  product: ['(x, #)', windowed((x) => x.reduce((a, b) => a * b))],
  lowest: ['(x, #)', windowed((x) => Math.min(...x))],
  highest: ['(x, #)', windowed((x) => Math.max(...x))],
  highestAt: ['(x, #)', windowed((x) => x.lastIndexOf(Math.max(...x)) + 1)],
  lowestAt: ['(x, #)', windowed((x) => x.lastIndexOf(Math.min(...x)) + 1)],
  sinceHighest: ['(x, #)', windowed((x) => x.toReversed().indexOf(Math.max(...x)))],
  sinceLowest: ['(x, #)', windowed((x) => x.toReversed().indexOf(Math.min(...x)))],
  rankInWindow: ['(x, #)', windowed((x) => naiveRank(x.at(-1), x) / x.length)],
  median: ['(x, #)', windowed((x) => quantile(x, 0.5))],
  quantile: ['(x, #, 0.8)', windowed((x) => quantile(x, 0.8))],
  deviation: ['(x, #)', windowed((x) => Math.sqrt(variance(x)))],
  variance: ['(x, #)', windowed(variance)],
  meanDeviation: ['(x, #)', windowed((x) => average(x.map((value) => Math.abs(value - average(x)))))],
  skew: ['(x, #)', windowed((x, n = x.length) => (n * standardised(x, 3)) / ((n - 1) * (n - 2))), 3],
  kurtosis: ['(x, #)', windowed((x, n = x.length) => ((n * (n + 1) * standardised(x, 4)) / (n - 1) - 3 * (n - 1) ** 2) / ((n - 2) * (n - 3))), 4],
  zscoreInWindow: ['(x, #)', windowed((x) => (x.at(-1) - average(x)) / Math.sqrt(variance(x)))],
  covariance: ['(x, y, #)', windowed(naiveCovariance)],
  correlation: ['(x, y, #)', windowed(naiveCorrelation)],
  regressionSlope: ['(x, y, #)', windowed(slope)],
  regressionResidual: ['(x, y, #)', windowed(residual)],
  trendSlope: ['(x, #)', windowed((x) => slope(x, bars(x)))],
  trendResidual: ['(x, #)', windowed((x) => residual(x, bars(x)))],
  trendFit: ['(x, #)', windowed((x) => naiveCorrelation(x, bars(x)) ** 2)],
  linearMean: ['(x, #)', windowed((x) => weighted(x, (at) => at + 1))],
  geometricWeightMean: ['(x, #)', windowed((x) => weighted(x, (at) => 0.9 ** -at))],
  smooth: ['(x, #, 2)', recursive((x, n) => x.reduce((level, value) => (2 * value + (n - 2) * level) / n))],
  exponentialMean: ['(x, #)', recursive((x, n) => weighted(x, (at) => (1 - 2 / (n + 1)) ** -at))],
  countPresent: ['(x, #)', ({ x, n }) => (x.length < n ? Number.NaN : present(x.slice(-n)).length + 0 * x.at(-1))],
  countTrue: ['(x, #)', windowed((x) => x.filter(Boolean).length)],
  sumWhere: ['(x, #, x > 0)', windowed((x) => total(x.filter((value) => value > 0)))],
};

const SYMBOLS = {
  'x + y': pointwise((x, y) => x + y),
  'x - y': pointwise((x, y) => x - y),
  'x * y': pointwise((x, y) => x * y),
  'x / y': pointwise((x, y) => x / y),
  'x ^ 5': pointwise((x) => x ** 5),
  'x ^ 0': pointwise((x) => x ** 0),
  'x ^ 0.5': pointwise((x) => x ** 0.5),
  'x < y': pointwise((x, y) => x < y),
  'x <= y': pointwise((x, y) => x <= y),
  'x > y': pointwise((x, y) => x > y),
  'x >= y': pointwise((x, y) => x >= y),
  'x == y': pointwise((x, y) => x === y),
  'x != y': pointwise((x, y) => x !== y),
  'x && y': pointwise((x, y) => x !== 0 && y !== 0),
  'x || y': pointwise((x, y) => x !== 0 || y !== 0),
  'regbeta(x, sequence(#))': windowed((x) => slope(x, bars(x))),
};

function agreesWithNaive(text, dialect, naive, least = 2) {
  const property = fc.property(grid, grid, fc.integer({ min: least, max: 7 }), (xRows, yRows, n) => {
    const panel = panelOf({ x: xRows, y: yRows }, { sectors: SECTORS });
    const values = formulaValues(panel, text.replace('#', n), dialect);
    for (const [cell, actual] of values.entries()) {
      const [bar, symbol] = [Math.floor(cell / 5), cell % 5];
      const [x, y] = [xRows, yRows].map((rows) => rows.slice(0, bar + 1).map((row) => row[symbol]));
      const expected = naive({ x, y, n, row: xRows[bar], sector: SECTORS[symbol] });
      const agrees = Number.isFinite(expected)
        ? Math.abs(actual - expected) <= 1e-9 * Math.max(1, Math.abs(expected))
        : Number.isNaN(actual);
      if (!agrees) expect.fail(`bar ${bar}, symbol ${symbol}: ${actual} instead of ${expected}`);
    }
  });
  return fc.assert(property, { numRuns: 60 });
}

describe('with gaps, ties and constants, equals a naive version', () => {
  const entries = DIALECTS.flatMap((dialect) => functionsOf(dialect).map((entry) => ({ ...entry, dialect })));
  test.each(Object.keys(MEANINGS))('%s', async (meaning) => {
    const { name, dialect } = entries.find((entry) => entry.meaning === meaning);
    const [call, naive, least] = FUNCTIONS[meaning];
    await agreesWithNaive(name + call, dialect, naive, least);
  });
  test.each(Object.entries(SYMBOLS))('%s', (text, naive) => agreesWithNaive(text, undefined, naive));
});

const ofOneSymbol = (text, x) => [...formulaValues(panelOf({ close: x.map((value) => [value]) }), text)];

test('a missing price is never filled, so both returns beside it are missing', () => {
  expect(ofOneSymbol('returns', [10, Number.NaN, 12, 15])).toEqual([Number.NaN, Number.NaN, Number.NaN, 0.25]);
});

test('the longest and the most nested formulas that are allowed can be computed', () => {
  const panel = panelOf({ x: [[1, 3]] });
  expect([...formulaValues(panel, `${'x+'.repeat(1999)}x`)]).toEqual([2000, 6000]);
  expect([...formulaValues(panel, `${'zscore('.repeat(99)}x${')'.repeat(99)}`)]).toEqual([-1, 1]);
});

test('windows that would not fit in memory are refused', () => {
  const panel = panelOf({ x: [Array(5000).fill(1)] });
  expect(() => formulaValues(panel, 'correlation(x, x, 10000)')).toThrow('formula_too_heavy');
});

test('a window of one bar works', () => {
  for (const name of ['sum', 'product', 'ts_min', 'decay_linear', 'ts_median']) {
    expect(ofOneSymbol(`${name}(close, 1.9)`, [3, Number.NaN, 5])).toEqual([3, Number.NaN, 5]);
  }
  expect(ofOneSymbol('ts_rank(close, 1) + ts_argmax(close, 1)', [3, 1])).toEqual([2, 2]);
});

test('an outlier leaves no trace once it is out of the window', () => {
  const calm = [1.1, 1.3, 1.2, 1.5, 1.4, 1.1, 1.7, 1.6];
  for (const text of ['sum(close, 3)', 'stddev(close, 3)', 'decay_linear(close, 3)', 'ts_skew(close, 3)']) {
    expect(ofOneSymbol(text, calm.with(1, 1e18)).slice(4)).toEqual(ofOneSymbol(text, calm).slice(4));
  }
});

test('a large level costs a deviation no precision', () => {
  expect(ofOneSymbol('stddev(close, 3)', [1e12 + 1, 1e12 + 2, 1e12 + 3, 1e12 + 4]).slice(2)).toEqual([1, 1]);
});

test('a constant stays constant through a mean, so its correlation is missing', () => {
  const values = ofOneSymbol('correlation(mean(close * 0 + 0.1, 7), close, 3)', [...Array(20).keys()]);
  expect(values.every(Number.isNaN)).toBe(true);
});

test('only members are ranked, and a new member brings its history', () => {
  const close = [
    [1, 2, 3],
    [2, 4, 9],
    [3, 8, 1],
  ];
  const member = [
    [1, 1, 0],
    [Number.NaN, 1, 1],
    [Number.NaN, Number.NaN, Number.NaN],
  ];
  const values = formulaValues(panelOf({ close, member }), 'rank(delta(close, 1))');
  expect([...values.slice(3)]).toEqual([Number.NaN, 0.5, 1, 2 / 3, 1, 1 / 3]);
});
