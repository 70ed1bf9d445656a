import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toDate } from '../../shared/days.ts';
import { findDateOrder } from './date-order.ts';
import { parseDate } from './dates.ts';
import { parseNumber, plainNumber } from './numbers.ts';

test.each([
  ...[
    '2024-01-31',
    '2024/1/31',
    '2024.01.31',
    '20240131',
    '20240131.0',
    '2024年1月31日',
    '２０２４-０１-３１',
    '45322',
  ],
  ...['31 Jan 2024', '31-Jan-24', '31JAN2024', 'Wed, January 31st, 2024', '31.01.2024', '31/1/24 11:30 PM', '45322.75'],
  ...['2024-01-31T23:30:00-05:00', '2024-01-31 00:00:00+08:00', '20240131093500000', '202401310935', '20240131 093500'],
  ...['1706659200', '1706745599999', '1706659200000000', '1706659200000000000', '2024-01-31,三'],
])('%s is 31 January', (text) => {
  const { day, precision } = parseDate(text, 'dmy');
  expect([toDate(day), precision]).toEqual(['2024-01-31', 'daily']);
});

test.each([
  ...['202402', '2024-02', '2/2024', 'Feb 2024', 'Feb-24', '2024年2月', '2024M02'].map((text) => [
    text,
    '2024-02-29',
    'monthly',
  ]),
  ['2024Q1', '2024-03-31', 'quarterly'],
  ['2024', '2024-12-31', 'yearly'],
])('%s is a period that ends on %s', (text, end, frequency) => {
  const { day, precision } = parseDate(text, 'dmy');
  expect([toDate(day), precision]).toEqual([end, frequency]);
});

test.each([
  '2023-02-29',
  '2024-13-01',
  '20241301',
  '12.5',
  '',
  'May',
  '0001-01-01',
  '2024-01-02 25:00',
  '2024-01-02 x',
])('"%s" is no date', (text) => expect(parseDate(text, 'dmy')).toBeUndefined());

test('the shape of a series settles the order only where it is plain', () => {
  const firsts = Array.from({ length: 30 }, (_, n) => [(n % 12) + 1, 1, 2020 + Math.floor(n / 12)]);
  expect(findDateOrder(firsts.map((parts) => parts.join('/')))).toBe('mdy');
  expect(findDateOrder(firsts.map(([month, day, year]) => `${day}/${month}/${year}`))).toBe('dmy');
  expect(findDateOrder(firsts.slice(0, 12).map((parts) => parts.join('/')))).toBeUndefined();
  const days = Array.from({ length: 90 }, (_, n) =>
    toDate(19_800 + n)
      .slice(2)
      .split('-'),
  );
  expect(findDateOrder(days.map((parts) => parts.join('/')))).toBe('ymd');
  expect(findDateOrder(days.map((parts) => parts.toReversed().join('.')))).toBe('dmy');
});

test.each([
  ['$ 1,234.50', 1234.5],
  ['(1,234)', -1234],
  ['−2', -2],
  ['2-', -2],
  ['1.1%', 0.011],
  ['1.29M', 1_290_000],
  ['2.5亿', 2.5e8],
  ["1'234.5", 1234.5],
  ['1\u00a0234', 1234],
  ['1,23,456', 123_456],
  ['１２．５', 12.5],
  ['1.5E-3', 0.0015],
  ['12 USD', 12],
  ...['0x10', '1,5', '1 2', '1.2.3', '(1', '1e999', '--1', 'about 3'].map((text) => [text, undefined]),
])('%s is %s', (text, value) => expect(parseNumber(text, 'point')).toBe(value));

test('the fast path agrees with the language to the last bit', async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^-?\d{1,12}(\.\d{0,12})?$/), (text) => Object.is(plainNumber(text), Number(text))),
  );
});

test('a number written for any of several countries reads back', async () => {
  const country = fc.constantFrom(
    ['en-US', 'point'],
    ['en-IN', 'point'],
    ['de-CH', 'point'],
    ['de-DE', 'comma'],
    ['sv', 'comma'],
  );
  await fc.assert(
    fc.property(
      fc.integer(),
      country,
      (cents, [locale, mark]) => parseNumber((cents / 100).toLocaleString(locale), mark) === cents / 100,
    ),
  );
});
