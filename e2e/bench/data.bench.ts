import { spawnSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../../scripts/project.mjs';
import { nodeLauncher } from '../../scripts/runtime.mjs';
import { priceRows } from '../prices.ts';
import { expect, hasRealData, measure, realData, report, test } from './harness.ts';

const DAYS = 2520;

function priceFile(app, symbols: number) {
  const path = app.file('prices.csv', priceRows(500, DAYS));
  for (let first = 500; first < symbols; first += 500)
    appendFileSync(path, `${priceRows(500, DAYS, first).slice(1).join('\n')}\n`);
  return path;
}

const afresh = (app) => ({ before: () => rmSync(app.home, { recursive: true, force: true }) });

test('500 symbols for ten years', async ({ app }) => {
  const [path, size] = [priceFile(app, 500), '500 x 2,520, 80 MB'];
  const add = (file) => app.cli('import', 'prices', file, '--universe', 'u');
  const time = await measure('Import prices', 'command', size, () => add(path), afresh(app));
  expect.soft(time).toBeLessThan(2500);
  const day = (run) =>
    app.file('day.csv', [
      'date,symbol,close',
      ...Array.from({ length: 500 }, (_, n) => `2024-09-0${run + 2},S${n},50`),
    ]);
  await measure('Append a day of prices', 'command', size, (run) => add(day(run)));
  await measure('Inspect prices', 'command', size, () => app.cli('data', 'inspect', 'u'));
  await measure('Export prices', 'command', size, () => app.attempt('export', 'prices', '--universe', 'u'), {
    runs: 1,
  });

  const page = await app.open();
  const showData = async () => {
    await app.goTo('Data');
    await page.getByRole('figure', { name: 'Symbols with a close' }).waitFor();
  };
  await measure('Open the Data screen', 'window', size, showData, { before: () => app.goTo('Settings') });
  const preview = async () => {
    await app.drop(path);
    await page.getByText('Nothing is stored yet.').waitFor();
  };
  await measure('Preview an import of prices', 'window', size, preview, {
    before: () => page.keyboard.press('Escape'),
  });
});

test('5,000 symbols for ten years', async ({ app }) => {
  const [path, size] = [priceFile(app, 5000), '5,000 x 2,520, 800 MB'];
  const probe = app.file(
    'peak.cjs',
    "process.on('exit', () => console.error('peak ' + process.resourceUsage().maxRSS));",
  );
  const { file, args, env } = nodeLauncher();
  let kilobytes = 0;
  const run = () => {
    const command = [...args, '--require', probe, cli, 'import', 'prices', path, '--universe', 'u'];
    const { status, stderr } = spawnSync(file, command, { env: { ...env, ...app.env }, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
    kilobytes = Number(/peak (\d+)/.exec(stderr)?.[1]);
  };
  await measure('Import prices', 'command', size, run, { runs: 1 });
  report('Import prices, peak memory', 'command', size, `${(kilobytes / 2 ** 20).toFixed(1)} GB`);
  expect(kilobytes).toBeLessThan(3 * 2 ** 20);
});

test('real files', async ({ app }) => {
  test.skip(!hasRealData);
  const add = (path) => () => app.cli('import', 'prices', realData(path), '--universe', 'u');
  await measure(
    'Import prices',
    'command',
    'one symbol, 1,258 days',
    add(join('samples', 'yahoo_AAPL.csv')),
    afresh(app),
  );
  await measure(
    'Import prices',
    'command',
    'S&P 500, 505 files, 30 MB',
    add(join('panels', 'us_sp500_2013_2018')),
    afresh(app),
  );
});
