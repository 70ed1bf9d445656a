import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { library, skillText } from './testing/library.ts';

const name = 'a';

function startWriter(home, actor, steps) {
  const script = join(import.meta.dirname, 'testing', 'writer.ts');
  const child = spawn(process.execPath, [script, home, actor, JSON.stringify(steps)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const acknowledged = [];
  child.stdout.on('data', (lines) => acknowledged.push(...String(lines).trim().split('\n').map(Number)));
  return { child, acknowledged, ended: once(child, 'close') };
}

test('processes that write at once lose nothing', async () => {
  const { call, engine, onDisk, actions } = library();
  await call('skills.save', { name, content: skillText(name, 'END') });
  const lines = (actor) => Array.from({ length: 25 }, (_, index) => `${actor}-${index}`);
  const actors = ['x', 'y', 'z'];
  const writers = actors.map((actor, index) =>
    startWriter(engine.home, actor, [
      ['skills.save', { name: `tips ${'+#%'[index]}`, content: actor }],
      ...lines(actor).map((line) => ['skills.patch', { name, find: 'END', replace: `${line}\nEND` }]),
    ]),
  );
  expect(await Promise.all(writers.map(({ ended }) => ended))).toEqual(actors.map(() => [0, null]));
  expect(
    onDisk('a/SKILL.md')
      .match(/^[xyz]-\d+$/gm)
      .sort(),
  ).toEqual(actors.flatMap(lines).sort());
  expect(await actions(name)).toEqual(['create', ...Array(75).fill('patch')]);
  expect((await call('skills.list', { query: 'tips--' })).skills).toHaveLength(3);
});

test('a process killed at any point leaves all or nothing, and whatever it acknowledged', async () => {
  const { call, put, engine, onDisk, context } = library();
  const files = ['SKILL.md', ...Array.from({ length: 8 }, (_, index) => `references/${index}.md`)];
  for (const text of ['one', 'two']) {
    put(Object.fromEntries(files.map((file) => [`a/${file}`, text])));
    await call('skills.open', { name });
  }
  const cycle = [
    ['skills.restore', { name, number: 1 }],
    ['skills.restore', { name, number: 2 }],
    ['skills.delete', { name }],
  ];
  let interrupted = 0;
  for (let round = 0; round < Number(process.env.KILLS ?? 10); round++) {
    const { child, acknowledged, ended } = startWriter(engine.home, 'doomed', Array(300).fill(cycle).flat());
    await once(child.stdout, 'data');
    await delay((round * 7) % 40);
    child.kill('SIGKILL');
    await ended;
    interrupted += context.store.prepare('SELECT count(*) FROM skill_journal').pluck().get();
    const { versions } = await call('skills.history', { name });
    const [{ number, action, note }] = versions;
    expect(number - acknowledged.at(-1)).toBeOneOf([0, 1]);
    expect(versions.filter((version) => version.action === 'outside')).toHaveLength(2);
    if (action === 'delete') expect((await call('skills.bin')).skills).toHaveLength(1);
    else expect(files.map((file) => onDisk(`a/${file}`))).toEqual(files.map(() => (note === '1' ? 'one' : 'two')));
  }
  expect(interrupted).toBeGreaterThan(0);
});
