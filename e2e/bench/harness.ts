import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/project.mjs';

export { expect, hasRealData, realData, Shelflife, test } from '../app.ts';

const RESULTS = join(root, 'test-results', 'benchmarks.md');

export function report(what: string, via: 'window' | 'command' | 'MCP' | 'process', size: string, figure: string) {
  const line = `| ${what} | ${via} | ${size} | ${figure} |`;
  console.log(line);
  mkdirSync(join(root, 'test-results'), { recursive: true });
  appendFileSync(RESULTS, `${line}\n`);
}

/** Reports the median time of `work`, and returns it in milliseconds. `before` prepares each run, untimed. */
export async function measure(
  what: string,
  via: Parameters<typeof report>[1],
  size: string,
  work: (run: number) => unknown,
  { runs = 3, before = (_run: number): unknown => undefined } = {},
) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    await before(run);
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  const median = times.sort((a, b) => a - b)[runs >> 1];
  report(what, via, size, median < 1000 ? `${Math.round(median)} ms` : `${(median / 1000).toFixed(1)} s`);
  return median;
}
