import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHORTFALLS, SIGNALS, STATUSES } from '../../shared/vocabulary.ts';
import { Engine } from '../engine/engine.ts';
import { sampleHome } from '../engine/home.ts';
import { workspace } from '../testing/workspace.ts';

test.each(['2030-01-01T12:00', '2031-06-15T23:00'])(
  'the sample made on %s has every state, signal and recommendation',
  async (now) => {
    const { call, engine, clock } = workspace(now);
    await call('sample.create');
    const sample = new Engine(sampleHome(engine.home));
    const ask = async (name) =>
      (await sample.call(name, {}, { actor: 'tester', language: 'en', now: () => clock.now })).value.artifacts;
    const [listed, scanned] = [await ask('registry.list'), await ask('scans.run')];
    sample.close();

    expect(new Set(listed.map(({ status }) => status))).toEqual(new Set(STATUSES));
    expect(new Set(scanned.map(({ signal }) => signal))).toEqual(new Set(SIGNALS));
    expect(scanned.map(({ cause }) => cause)).toEqual(expect.arrayContaining([...SHORTFALLS]));
    expect(new Set(scanned.flatMap(({ transitions }) => transitions.map(({ from, to }) => from + to))).size).toBe(7);
    expect((await call('registry.list')).artifacts).toEqual([]);
    await call('sample.remove');
    expect(existsSync(sample.home)).toBe(false);
  },
);
