import { expect, test } from 'vitest';
import { toDate } from '../../shared/days.ts';
import { seededRandom } from '../../shared/random.ts';
import { deskSpace } from './testing/desk.ts';
import { dateAt, panelOf, tickers, weekdays } from './testing/prices.ts';

const SYMBOLS = tickers(12);
const LENGTH = 200;

/** Alike in price, so only the factor `quality` can prefer the later symbols. */
function space() {
  const closeAt = (row) => 100 + row / 10 - (row % 2) / 3;
  return deskSpace(
    panelOf(SYMBOLS, LENGTH, (symbol, row) => ({ close: closeAt(row), quality: SYMBOLS.indexOf(symbol) })),
  );
}

/** Registers a factor with a reading each day, and applies a scan. */
async function scanned({ call, file }, name, formula, icAt) {
  const { normal } = seededRandom(5);
  await call('registry.register', { type: 'factor', name, universe: 'u', formula });
  const readings = weekdays(LENGTH).map((day, row) => `${name},u,${toDate(day)},${icAt(row) + normal() / 100}`);
  await call('imports.run', {
    kind: 'readings',
    path: file('readings.csv', ['name,universe,period_end,ic_mean', ...readings]),
  });
  await call('scans.run', { apply: true });
  return (await call('registry.history', { artifact: name })).events;
}

test('a factor that decays in the middle of a run stops informing orders on that day', async () => {
  const desk = space();
  const events = await scanned(desk, 'quality', 'quality', (row) => (row < 100 ? 0.08 : -0.01));
  const since = (status) => events.find(({ to }) => to === status).effective;
  expect(since('decayed') > dateAt(100) && since('decayed') < dateAt(190)).toBe(true);

  const result = await desk.run({ shortlist: 2 });
  const informed = desk.journal(result, 'basis').filter(({ basis }) => basis.factors.length > 0);
  const days = result.equity.map(({ date }) => date);
  expect(informed.map(({ date }) => date)).toEqual(
    days.filter((date) => date >= since('active') && date < since('decayed')),
  );
  expect(informed.at(-1).basis.factors).toMatchObject([{ name: 'quality', version: 1, status: 'monitoring' }]);
  const buys = (await desk.orders(result)).filter(({ side }) => side === 'buy');
  expect(buys.map(({ symbol, date, reason }) => [symbol, date, reason.includes('factors')])).toEqual([
    ['S011', dateAt(25), true],
    ['S010', dateAt(25), true],
    ['S000', since('decayed'), false],
    ['S001', since('decayed'), false],
  ]);
});

test('a negative IC is used the other way round, and a formula that is only words is passed over', async () => {
  const desk = space();
  await scanned(desk, 'junk', '-quality', () => -0.08);
  await scanned(desk, 'words', 'book over market, roughly', () => 0.08);
  const result = await desk.run({ shortlist: 1 });
  expect(result.fills).toMatchObject([{ symbol: 'S011' }]);
  expect(desk.journal(result, 'report')[0].report.technical.evidence[0]).toEqual({
    metric: 'factor_score',
    value: 0.958,
  });
  expect(desk.journal(result, 'basis')[0].basis.factors.map(({ name }) => name)).toEqual(['junk']);
});

test('a daily desk drops a factor as soon as it is disabled, and a new formula has no past', async () => {
  const desk = space();
  await scanned(desk, 'quality', 'quality', () => 0.08);
  const usesIt = async (settings) => !(await desk.run(settings)).notices.includes('no_factor');
  expect(await usesIt({ kind: 'daily' })).toBe(true);
  await desk.call('registry.disable', { artifact: 'quality', reason: 'Crowded' });
  expect([await usesIt({ kind: 'daily' }), await usesIt({})]).toEqual([false, true]);
  await desk.call('registry.edit', { artifact: 'quality', changes: { formula: 'rank(quality)' } });
  expect(await usesIt({})).toBe(false);
});
