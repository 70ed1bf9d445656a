import { agentOn } from '../agent.ts';
import { artifactRows, readingRows, week } from '../readings.ts';
import { expect, measure, report, test } from './harness.ts';

const WEEKS = 100;

/** Times, inside the page, from doing something until a frame has been drawn in which `done` holds. */
function inPage(page, act: string, done: string) {
  return page.evaluate(`(async () => {
    const $ = (selector) => document.querySelector(selector);
    const button = (text) => [...document.querySelectorAll('button')].find((one) => one.textContent.startsWith(text));
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    ${act};
    do await frame(); while (!(${done}));
    return performance.now() - start;
  })()`);
}

for (const count of [1000, 10_000]) {
  const size = `${count.toLocaleString('en')} x ${WEEKS}`;

  test(`the registry at ${size}`, async ({ app }) => {
    const command = (what, args, options?) =>
      measure(what, 'command', size, () => expect(app.attempt(...args, '--json').status).toBe(0), options);
    await command('Import artifacts', ['import', 'artifacts', app.file('a.csv', artifactRows(count))], { runs: 1 });
    await command('Import readings', ['import', 'readings', app.file('r.csv', readingRows(count, WEEKS))], { runs: 1 });
    await command('First scan, applied', ['scan', '--apply'], { runs: 1 });
    let weeks = WEEKS;
    const addWeek = () => app.cli('import', 'readings', app.file('w.csv', readingRows(count, 1, weeks++)));
    await command('Weekly scan, applied', ['scan', '--apply'], { before: addWeek });
    addWeek();
    await command('Weekly scan, dry', ['scan']);
    await command('List', ['list']);
    await command('Replay', ['replay', '--policy', 'evidence']);
    await command('Show one', ['show', 'factor 7'], { runs: 7 });
    await command('Disable one', ['disable', 'factor 8', '--reason', 'Timing'], { runs: 7 });

    await using agent = await agentOn(app);
    const { id: artifact_id } = app.cli('show', 'factor 7').artifact;
    await measure('Weekly scan, dry', 'MCP', size, () => agent.call('sdm_decay_scan'));
    await measure('List', 'MCP', size, () => agent.call('sdm_status', { action: 'list' }));
    await measure('Show one', 'MCP', size, () => agent.call('sdm_status', { action: 'detail', artifact_id }), {
      runs: 7,
    });
    await measure(
      'Record a reading',
      'MCP',
      size,
      (run) =>
        agent.call('record_readings', { artifact_id, readings: [{ period_end: week(weeks + run), ic_mean: 0.05 }] }),
      { runs: 7 },
    );

    const launches = [];
    for (let run = 0; run < 3; run++) {
      await app.close();
      const page = await app.open();
      // Watched from inside the page, because the driver looks only every half second.
      await inPage(page, '', `$('[role=gridcell]')`);
      const drawnAt = Date.now();
      launches.push(drawnAt - (await app.electron.evaluate(() => Date.now() - 1000 * process.uptime())));
    }
    const median = (times) => `${Math.round(times.sort((a, b) => a - b)[times.length >> 1])} ms`;
    report('Launch to a drawn dashboard', 'window', size, median(launches));

    const { page, electron } = app;
    await page.waitForTimeout(2000);
    await electron.evaluate(() => {
      globalThis.delays = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 1 });
      globalThis.delays.enable();
    });
    const times = { Filter: [], Sort: [], 'Open an artifact': [], 'Open an artifact, with charts': [] };
    for (let run = 0; run < 5; run++) {
      times.Filter.push(await inPage(page, `button('Active').click()`, 'true'));
      await inPage(page, `button('Active').click()`, 'true');
      times.Sort.push(
        await inPage(page, `button('${['Name', 'Baseline', 'Recent', 'State', 'Name'][run]}').click()`, 'true'),
      );
      for (const [what, selector] of [
        ['Open an artifact', '[role=tablist]'],
        ['Open an artifact, with charts', '.recharts-line-curve'],
      ]) {
        await page.waitForTimeout(300);
        times[what].push(await inPage(page, `$('[aria-rowindex="${run + 2}"]').click()`, `$('${selector}')`));
        await page.getByRole('button', { name: 'Back' }).click();
      }
    }
    for (const [what, taken] of Object.entries(times)) report(what, 'window', size, median(taken));
    const frames = [];
    for (let step = 0; step < 100; step++) frames.push(await inPage(page, `$('[role=grid]').scrollTop += 120`, 'true'));
    report('One frame of scrolling', 'window', size, median(frames));
    report(
      'Weekly scan, dry',
      'window',
      size,
      median([await inPage(page, `button('Scan review').click()`, `$('[aria-label=Evidence]')`)]),
    );
    report(
      'Weekly scan, applied',
      'window',
      size,
      median([await inPage(page, `button('Apply all').click()`, `!$('[aria-label=Evidence]')`)]),
    );
    await app.goTo('Dashboard');
    await page.getByRole('gridcell').first().waitFor();
    report(
      'Longest stall of the main process',
      'window',
      size,
      median([await electron.evaluate(() => globalThis.delays.max / 1e6)]),
    );

    await page.waitForTimeout(30_000);
    // Proportional set size counts memory that the processes share only once.
    const kilobytes = await electron.evaluate(({ app }) => {
      const { readFileSync } = process.getBuiltinModule('node:fs');
      const share = ({ pid, memory }) =>
        process.platform === 'linux'
          ? Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
          : memory.workingSetSize;
      return app.getAppMetrics().reduce((sum, metric) => sum + share(metric), 0);
    });
    report('Memory of all processes, idle', 'window', size, `${Math.round(kilobytes / 1024)} MB`);
  });
}
