// Installs and builds a checkout, each only when something has changed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const cli = join(root, 'out', 'main', 'cli.js');

/** @type {(...path: string[]) => number} */
const changedAt = (...path) => statSync(join(root, ...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(command: string) => void} */
function run(command) {
  const { status } = spawnSync(command, { cwd: root, stdio: ['ignore', 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

export function ensureInstalled() {
  if (!existsSync(join(root, 'node_modules', '.package-lock.json')))
    run('npm ci --ignore-scripts --no-audit --no-fund');
}

export function build() {
  ensureInstalled();
  run('npx --no electron-vite build --logLevel warn');
}

export function ensureBuilt() {
  const builtAt = changedAt('out', 'renderer', 'index.html');
  const sources = ['electron', 'renderer', 'shared'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  if ([...sources, 'package-lock.json'].some((file) => changedAt(file) > builtAt)) build();
}
