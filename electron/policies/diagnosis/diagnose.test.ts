import { expect, test } from 'vitest';
import { toDate, toDay } from '../../../shared/days.ts';
import { seededRandom } from '../../../shared/random.ts';
import { deskSpace } from '../../desk/testing/desk.ts';
import { randomPanel, tickers } from '../../desk/testing/prices.ts';
import { noisy, registry, week } from '../../testing/histories.ts';
import { changeIn } from './change.ts';
import { shiftOfPeers } from './peers.ts';

const dying = (seed, sign = 1) => [...noisy(100, sign * 0.05, 0.02, seed), ...noisy(60, 0, 0.02, -seed)];
const steady = (seed) => noisy(160, 0.05, 0.02, seed);
const verdicts = ({ findings }) => Object.fromEntries(findings.map(({ suspect, verdict }) => [suspect, verdict]));

async function among(own, peer) {
  const space = registry();
  await space.feed('own', own);
  for (let n = 1; n <= 4; n++) await space.feed(`peer ${n}`, peer(10 * n, n % 2 ? 1 : -1));
  return space;
}

test('a signal that died alone is dated, and its peers are cleared', async () => {
  const diagnosis = await (await among(dying(1, -1), steady)).call('policies.diagnose', { artifact: 'own' });
  expect(verdicts(diagnosis)).toEqual({ signal: 'found', peers: 'not_found', coverage: 'unknown', costs: 'unknown' });
  expect(Math.abs(toDay(diagnosis.since) - toDay(week(100)))).toBeLessThanOrEqual(14);
  expect(diagnosis.findings[0]).toMatchObject({ before: expect.closeTo(0.05, 2), after: expect.closeTo(0, 1.7) });
});

test('peers that fell at the same time are found, whichever way they point', async () => {
  const space = await among(dying(1), dying);
  expect(verdicts(await space.call('policies.diagnose', { artifact: 'own' }))).toMatchObject({
    signal: 'found',
    peers: 'found',
  });
  const before = await space.call('policies.diagnose', { artifact: 'own', as_of: week(95) });
  expect(verdicts(before)).toMatchObject({ signal: 'not_found', peers: 'not_found' });
});

test('readings that turn empty are lost coverage, which is not told apart from a weaker signal', async () => {
  const space = await among(
    dying(1).map((ic, n) => (n >= 100 && n % 2 ? null : ic)),
    steady,
  );
  const diagnosis = await space.call('policies.diagnose', { artifact: 'own' });
  expect(diagnosis.findings[2]).toMatchObject({ verdict: 'found', before: 1, after: expect.closeTo(0.5, 1) });
  expect(diagnosis.summary).toContain('cannot be told apart');
});

test('a short record is too early to diagnose', async () => {
  const space = registry();
  await space.feed('own', noisy(14, 0.05));
  expect(await space.call('policies.diagnose', { artifact: 'own' })).toMatchObject({ since: null, findings: [] });
});

test('searching for the date finds a fall in about one steady record in twenty, at most', () => {
  const alarms = Array.from(
    { length: 2000 },
    (_, seed) =>
      changeIn(
        noisy(150, 0.03, 0.05, seed).map((ic, day) => [day, ic]),
        19,
      ).isClear,
  );
  expect(alarms.filter(Boolean).length / 2000).toBeLessThan(0.055);
});

test('peers that are pure noise show no fall, although each is read in its own direction', () => {
  const peers = Array.from({ length: 500 }, (_, seed) => noisy(40, 0, 0.05, seed).map((ic, day) => [day, ic, null]));
  const { before, t } = shiftOfPeers(peers, 'ic_mean', [...Array(40).keys()], 20);
  expect(Math.abs(before)).toBeLessThan(0.002);
  expect(Math.abs(t)).toBeLessThan(2.5);
});

/** Benches the field `score` on 30 symbols over 400 days. */
async function benched(score) {
  const space = registry();
  const { normal } = seededRandom(1);
  const closes = Array(30).fill(100);
  const rows = Array.from({ length: 400 }, (_, bar) =>
    closes.map((_, symbol) => {
      closes[symbol] *= 1 + 0.01 * normal();
      return `${toDate(toDay('2022-01-03') + bar)},S${symbol},${closes[symbol]},${score(bar, symbol, normal)}`;
    }),
  );
  const path = space.file('prices.csv', ['date,symbol,close,score', ...rows.flat()]);
  await space.call('datasets.import', { path, universe: 'u' });
  await space.call('bench.register', { universe: 'u', name: 'own', formula: 'score' });
  return space.call('policies.diagnose', { artifact: 'own' });
}

test("a formula's lost symbols and added turnover are each found, and only where they happened", async () => {
  const calm = (symbol, normal) => symbol + normal();
  const thinned = await benched((bar, symbol, normal) => (bar > 250 && symbol % 2 ? '' : calm(symbol, normal)));
  expect(verdicts(thinned)).toMatchObject({ coverage: 'found', costs: 'not_found' });
  expect(thinned.findings[2]).toMatchObject({ before: expect.closeTo(30, 0), after: expect.closeTo(15, 0) });

  const restless = await benched((bar, symbol, normal) => (bar > 250 ? normal() : calm(symbol, normal)));
  expect(verdicts(restless)).toMatchObject({ coverage: 'not_found', costs: 'found' });
  // Random ranks keep a fifth of each side, so 80% of four times the capital is traded each day, at 10 bp.
  expect(restless.findings[3].after / 365 / 0.001).toBeCloseTo(3.2, 0.7);
});

test("a desk's strategy is shown the fees that it really paid", async () => {
  const space = deskSpace(randomPanel(tickers(8), 420, 1));
  const { artifact, fills, equity } = await space.run();
  const { findings, series } = await space.call('policies.diagnose', { artifact });
  const [from, to] = [toDate(series[0].day), toDate(series[10].day)];
  const days = equity.filter(({ date }) => date > from && date <= to);
  const fees = fills.filter(({ date }) => date > from && date <= to).reduce((sum, fill) => sum + fill.fees, 0);
  expect(findings[3].text).toContain(`Its desk traded`);
  expect(findings[3].before / ((252 * fees) / days.reduce((sum, day) => sum + day.equity, 0))).toBeCloseTo(1, 0.7);
});
