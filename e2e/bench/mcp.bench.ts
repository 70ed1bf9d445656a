import { connect, serverCommand } from '../agent.ts';
import { measure, test } from './harness.ts';
import { writeLibrary, writeSkill } from './skill-files.ts';

for (const count of [100, 1000]) {
  const size = `${count.toLocaleString('en-US')} skills of 10 KB`;
  test(`skill tools with ${size}`, async ({ app }) => {
    writeLibrary(app, count);
    writeSkill(app, 'long', 200_000);
    app.cli('skills', 'list');
    const command = serverCommand(app, 'timer');
    const start = async () => (await connect(command)).client.close();
    await measure('Start the server and connect', 'MCP', size, start);
    await using agent = await connect(command);
    const time = (what, work) => measure(what, 'MCP', size, work, { runs: 7 });
    await time('List skills, every page', () => agent.pages('list_skills'));
    await time('Search skills', () => agent.call('list_skills', { query: 'token-skill-7.' }));
    await time('Load a page of a skill', () => agent.call('load_skill', { name: 'skill-7' }));
    await time('Load a 200 KB skill, every page', () => agent.pages('load_skill', { name: 'long' }));
    await time('Save a skill', (run) => agent.call('save_skill', { name: `new-${run}`, content: 'Text' }));
    await time('Patch a skill', () => agent.call('patch_skill', { name: 'skill-7', find: 'Rank', replace: 'Sort' }));
  });
}

for (const count of [1000, 10_000]) {
  const size = `${count.toLocaleString('en-US')} artifacts of 100 readings`;
  test(`registry tools with ${size}`, async ({ app }) => {
    const names = Array.from({ length: count }, (_, index) => `f${index}`);
    const weeks = Array.from({ length: 100 }, (_, week) =>
      new Date(Date.now() - (100 - week) * 7 * 864e5).toISOString().slice(0, 10),
    );
    const readings = names.flatMap((name, index) =>
      weeks.map((day, week) => `${name},us,${day},${(0.04 + 0.04 * Math.sin(index + week * week)).toFixed(4)}`),
    );
    app.cli(
      'import',
      'artifacts',
      app.file('a.csv', ['name,universe,type', ...names.map((name) => `${name},us,factor`)]),
    );
    app.cli('import', 'readings', app.file('r.csv', ['name,universe,period_end,ic_mean', ...readings]));
    await using agent = await connect(serverCommand(app, 'timer'));
    const time = (what, work, runs = 3) => measure(what, 'MCP', size, work, { runs });
    await time('Scan, dry', () => agent.call('sdm_decay_scan'));
    await time('Scan, applied', () => agent.call('sdm_decay_scan', { dry_run: false }), 1);
    await time('List artifacts, first page', () => agent.call('sdm_status', { action: 'list' }));
    await time("Check one artifact's decay", () =>
      agent.call('sdm_status', { action: 'decay_check', artifact_id: 'f7' }),
    );
    await time('Register an artifact', (run) =>
      agent.call('sdm_register', { artifact_type: 'factor', name: `new${run}`, universe: 'us' }),
    );
    await time('Record 100 readings', (run) =>
      agent.call('record_readings', {
        artifact_id: `new${run}`,
        readings: weeks.map((period_end) => ({ period_end, ic_mean: 0.05 })),
      }),
    );
  });
}
