import { expect, test } from 'vitest';
import { shippedSettings } from '../testing/histories.ts';
import { assess } from './assess.ts';
import { roundHalfEven } from './classic.ts';
import vectors from './fixtures/classic-vectors.json';
import { extendStreaks, moveByStreak, noStreaks } from './streaks.ts';
import { replay } from './walk.ts';

function judged(history, settings) {
  const terms = { type: 'factor', liveFrom: null, hurdle: 0, admissible: true, settings };
  const { tracker } = replay(
    history.map(({ ic_mean, sharpe }, n) => [7 * n, ic_mean, sharpe ?? null]),
    terms,
  );
  return assess(tracker, terms);
}
const ofIcs = (ics) =>
  judged(
    ics.map((ic_mean) => ({ ic_mean })),
    shippedSettings('classic'),
  );
const withoutNegativeZero = (metrics) => JSON.parse(JSON.stringify(metrics));

test('metrics and signals match Vibe-Trading outside the three mends', () => {
  const settings = shippedSettings('classic');
  const compared = { metrics: 0, signals: 0 };
  for (const { id, history, metrics, signal } of vectors.metric_cases) {
    const ics = history.map(({ ic_mean }) => ic_mean).filter((ic) => ic !== null);
    const isConstant = ics.length >= 3 && new Set(ics.slice(-5)).size === 1;
    if (isConstant || ics.slice(0, 5).reduce((sum, ic) => sum + ic, 0) < 0) continue;
    const found = judged(history, settings);
    expect(withoutNegativeZero(found.classic), id).toEqual(withoutNegativeZero(metrics));
    compared.metrics += 1;
    if (ics.length < 10 && metrics.ic_ratio !== null && metrics.ic_ratio < 0.7) continue;
    expect(found.signal, id).toBe(signal);
    compared.signals += 1;
  }
  expect(compared.metrics).toBeGreaterThan(240);
  expect(compared.signals).toBeGreaterThan(220);
});

test('transitions match Vibe-Trading, but for the way back from decayed', () => {
  const settings = shippedSettings('classic');
  for (const { id, status, signals, transition } of vectors.transition_cases) {
    const streaks = noStreaks();
    for (const signal of signals) extendStreaks(streaks, signal);
    const recovers = status === 'decayed' && streaks.healthy >= 3;
    expect(moveByStreak(status, streaks, settings) ?? null, id).toBe(recovers ? 'monitoring' : transition);
  }
});

test('the ratio is not graded while its windows overlap', () => {
  const falling = [0.3, 0.3, 0.3, 0.3, 0.05, 0.051, 0.052, 0.053, 0.054];
  expect(ofIcs(falling).signal).toBe('healthy');
  expect(ofIcs([...falling, 0.055])).toMatchObject({ signal: 'critical', cause: 'ic_ratio' });
});

test('a negative baseline goes by direction', () => {
  const ics = [0.05, 0.06, 0.04, 0.05, 0.06, 0.05, 0.04, 0.06, 0.05, 0.05];
  expect(ofIcs(ics.map((ic) => -ic))).toMatchObject({
    signal: 'healthy',
    classic: { rolling_ir: ofIcs(ics).classic.rolling_ir, ic_positive_ratio: 1 },
  });
});

test('a change of sign is named as one', () => {
  expect(ofIcs([...Array(5).fill(-0.01), ...Array(5).fill(0.05)]).cause).toBe('reversed');
});

test('a constant series has no IR', () => {
  expect(ofIcs([0.05, 0.05, 0.05])).toMatchObject({ signal: 'healthy', classic: { rolling_ir: null } });
});

test('rounding takes ties to even', () => {
  expect([0.03125, 0.09375, -0.03125, 0.00005].map((value) => roundHalfEven(value, 4))).toEqual([
    0.0312, 0.0938, -0.0312, 0.0001,
  ]);
});
