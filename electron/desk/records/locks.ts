// One process works on a desk at a time.
import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../../shared/fault.ts';
import type { Context } from '../../engine/context.ts';
import { tryLock } from '../../hub/lock.ts';
import { findDesk, type StoredDesk } from './desks.ts';

const RETRY_MS = 20;

function lockFile(home: string, { id }: StoredDesk): string {
  const file = join(home, 'locks', `${id}.lock`);
  mkdirSync(dirname(file), { recursive: true });
  return file;
}

export function isRunning(home: string, desk: StoredDesk): boolean {
  const lock = tryLock(lockFile(home, desk));
  lock?.close();
  return !lock;
}

export function removeLock(home: string, desk: StoredDesk): void {
  rmSync(lockFile(home, desk), { force: true });
}

/** `work` gets the desk as it is once the lock is held. The shortest wait outlasts a look by `isRunning`. */
export async function withDesk<Value>(
  { home, store }: Context,
  desk: StoredDesk,
  work: (desk: StoredDesk) => Value | Promise<Value>,
  patienceMs = 200,
): Promise<Value> {
  for (let waited = 0; waited <= patienceMs; waited += RETRY_MS) {
    const lock = tryLock(lockFile(home, desk));
    if (!lock) {
      await delay(RETRY_MS);
      continue;
    }
    try {
      return await work(findDesk(store, desk.id));
    } finally {
      lock.close();
    }
  }
  throw new Fault('desk_busy', { desk: desk.name });
}
