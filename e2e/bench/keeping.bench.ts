import { spawnSync } from 'node:child_process';
import { copyFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/project.mjs';
import { nodeLauncher } from '../../scripts/runtime.mjs';
import { priceRows } from '../prices.ts';
import { expect, measure, test } from './harness.ts';

const WEEKS = 100;

/** A Vibe-Trading database of active factors with a bench row a week. */
function vibeStore(folder: string, count: number) {
  const path = join(folder, 'strategy_store.db');
  copyFileSync(join(root, 'electron', 'vibe', 'fixtures', 'store-head.db'), path);
  const counting = (limit: number) =>
    `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${limit})`;
  const fill = `DELETE FROM artifacts;
    ${counting(count)} INSERT INTO artifacts (id, type, name, universe, status, created_at, updated_at)
    SELECT format('art_%012x', n), 'factor', 'factor ' || n, 'US', 'active', '2024-01-01T08:00:00+00:00', '2024-01-01T08:00:00+00:00' FROM numbers;
    ${counting(WEEKS)} INSERT INTO bench_history (artifact_id, bench_type, ic_mean, ic_std, ir, test_end, created_at)
    SELECT id, 'periodic', 0.03 + (n * artifacts.rowid % 41) / 1000.0, 0.1, 0.5, date('2024-01-05', (7 * n) || ' days'),
      date('2024-01-08', (7 * n) || ' days') || 'T08:00:00+00:00' FROM numbers CROSS JOIN artifacts`;
  const { file, args, env } = nodeLauncher();
  const script = `require('better-sqlite3')(process.argv[1]).exec(process.argv[2]).close()`;
  expect(String(spawnSync(file, [...args, '-e', script, path, fill], { env, cwd: root }).stderr)).toBe('');
  return path;
}

for (const count of [1000, 10_000]) {
  const size = `${count.toLocaleString('en')} x ${WEEKS}`;

  test(`moving in, backups and jobs at ${size}`, async ({ app }) => {
    const command = (what, args, options?) => measure(what, 'command', size, () => app.cli(...args), options);
    const database = vibeStore(app.folder, count);
    await command('Move in from Vibe-Trading', ['import', 'vibe-trading', database], { runs: 1 });
    await command('Move in again, nothing new', ['import', 'vibe-trading', database], { runs: 1 });

    const prices = app.file('prices.csv', priceRows(count / 20, 1000));
    utimesSync(prices, 1e9, 1e9);
    app.cli('schedule', 'add', 'job', '--every', '1d', '--scan', 'apply');
    app.cli('schedule', 'watch', 'job', prices, '--kind', 'prices', '--universe', 'US');
    await command('run-due, nothing due', ['run-due'], { runs: 7 });
    await command(`Run a job: read ${count / 20} x 1,000 bars and scan`, ['schedule', 'run', 'job']);

    await command('Back up', ['backup', 'create']);
    await command('Check', ['check']);
    await command('Restore', ['backup', 'restore', app.cli('backup', 'list').backups[0].id]);

    const page = await app.open();
    await app.goTo('Settings');
    await measure(
      'Back up',
      'window',
      size,
      async () => {
        await page.getByRole('button', { name: 'Back up now' }).click();
        await page.getByText('Backed up.').waitFor({ timeout: 60_000 });
      },
      { runs: 1 },
    );
    await app.close();

    writeFileSync(join(app.home, 'backups', 'next.json'), '{"due": 0}');
    await command('Show one, starting the daily backup', ['show', 'factor 7'], { runs: 1 });
    await expect.poll(() => app.cli('backup', 'list').backups[0].kind, { timeout: 60_000 }).toBe('daily');
  });
}
