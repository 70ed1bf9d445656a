// `npm test` runs everything. `npm test -- unit [FILTER]` and `npm test -- e2e [FILTER]` run one suite.
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled, root } from './project.mjs';
import { electronBinary, ensureVirtualDisplay, hasDisplay, launch, nodeLauncher } from './runtime.mjs';

const [suite, ...filters] = process.argv.slice(2);

/** @type {() => Promise<number>} */
function unit() {
  ensureInstalled();
  return launch(nodeLauncher(), [join(root, 'node_modules', 'vitest', 'vitest.mjs'), 'run', ...filters]);
}

/** @type {() => Promise<number>} */
function endToEnd() {
  ensureBuilt();
  electronBinary();
  const playwright = [join(root, 'node_modules', '@playwright', 'test', 'cli.js'), 'test', ...filters];
  if (hasDisplay) return launch({ file: process.execPath, args: [], env: process.env }, playwright);
  ensureVirtualDisplay();
  const screen = ['-a', '-s', '-screen 0 1600x1000x24', process.execPath];
  return launch({ file: 'xvfb-run', args: screen, env: process.env }, playwright);
}

const codes = [suite === 'e2e' ? 0 : await unit(), suite === 'unit' ? 0 : await endToEnd()];
process.exitCode = Math.max(...codes);
