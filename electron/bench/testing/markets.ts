// Generated prices for the tests of formulas and the bench.
import { toDate, toDay } from '../../../shared/days.ts';
import { seededRandom } from '../../../shared/random.ts';

/** Weekdays from Monday 2020-01-06. */
export const weekdays = (count) =>
  Int32Array.from({ length: count }, (_, at) => toDay('2020-01-06') + at + 2 * Math.floor(at / 5));

/** Each field is given as its rows. */
export function panelOf(rowsByField, { days = undefined, sectors = undefined } = {}) {
  const rows = Object.values(rowsByField)[0];
  return {
    universe: 'test',
    version: 1,
    days: days ?? weekdays(rows.length),
    symbols: rows[0].map((_, at) => `S${String(at).padStart(4, '0')}`),
    sectors: sectors ?? rows[0].map(() => null),
    fields: Object.fromEntries(
      Object.entries(rowsByField).map(([name, each]) => [name, Float64Array.from(each.flat())]),
    ),
  };
}

/** A random walk. Each unit of the field `hint` adds `edge` to the return two bars later. */
export function randomMarket({ symbols = 30, bars = 120, seed = 1, edge = 0, gaps = 0, sectors = 0 } = {}) {
  const { normal, uniform } = seededRandom(seed);
  const names = ['open', 'high', 'low', 'close', 'volume', 'cap', 'hint', 'benchmark_open', 'benchmark_close'];
  const fields = Object.fromEntries(names.map((name) => [name, new Float64Array(bars * symbols)]));
  const closes = Array.from({ length: symbols }, () => 20 + 60 * uniform());
  let index = 1000;
  for (let bar = 0; bar < bars; bar++) {
    const benchmark_open = index;
    index *= Math.exp(0.01 * normal());
    for (let symbol = 0; symbol < symbols; symbol++) {
      const cell = bar * symbols + symbol;
      closes[symbol] *= Math.exp(0.02 * normal() + edge * (fields.hint[cell - 2 * symbols] || 0));
      const [close, open] = [closes[symbol], closes[symbol] * Math.exp(0.01 * normal())];
      const high = Math.max(open, close) * (1 + 0.01 * uniform());
      const low = Math.min(open, close) * (1 - 0.01 * uniform());
      const volume = Math.round(Math.exp(10 + normal()));
      const values = { open, high, low, close, volume, cap: close * (symbol + 1), hint: normal() };
      const isGap = uniform() < gaps;
      for (const name of names) {
        fields[name][cell] = isGap ? Number.NaN : { ...values, benchmark_open, benchmark_close: index }[name];
      }
    }
  }
  const sectorOf = (_, at) => (sectors ? `sector ${at % sectors}` : null);
  return { ...panelOf({ close: [closes] }), days: weekdays(bars), sectors: closes.map(sectorOf), fields };
}

export function barsOf(panel, from, to = panel.days.length) {
  const width = panel.symbols.length;
  const fields = Object.entries(panel.fields).map(([name, values]) => [name, values.slice(from * width, to * width)]);
  return { ...panel, days: panel.days.slice(from, to), fields: Object.fromEntries(fields) };
}

export const total = (values) => values.reduce((sum, value) => sum + value, 0);
export const average = (values) => total(values) / values.length;

export const naiveRank = (value, among) =>
  among.filter((other) => other < value).length + (among.filter((other) => other === value).length + 1) / 2;

export function naiveCovariance(x, y) {
  const [meanX, meanY] = [average(x), average(y)];
  return total(x.map((value, at) => (value - meanX) * (y[at] - meanY))) / (x.length - 1);
}

export const isConstant = (values) => values.every((value) => value === values[0]);

export function naiveCorrelation(x, y) {
  if (isConstant(x) || isConstant(y)) return Number.NaN;
  return naiveCovariance(x, y) / Math.sqrt(naiveCovariance(x, x) * naiveCovariance(y, y));
}

export function naiveSpearman(x, y) {
  const shared = [...x.keys()].filter((at) => !Number.isNaN(x[at] + y[at]));
  const ranks = (row) => shared.map((at) => row[at]).map((value, _, among) => naiveRank(value, among));
  return shared.length < 5 ? Number.NaN : naiveCorrelation(ranks(x), ranks(y));
}

/** As a price file in long form. */
export function priceLines({ days, symbols, sectors, fields }, names = ['open', 'high', 'low', 'close', 'volume']) {
  const hasSectors = sectors.some(Boolean);
  const lines = [['date', 'symbol', ...names, ...(hasSectors ? ['sector'] : [])].join()];
  for (const [bar, day] of days.entries()) {
    const date = toDate(day);
    for (const [at, symbol] of symbols.entries()) {
      const values = names.map((name) => Number(fields[name][bar * symbols.length + at].toFixed(4)));
      lines.push([date, symbol, ...values, ...(hasSectors ? [sectors[at]] : [])].join());
    }
  }
  return lines;
}
