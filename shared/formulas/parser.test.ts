import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fault } from '../fault.ts';
import { detectDialect } from './dialects.ts';
import { constantOf } from './expression.ts';
import { bindFields } from './fields.ts';
import { parseFormula } from './parser.ts';

const tree = (text, dialect?) => parseFormula(text, dialect).expression;

function faultOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

test.each([
  ['a + b * c', 'a + (b * c)'],
  ['a - b - c', '(a - b) - c'],
  ['a / b * c', '(a / b) * c'],
  ['-a ^ b', '-(a ^ b)'],
  ['a ^ b ^ c', 'a ^ (b ^ c)'],
  ['a ^ -b * c', '(a ^ (-b)) * c'],
  ['a < b + c && d || e', '((a < (b + c)) && d) || e'],
  ['a > b & c < d', '(a > b) && (c < d)'],
  ['a ? b : c ? d : e', 'a ? b : (c ? d : e)'],
  ['a = b ? 0 : c - d', '(a == b) ? 0 : (c - d)'],
  ['Ts_Rank(CLOSE, 9.9)', 'ts_rank(close, 9)'],
  ['RANK（HIGH–LOW）./2.', 'rank(high - low) / 2'],
  ['Ref($close, 5) / Mean($close, 10 / 2)', 'delay(close, 5) / mean(close, 5)'],
  ['adv20', 'mean(volume, 20)'],
  ['RET', 'close / delay(close, 1) - 1'],
  ['Rank($close, 5)', 'ts_rank(close, 5)'],
  ['Max($close, 5)', 'ts_max(close, 5)'],
  ['Less($open, $close)', 'min(open, close)'],
  ['max(close, 5)', 'ts_max(close, 5)'],
  ['MAX(CLOSE, 0)', 'Greater($close, 0)'],
  ['WMA($close, 5)', 'decay_linear(close, 5)'],
])('%s means %s', (text, plain) => expect(tree(text)).toEqual(tree(plain)));

test('the same word can differ between dialects', () => {
  expect(tree('WMA(close, 5)', 'gtja').operator).toBe('geometricWeightMean');
  expect(tree('WMA(close, 5)', 'qlib').operator).toBe('linearMean');
  expect([tree('tr').field, tree('TR').operator]).toEqual(['tr', 'larger']);
  const texts = ['rank(close)', 'CORR(HIGH, LOW, 5)', 'Mean($close, 5)', 'Ref(close, 1)'];
  expect(texts.map(detectDialect)).toEqual(['alpha101', 'gtja', 'qlib', 'qlib']);
});

test.each([
  ['rank(close', 'formula_unclosed', '('],
  ['(a ? b) + 1', 'formula_unclosed', '?'],
  ['close +', 'formula_unfinished', ''],
  ['', 'formula_unfinished', ''],
  ['close open', 'formula_unexpected', 'open'],
  ['rank(close))', 'formula_unexpected', ')'],
  ['close; 1', 'formula_unexpected', ';'],
  ['1 + rnak(close)', 'formula_unknown_function', 'rnak'],
  ['constructor(close)', 'formula_unknown_function', 'constructor'],
  ['process.exit(1)', 'formula_unknown_function', 'process.exit'],
  ['1 + sum(close)', 'formula_arguments', 'sum'],
  ['rank(close, 5)', 'formula_arguments', 'rank'],
  ['sum(close, open + 1)', 'formula_number', 'open + 1'],
  ['sum(close, 0.9)', 'formula_number', '0.9'],
  ['sum(close, 1e9)', 'formula_number', '1e9'],
  ['Ref($close, 0)', 'formula_number', '0'],
  ['delay(close, -1)', 'formula_future', '-1'],
  ['Ref($close, 1 - 3)', 'formula_future', '1 - 3'],
  ['indneutralize(close, open)', 'formula_group', 'open'],
  ['abs(sequence)', 'formula_unexpected', 'sequence'],
  [`${'('.repeat(500)}1${')'.repeat(500)}`, 'formula_too_deep', '('],
])('points at the mistake in %j', (text, code, place) => {
  const { code: actual, values } = faultOf(() => parseFormula(text));
  expect([actual, text.slice(values.from, values.to)]).toEqual([code, place]);
});

test('refuses a formula past the limit of length', () => {
  expect(faultOf(() => parseFormula(`${'close + '.repeat(1000)}1`)).code).toBe('formula_too_long');
});

test('any text either parses or gets a fault that points inside it', async () => {
  const pieces = 'close ( ) , + - ^ ? : 2 . sum( rank( max( regbeta( sequence indneutralize( sector $ 价 😀'.split(' ');
  const text = fc.oneof(
    fc.string(),
    fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(' ')),
  );
  await fc.assert(
    fc.property(text, (formula) => {
      const { from = 0, to = 0 } = faultOf(() => parseFormula(formula))?.values ?? {};
      expect(0 <= from && from <= to && to <= formula.length).toBe(true);
    }),
    { numRuns: 2000 },
  );
});

test('arithmetic binds as it does on paper', async () => {
  const term = fc.tuple(
    fc.constantFrom('+', '-'),
    fc.nat(50),
    fc.constantFrom('*', '/'),
    fc.integer({ min: 1, max: 9 }),
  );
  await fc.assert(
    fc.property(fc.array(term, { minLength: 1 }), (terms) => {
      const sum = terms.reduce(
        (all, [sign, a, by, b]) => all + (sign === '-' ? -1 : 1) * (by === '*' ? a * b : a / b),
        0,
      );
      expect(constantOf(tree(terms.flat().join(' ')))).toBeCloseTo(sum, 9);
    }),
  );
});

test('fields are matched whatever their case, stood in for, or named as lacking', () => {
  const data = { fields: ['high', 'low', 'close', 'volume', 'P/E 比率'], hasSectors: false };
  const bind = (text) => bindFields(parseFormula(text), data);
  expect(bind('p_e_比率').expression.field).toBe('P/E 比率');
  expect(bind('AMOUNT')).toEqual({
    expression: tree('(high + low + close) / 3 * volume'),
    standIns: ['amount', 'vwap'],
  });
  expect(faultOf(() => bind('close - opne')).values).toMatchObject({ field: 'opne', from: 8, to: 12 });
  expect(faultOf(() => bind('log(cap)')).code).toBe('formula_needs_cap');
  expect(faultOf(() => bind('indneutralize(close)')).code).toBe('formula_needs_sectors');
});
