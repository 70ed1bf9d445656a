// Each fixture is a data folder as a release left it. Whatever changes later, it must open whole.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workspace } from '../testing/workspace.ts';

function storedIn(format) {
  const space = workspace();
  const files = unzipSync(readFileSync(join(import.meta.dirname, 'fixtures', `format-${format}.zip`)));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(space.engine.home, name)), { recursive: true });
    writeFileSync(join(space.engine.home, name), bytes);
  }
  return space;
}

test('format 1 ends with the same schema as a new store', () => {
  const schemaOf = ({ context }) => context.store.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();
  expect(schemaOf(storedIn(1))).toEqual(schemaOf(workspace()));
});

test('format 1 opens whole', async () => {
  const { call } = storedIn(1);
  expect(await call('backups.check')).toMatchObject({ ok: true });
  const { artifacts } = await call('registry.list');
  expect(artifacts.map(({ name, status, readings }) => [name, status, readings])).toEqual([
    ['factor 0', 'disabled', 100],
    ['factor 1', 'disabled', 100],
    ['carry', 'created', 3],
    ['reversal', 'created', 10],
    ['trial', 'created', 0],
  ]);
  const { events } = await call('registry.history', { artifact: 'factor 0' });
  expect(events.map(({ effective }) => effective)).toEqual([
    '2020-01-05',
    '2020-04-05',
    '2021-05-30',
    '2021-07-04',
    '2021-08-22',
  ]);
  expect(await call('registry.show', { artifact: 'factor 1' })).toMatchObject({
    artifact: { disabled_reason: '拥挤' },
    revisions: { length: 1 },
  });
  expect(await call('registry.show', { artifact: 'carry' })).toMatchObject({
    policy: { name: 'patient' },
    has_returns: true,
  });
  expect((await call('bench.eval', { universe: 'p', formula: '-returns' })).ic_mean).toBeCloseTo(0.0844985, 6);
  expect((await call('desk.orders', { desk: 'trial' })).orders).toMatchObject([{ symbol: 'S1', quantity: 3080 }]);
  expect((await call('skills.load', { name: 'notes' })).content).toContain('Second draft.');
  expect((await call('skills.history', { name: 'notes' })).versions).toHaveLength(2);
  expect((await call('schedule.list')).jobs).toMatchObject([{ name: 'nightly' }]);
});
