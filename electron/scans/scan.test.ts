import { describe, expect, test } from 'vitest';
import { noisy, registry, week } from '../testing/histories.ts';

const GOOD = noisy(20, 0.05);

/** Feeds dead readings one at a time until the factor reaches a state. */
async function decline(space, name, status, policy) {
  for (let n = 0; (await space.states(name)).at(-1) !== status; n++) {
    expect(n).toBeLessThan(60);
    await space.feed(name, n === 0 ? GOOD : [n % 2 ? 0.005 : -0.005]);
    await space.apply({ policy });
  }
}

async function declined(status, policy = 'evidence') {
  const space = registry();
  await space.feed('a', []);
  await decline(space, 'a', status, policy);
  return space;
}

describe.each(['evidence', 'classic'])('under the %s policy', (policy) => {
  const signalOf = async (space, options = {}) => (await space.scan({ policy, ...options })).artifacts[0];

  test('scanning again with no new reading changes nothing', async () => {
    const space = await declined('monitoring', policy);
    for (let n = 0; n < 4; n++) expect((await space.apply({ policy })).transitions_applied).toBe(0);
    expect(await space.states('a')).toEqual(['benching', 'active', 'monitoring']);
  });

  test('the baseline does not slide', async () => {
    const space = registry();
    await space.feed('a', [...noisy(5, 0.1, 0.001), ...noisy(20, 0.01, 0.001)], { live_from: week(5) });
    const [{ signal }] = (await space.call('scans.replay', { policy })).artifacts;
    expect(['decayed', 'critical']).toContain(signal);
  });

  test('a slow fade is caught', async () => {
    const space = registry();
    await space.feed(
      'a',
      Array.from({ length: 120 }, (_, n) => 0.08 * 0.98 ** n),
    );
    expect((await signalOf(space)).transitions.map(({ to }) => to)).toContain('decayed');
  });

  test('empty readings after good ones are not healthy', async () => {
    const space = registry();
    await space.feed('a', [0.05, 0.06, 0.055, ...Array(10).fill(null)]);
    expect(await signalOf(space)).toMatchObject({ signal: 'insufficient_data', cause: 'no_metric' });
  });

  test('readings go stale two periods on', async () => {
    const space = registry();
    await space.feed('a', GOOD);
    expect((await signalOf(space, { as_of: week(21) })).signal).toBe('healthy');
    expect(await signalOf(space, { as_of: week(22) })).toMatchObject({ signal: 'insufficient_data', cause: 'stale' });
  });

  test('a steady IC near zero is no edge', async () => {
    const space = registry();
    await space.feed('a', noisy(30, 0.00001, 0.000001));
    expect(await signalOf(space)).toMatchObject({
      signal: 'warning',
      cause: 'no_edge',
      transitions: [{ to: 'benching' }],
    });
  });

  test('ten good readings admit a new artifact', async () => {
    const space = registry();
    await space.feed('a', GOOD.slice(0, 10));
    expect((await signalOf(space)).transitions).toEqual([
      { period_end: week(0), from: 'created', to: 'benching' },
      { period_end: week(9), from: 'benching', to: 'active' },
    ]);
  });

  test('a decayed artifact is still scanned, and can end disabled', async () => {
    const space = await declined('disabled', policy);
    expect(await space.states('a')).toEqual(['benching', 'active', 'monitoring', 'decayed', 'disabled']);
    expect((await space.scan({ policy })).summary.total_scanned).toBe(0);
  });
});

test('a decayed artifact can recover', async () => {
  const space = registry();
  await space.feed('a', noisy(40, 0.05, 0.04));
  await decline(space, 'a', 'decayed', 'evidence');
  await space.feed('a', noisy(20, 0.08));
  await space.apply();
  expect((await space.states('a')).slice(-3)).toEqual(['decayed', 'monitoring', 'active']);
});

test('a baseline of -0.01 followed by +0.05 is not critical', async () => {
  const space = registry();
  await space.feed('a', [...noisy(5, -0.01, 0.001), ...noisy(15, 0.05)]);
  expect((await space.scan()).artifacts[0].signal).toBe('healthy');
});

test('the scan, the list and the single view agree, however many artifacts there are', async () => {
  const space = registry();
  for (let n = 0; n < 150; n++)
    await space.feed(`a${n}`, [...noisy(15, 0.05, 0.02, n), ...noisy(15, (n % 5) / 100, 0.02, n + 999)]);
  const { artifacts, summary } = await space.scan();
  const listed = (await space.call('registry.list', { as_of: space.asOf() })).artifacts;
  expect(summary.total_scanned).toBe(150);
  expect(new Set(artifacts.map(({ signal }) => signal)).size).toBeGreaterThan(2);
  for (const [n, { id, signal }] of artifacts.entries()) {
    expect([listed[n].signal, (await space.show(id)).assessment.signal]).toEqual([signal, signal]);
  }
});

test('an absurd value is refused at the door, and an extreme one retires nothing', async () => {
  const space = registry();
  await space.feed('a', GOOD);
  const problem = await space.refusal('registry.record', {
    artifact: 'a',
    readings: [{ period_end: week(20), ic_mean: 1e308 }],
  });
  expect(problem.cause).toContain('ic_mean');
  await space.feed('a', [-1, ...GOOD]);
  await space.apply();
  expect(await space.states('a')).not.toContain('decayed');
  expect((await space.show('a')).artifact.status).toBe('active');
});

test('a scan that fails part way stores nothing', async () => {
  const space = registry();
  for (const name of ['a', 'b']) await space.feed(name, GOOD);
  space.context.store.exec(
    `CREATE TRIGGER fail BEFORE INSERT ON events WHEN new.artifact = 2 BEGIN SELECT raise(ABORT, 'no'); END`,
  );
  await space.refusal('scans.run', { apply: true });
  expect(await space.states('a')).toEqual([]);
});

test('enabling starts streaks afresh, and the reason for disabling is kept', async () => {
  const space = await declined('decayed');
  await space.call('registry.disable', { artifact: 'a', reason: 'Crowded' });
  expect(await space.call('registry.enable', { artifact: 'a', reason: 'Less so' })).toMatchObject({
    status: 'active',
    disabled_reason: 'Crowded',
  });
  await space.feed('a', [0]);
  expect((await space.apply()).transitions_applied).toBe(0);
  expect((await space.refusal('registry.enable', { artifact: 'a', reason: ' ' })).code).toBe('invalid_input');
});

test('a dry run stores nothing, and applying does what it showed', async () => {
  const space = registry();
  await space.feed('a', [...GOOD, ...noisy(12, 0)]);
  const preview = await space.scan();
  expect(await space.states('a')).toEqual([]);
  expect((await space.apply({ preview: preview.preview })).artifacts).toEqual(preview.artifacts);
  const { events } = await space.call('registry.history', { artifact: 'a' });
  expect(events.map(({ effective, from, to }) => ({ period_end: effective, from, to }))).toEqual(
    preview.artifacts[0].transitions,
  );
  expect(events[2]).toMatchObject({
    actor: 'tester',
    policy: 'evidence',
    policy_version: 1,
    evidence: { cause: 'edge_fading' },
  });
});

test('applying is refused once the data has changed', async () => {
  const space = registry();
  await space.feed('a', GOOD);
  const { preview, as_of } = await space.scan();
  await space.call('registry.record', { artifact: 'a', readings: [{ period_end: week(3), ic_mean: 0 }] });
  expect((await space.refusal('scans.run', { as_of, preview, apply: true })).code).toBe('preview_outdated');
});

test('transitions that were not chosen wait for the next scan', async () => {
  const space = registry();
  for (const name of ['a', 'b']) await space.feed(name, GOOD);
  await space.apply({ only: [(await space.show('a')).artifact.id] });
  expect((await space.scan()).artifacts.map(({ transitions }) => transitions.length)).toEqual([0, 2]);
});

test('a dismissed recommendation returns only with new readings', async () => {
  const space = await declined('active');
  await space.feed('a', noisy(8, 0));
  await space.call('scans.dismiss', { artifact: 'a', as_of: space.asOf(), reason: 'Feed fault' });
  expect((await space.scan()).artifacts[0]).toMatchObject({ current_status: 'active', transitions: [] });
  await space.feed('a', noisy(3, 0));
  expect((await space.scan()).artifacts[0].transitions).toEqual([
    { period_end: space.asOf(), from: 'active', to: 'monitoring' },
  ]);
});

test('a correction is kept as a revision and judged, and past events stand', async () => {
  const space = await declined('active');
  const before = await space.call('registry.history', { artifact: 'a' });
  const readings = [12, 13, 14, 15, 16, 17, 18, 19].map((n) => ({ period_end: week(n), ic_mean: -0.02 }));
  expect(await space.call('registry.record', { artifact: 'a', readings })).toEqual({
    added: 0,
    corrected: 8,
    unchanged: 0,
  });
  expect(await space.call('registry.record', { artifact: 'a', readings })).toEqual({
    added: 0,
    corrected: 0,
    unchanged: 8,
  });
  expect((await space.apply()).artifacts[0].transitions).toEqual([
    { period_end: week(19), from: 'active', to: 'monitoring' },
  ]);
  expect((await space.apply()).transitions_applied).toBe(0);
  expect((await space.show('a')).revisions.map(({ ic_mean }) => ic_mean)).toEqual(GOOD.slice(12));
  expect((await space.call('registry.history', { artifact: 'a' })).events.slice(0, 2)).toEqual(before.events);
});

test('a scan as of a date leaves later readings, and looking back recommends nothing', async () => {
  const space = registry();
  await space.feed('a', [...GOOD, ...noisy(12, 0)]);
  await space.apply({ as_of: week(19) });
  expect(await space.states('a')).toEqual(['benching', 'active']);
  await space.apply();
  expect((await space.call('registry.list', { as_of: week(19) })).artifacts[0]).toMatchObject({
    status: 'active',
    signal: 'healthy',
    readings: 20,
    recommended: null,
  });
});

test('replay writes nothing', async () => {
  const space = registry();
  await space.feed('a', [...GOOD, ...noisy(12, 0)]);
  const changes = () => space.context.store.prepare('SELECT total_changes()').pluck().get();
  const before = changes();
  expect((await space.call('scans.replay', { policy: 'evidence' })).artifacts[0].transitions[0]).toMatchObject({
    from: 'active',
    to: 'monitoring',
  });
  expect(changes()).toBe(before);
  expect((await space.refusal('scans.replay', { policy: 'other' })).remedy).toContain('classic, evidence');
});

test('a misspelt universe is refused, so that a script cannot take it for a clean scan', async () => {
  const space = registry();
  await space.feed('a', GOOD);
  for (const operation of ['scans.run', 'scans.replay']) {
    expect((await space.refusal(operation, { universe: 'uu', policy: 'evidence' })).cause).toContain('uu');
  }
});
