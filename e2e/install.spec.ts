import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { root } from '../scripts/project.mjs';
import { connect } from './agent.ts';
import { expect, type Shelflife, test } from './app.ts';

// These follow POSIX paths; the Windows and macOS packages are not built here.
test.skip(process.platform !== 'linux');

function npm(cwd: string, ...args: string[]) {
  // npm hands this checkout's settings down through the environment.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name)),
  );
  execFileSync('npm', [...args, '--no-audit', '--no-fund'], { cwd, env, stdio: 'pipe' });
}

/** Uses an installed `shelflife` as its owner would: commands, workers, bundled skills and MCP. */
async function tryCommands(app: Shelflife, shelflife: string) {
  const options = {
    cwd: app.folder,
    env: { ...process.env, ...app.env, DISPLAY: '' },
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  };
  const run = (...args) => JSON.parse(execFileSync(shelflife, [...args, '--json'], options));
  expect(run('--sample', 'scan').summary.total_scanned).toBeGreaterThan(30);
  expect(run('--sample', 'bench', '--universe', 'sample-market', '--library', 'alpha101').benched).toBeGreaterThan(80);
  expect(
    run('--sample', 'desk', 'backtest', '--universe', 'sample-market', '--shortlist', '2').fills.length,
  ).toBeGreaterThan(0);
  expect(
    run(
      'import',
      'returns',
      app.file('r.csv', ['date,carry', '2024-01-31,0.01', '2024-02-29,-0.02']),
      '--universe',
      'fx',
    ).registered,
  ).toBe(1);
  await using agent = await connect(run('mcp', '--print-config').mcpServers.shelflife);
  expect((await agent.call('load_skill', { name: 'review-a-scan' })).content).toContain('scan');
  expect((await agent.call('sdm_status', { action: 'list' })).artifacts).toMatchObject([{ name: 'carry' }]);
}

/** Hardened fuses keep debuggers out of the main process, so the window is driven through Chromium's own port. */
async function tryWindow(app: Shelflife, shelflife: string) {
  const child = spawn(shelflife, ['open', '--remote-debugging-port=0'], {
    cwd: app.folder,
    env: { ...process.env, ...app.env },
  });
  try {
    let address: string;
    for await (const line of createInterface(child.stderr)) {
      address = /ws:\/\/\S+/.exec(line)?.[0];
      if (address) break;
    }
    const browser = await chromium.connectOverCDP(address);
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await expect(page.getByRole('gridcell', { name: 'carry' })).toBeVisible();
    await page.getByRole('button', { name: 'Skills', exact: true }).click();
    await expect(page.getByText('desk-strategy')).toBeVisible();
    await page.getByRole('button', { name: 'Settings', exact: true }).click();
    await page.getByRole('button', { name: 'Explore the sample' }).click();
    await expect(page.getByRole('gridcell', { name: 'Accruals' })).toBeVisible();
    const benched = await page.evaluate(() =>
      window.shelflife.call(1, 'bench.run', { universe: 'sample-market', library: 'alpha158' }).then(JSON.parse),
    );
    expect(benched).toMatchObject({ ok: true, value: { benched: 158 } });
    await browser.close();
  } finally {
    child.kill();
    await once(child, 'exit');
  }
}

async function tryInstalling(app: Shelflife, source: string) {
  app.file('package.json', '{}');
  npm(app.folder, 'install', source);
  const shelflife = join(app.folder, 'node_modules', '.bin', 'shelflife');
  await tryCommands(app, shelflife);
  await tryWindow(app, shelflife);
}

test('it installs from a tarball', async ({ app }) => {
  test.slow();
  npm(root, 'pack', '--pack-destination', app.folder);
  await tryInstalling(
    app,
    join(
      app.folder,
      readdirSync(app.folder).find((name) => name.endsWith('.tgz')),
    ),
  );
});

test('it installs from a git URL', async ({ app }) => {
  test.skip(!existsSync(join(root, '.git')));
  test.slow();
  await tryInstalling(app, `git+${pathToFileURL(root)}`);
});

test('the packaged app works, and cannot be run as plain Node', async ({ app }) => {
  test.slow();
  execFileSync(
    process.execPath,
    [join(root, 'scripts', 'package.mjs'), '--dir', `-c.directories.output=${app.folder}`],
    { stdio: 'pipe' },
  );
  const folder = join(
    app.folder,
    readdirSync(app.folder).find((name) => name.endsWith('unpacked')),
  );
  const shelflife = join(folder, 'bin', 'shelflife');
  await tryCommands(app, shelflife);
  await tryWindow(app, shelflife);
  const env = { ...process.env, ...app.env, ELECTRON_RUN_AS_NODE: '1' };
  expect(execFileSync(shelflife, ['--help'], { env, encoding: 'utf8' })).toContain('Usage: shelflife');
});
