import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { barsOf, priceLines, randomMarket } from '../../electron/bench/testing/markets.ts';
import { LIBRARY_NAMES } from '../../shared/formulas/names.ts';
import { BIN } from '../app.ts';
import { expect, hasRealData, measure, realData, report, type Shelflife, test } from './harness.ts';

const BARS = 2520;
const SIZE = '500 x 2,520';

/** Imports a generated market, and returns a file with the week after it. */
function importMarket(app: Shelflife, symbols: number) {
  const market = randomMarket({ symbols, bars: BARS + 5 });
  const file = app.file('prices.csv', priceLines(barsOf(market, 0, 0)));
  for (let bar = 0; bar < BARS; bar += 20) {
    appendFileSync(
      file,
      `${priceLines(barsOf(market, bar, bar + 20))
        .slice(1)
        .join('\n')}\n`,
    );
  }
  app.cli('import', 'prices', file, '--universe', 'timed');
  return app.file('week.csv', priceLines(barsOf(market, BARS)));
}

/** Returns a function that puts the data folder back as it is now. */
function snapshot(app: Shelflife, name: string) {
  cpSync(app.home, join(app.folder, name), { recursive: true });
  return () => {
    rmSync(app.home, { recursive: true });
    cpSync(join(app.folder, name), app.home, { recursive: true });
  };
}

const bench = (app: Shelflife, library: string) => app.cli('bench', '--universe', 'timed', '--library', library);

test('libraries on a generated market, and a new week', async ({ app }) => {
  const week = importMarket(app, 500);
  const before = snapshot(app, 'unbenched');
  const times = {};
  for (const library of LIBRARY_NAMES.toReversed()) {
    times[library] = await measure(`Bench ${library}`, 'command', SIZE, () => bench(app, library), { before });
  }
  const importWeek = () => app.cli('import', 'prices', week, '--universe', 'timed');
  const benched = snapshot(app, 'benched');
  const alone = await measure('Import a new week, with no factors', 'command', SIZE, importWeek, { before });
  const both = await measure('Import a new week and bench alpha101', 'command', SIZE, importWeek, { before: benched });
  expect(app.cli('list').artifacts[1].readings).toBeGreaterThan(500);
  const share = (time: number) => `${Math.round((100 * time) / times.alpha101)}%`;
  report(
    'A new week against the full bench',
    'command',
    SIZE,
    `${share(both - alone)}; ${share(both)} with its import`,
  );
});

test('libraries on real prices', async ({ app }) => {
  test.skip(!hasRealData);
  for (const [folder, size] of [
    ['us_sp500_2013_2018', 'S&P 500, 505 x 1,259'],
    ['cn_star_2019_2026', 'STAR Market, 101 symbols'],
  ]) {
    rmSync(app.home, { recursive: true, force: true });
    app.cli('import', 'prices', realData(`panels/${folder}`), '--universe', 'timed');
    const before = snapshot(app, folder);
    for (const library of LIBRARY_NAMES) {
      await measure(`Bench ${library}`, 'command', size, () => bench(app, library), { before, runs: 1 });
    }
  }
});

test('one formula', async ({ app }) => {
  importMarket(app, 500);
  const formulaOf = (run: number) => `-1 * correlation(rank(open), rank(volume), ${10 + run})`;
  await measure('Evaluate a formula', 'command', SIZE, (run) =>
    app.cli('eval', '--universe', 'timed', `--formula=${formulaOf(run)}`),
  );

  const page = await app.open();
  await app.goTo('Bench');
  const editor = page.getByRole('textbox', { name: 'Formula' });
  const times = [];
  for (let run = 0; run < 7; run++) {
    for (const key of ['ControlOrMeta+a', 'Backspace']) await editor.press(key);
    await page.keyboard.insertText(formulaOf(run));
    await page.waitForTimeout(1000);
    // Timed in the page, from the click to the frame after the new line is drawn.
    const time = await page.getByRole('button', { name: 'Run', exact: true }).evaluate(async (button: HTMLElement) => {
      const line = () => document.querySelector('.recharts-line-curve')?.getAttribute('d');
      const [before, start] = [line(), performance.now()];
      button.click();
      while (line() === before) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    });
    times.push(Math.round(time));
  }
  const [first, ...later] = times;
  report(
    'A formula to its drawn tear sheet',
    'window',
    SIZE,
    `${later.sort((a, b) => a - b)[3]} ms; ${first} ms the first time`,
  );
});

test('Alpha158 on ten times the symbols', async ({ app }) => {
  importMarket(app, 500);
  const small = await measure('Bench alpha158', 'command', SIZE, () => bench(app, 'alpha158'), { runs: 1 });
  rmSync(app.home, { recursive: true });
  importMarket(app, 5000);
  const restore = snapshot(app, 'large');

  // Every process of the command notes its own peak, in kilobytes.
  const peaks = app.file('peaks.txt', '');
  const notePeak = `process.on('exit', () => require('node:fs').appendFileSync(${JSON.stringify(peaks)}, process.resourceUsage().maxRSS + ' '))`;
  const env = {
    ...process.env,
    ...app.env,
    NODE_OPTIONS: `--require ${JSON.stringify(app.file('peak.cjs', notePeak))}`,
  };
  const run = () =>
    expect(
      spawnSync(process.execPath, [BIN, 'bench', '--universe', 'timed', '--library', 'alpha158'], { env }).status,
    ).toBe(0);
  const large = await measure('Bench alpha158', 'command', '5,000 x 2,520', run, { runs: 1 });
  const peak = Math.max(...readFileSync(peaks, 'utf8').split(' ').map(Number)) / 2 ** 20;
  report(
    'Bench alpha158',
    'command',
    '5,000 x 2,520',
    `${(large / small).toFixed(1)}x the time for 500; ${peak.toFixed(2)} GB at peak`,
  );

  restore();
  const page = await app.open();
  await app.goTo('Bench');
  await page.getByRole('tab', { name: 'Libraries' }).click();
  await page.getByRole('button', { name: 'Bench all 158' }).click();
  await expect(page.getByText(/^[1-9]\d?%$/)).toBeVisible({ timeout: 60_000 });
  await measure(
    'Open a tab during that bench',
    'window',
    '5,000 x 2,520',
    async () => {
      await page.getByRole('tab', { name: 'Benched factors' }).click();
      await page.getByText('Nothing is benched on this universe').waitFor();
    },
    { runs: 1 },
  );
  await measure(
    'Cancel that bench',
    'window',
    '5,000 x 2,520',
    async () => {
      await page.getByRole('button', { name: 'Cancel' }).click();
      await page.getByRole('progressbar').waitFor({ state: 'hidden' });
    },
    { runs: 1 },
  );
});
