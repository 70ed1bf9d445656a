import { expect, test } from 'vitest';
import { workspace } from '../testing/workspace.ts';
import { addSampleMarket, SAMPLE_UNIVERSE } from './market.ts';

test('a scan finds the planted effects, and retires the one that stops', async () => {
  const { context, call } = workspace();
  await addSampleMarket(context);
  await call('scans.run', { apply: true });
  const { factors } = await call('bench.factors', { universe: SAMPLE_UNIVERSE });
  expect(Object.fromEntries(factors.map(({ name, status }) => [name, status]))).toMatchObject({
    momentum_12_1: 'active',
    high_volume_premium: 'active',
    reversal_1_week: expect.stringMatching(/decayed|disabled/),
    low_skewness: 'benching',
  });
});
