import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { tryLock } from '../hub/lock.ts';

const RETRY_MS = 25;

/** Does work that only one process at a time may do in a data folder. Undefined if another is still at it. */
export async function exclusively<Value>(
  home: string,
  name: string,
  work: () => Value | Promise<Value>,
  patienceMs: number,
): Promise<{ value: Value } | undefined> {
  const folder = join(home, 'locks');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const deadline = performance.now() + patienceMs;
  do {
    const lock = tryLock(join(folder, `${name}.lock`));
    try {
      if (lock) return { value: await work() };
    } finally {
      lock?.close();
    }
    // At random, or two that keep each other from the lock would do so again.
    await delay(RETRY_MS * (0.5 + Math.random()));
  } while (performance.now() < deadline);
  return undefined;
}
