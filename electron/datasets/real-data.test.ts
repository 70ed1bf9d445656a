import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasRealData, realData, workspace } from '../testing/workspace.ts';
import { loadPanel } from './load.ts';

const samples = hasRealData ? JSON.parse(readFileSync(realData('samples/expected.json'), 'utf8')) : {};

describe.runIf(hasRealData)('real exports, with no options', () => {
  test.each(Object.keys(samples))('%s', async (name) => {
    const { call, refusal } = workspace();
    const expected = samples[name];
    const input = { path: realData(`samples/${name}`), universe: 'u' };
    if (/return/.test(expected.value ?? '')) {
      expect((await refusal('datasets.import', input)).code).toBe('prices_look_like_returns');
      return;
    }
    const report = await call('datasets.import', input);
    const { rows } = await call('datasets.rows', { universe: 'u' });
    const closes = rows
      .filter(([, symbol]) => report.symbols === 1 || symbol === expected.symbols[0])
      .map((row) => row[5]);
    const { rows: count, symbols, first_date: first, last_date: last, frequency = 'daily' } = expected;
    expect(report).toMatchObject({ rows: count, symbols: symbols.length, first, last });
    expect(closes.at(-1)).toBe(expected.last_close);
    if (/minute/.test(frequency)) expect(report.notes.join()).toMatch(/rolled up/);
    else {
      expect([closes[0], closes.length]).toEqual([expected.first_close, count]);
      expect((await call('datasets.list')).datasets[0].frequency).toBe(frequency);
    }
  });

  test.each([
    ['us_sp500_2013_2018', { symbols: 505, rows: 619_040, days: 1259 }, 51, 0],
    ['cn_star_2019_2026', { symbols: 101, rows: 133_572, first: '2019-07-22', last: '2026-02-11' }, 129, 100],
    ['cn_shenzhen_2024', { symbols: 62, rows: 14_996, first: '2024-01-02', last: '2024-12-31' }, 8, 62],
  ])('%s', async (name, expected, missing, sectors) => {
    const { call, context } = workspace();
    expect(await call('datasets.import', { path: realData(`panels/${name}`), universe: 'u' })).toMatchObject(expected);
    if (sectors) await call('datasets.import', { path: realData('panels/cn_industry.csv'), universe: 'u' });
    const { symbols, adjustment } = await call('datasets.inspect', { universe: 'u' });
    expect(symbols.reduce((total, symbol) => total + symbol.missing, 0)).toBe(missing);
    expect(loadPanel(context, 'u').sectors.filter(Boolean)).toHaveLength(sectors);
    expect(adjustment).not.toBe('additive');
  });
});
