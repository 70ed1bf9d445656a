import { expect, test } from 'vitest';
import { toDate, toDay } from '../../shared/days.ts';
import { differences } from '../../shared/policies/differences.ts';
import { withChanges } from '../../shared/policies/settings.ts';
import { seededRandom } from '../../shared/random.ts';
import { noisy, registry, shippedSettings, week } from '../testing/histories.ts';
import { outcomeOf, Tally } from './outcome.ts';

async function pool() {
  const space = registry();
  await space.feed('steady', noisy(200, 0.04, 0.02, 1));
  await space.feed('reversed', noisy(200, -0.04, 0.02, 2));
  await space.feed('dies', [...noisy(80, 0.04, 0.02, 3), ...noisy(120, 0, 0.02, 4)]);
  await space.feed('noise', noisy(200, 0, 0.02, 5), { live_from: week(40) });
  return space;
}

const dated = (changes) => changes.map(([day, to]) => [toDate(day), to]);
const moves = (transitions) => transitions.map(({ period_end, to }) => [period_end, to]);

test.each(['evidence', 'classic'])(
  'trying %s gives the states of its replay, or with admission of its scan',
  async (policy) => {
    const space = await pool();
    const settings = shippedSettings(policy);
    const tried = await space.call('policies.replay', { settings });
    const replayed = await space.call('scans.replay', { policy });
    expect(tried.artifacts.map(({ changes }) => dated(changes).slice(1))).toEqual(
      replayed.artifacts.map(({ transitions }) => moves(transitions)),
    );
    const admitted = await space.call('policies.replay', { settings, admission: true });
    const scanned = await space.scan({ policy });
    expect(admitted.artifacts.map(({ changes }) => dated(changes))).toEqual(
      scanned.artifacts.map(({ transitions }) => moves(transitions)),
    );
  },
);

test('a longer streak retires the same artifact later, and leaves the others alone', async () => {
  const { call } = await pool();
  const settings = withChanges(shippedSettings('evidence'), { to_decayed: 6 });
  const current = await call('policies.replay', { admission: true });
  const draft = await call('policies.replay', { admission: true, settings });
  const [only, ...others] = differences(current.artifacts, draft.artifacts);
  expect([only.name, others]).toEqual(['dies', []]);
  expect(only.differs_from).toBe(only.current.retired_on);
  expect(toDay(only.draft.retired_on) - toDay(only.current.retired_on)).toBe(4 * 7);
});

test('kept artifacts are measured in their own direction against the retired', async () => {
  const [outcome] = (await (await pool()).call('policies.replay', { admission: true })).outcomes;
  expect(outcome).toMatchObject({
    metric: 'ic_mean',
    verdict: 'helped',
    kept: expect.closeTo(0.04, 2),
    retired: expect.closeTo(0, 2),
  });
});

test('the readings that retire an artifact do not count in favour of retiring it', async () => {
  const space = registry();
  await space.feed('steady', Array(150).fill(0.04));
  await space.feed('dips', [...Array(30).fill(0.04), ...Array(40).fill(-0.04), ...Array(80).fill(0.04)]);
  const disabledOn = (await space.call('policies.replay')).artifacts[1].changes.find(([, to]) => to === 'decayed')[0];
  const lastBad = (disabledOn - toDay(week(0))) / 7;
  // From the very next reading it is better than ever.
  const readings = Array.from({ length: 149 - lastBad }, (_, n) => ({
    period_end: week(lastBad + 1 + n),
    ic_mean: 0.05,
  }));
  await space.call('registry.record', { artifact: 'dips', readings });
  const settings = withChanges(shippedSettings('evidence'), { back_to_monitoring: 1000 });
  const [outcome] = (await space.call('policies.replay', { settings })).outcomes;
  expect(outcome).toMatchObject({ verdict: 'hurt', gap: expect.closeTo(-0.01, 10) });
});

test('a replay sees a correction made since the last one', async () => {
  const space = registry();
  await space.feed('a', noisy(60, 0.05));
  const states = async () => (await space.call('policies.replay')).artifacts[0].changes.map(([, to]) => to);
  expect(await states()).toEqual(['active']);
  const readings = Array.from({ length: 30 }, (_, n) => ({ period_end: week(30 + n), ic_mean: 0 }));
  await space.call('registry.record', { artifact: 'a', readings });
  expect(await states()).toContain('disabled');
});

test('a good stretch for everything favours neither side, and a short record gets no verdict', () => {
  const tally = new Tally('monthly');
  for (let month = 0; month < 11; month++) {
    const [market, retired] = month < 5 ? [1, 1] : [0, 9];
    for (let one = 0; one < 10; one++) tally.add(15 + 31 * month, market, one >= retired);
  }
  expect(outcomeOf('sharpe', [tally])).toMatchObject({ gap: 0, months: 11, interval: null, verdict: 'too_early' });
});

test('the interval covers a true gap of nothing about 95 times in 100, though the retired move together', () => {
  const { normal } = seededRandom(3);
  const covered = Array.from({ length: 400 }, () => {
    const tally = new Tally('weekly');
    let style = 0;
    for (let period = 0; period < 200; period++) {
      style = 0.6 * style + normal();
      for (let one = 0; one < 12; one++) {
        const isKept = one > period / 40;
        tally.add(7 * period, normal() + (isKept ? 0 : style), isKept);
      }
    }
    return outcomeOf('sharpe', [tally]).verdict === 'unclear';
  });
  expect(covered.filter(Boolean).length / 400).toBeGreaterThan(0.92);
  expect(covered.filter(Boolean).length / 400).toBeLessThan(0.99);
});
