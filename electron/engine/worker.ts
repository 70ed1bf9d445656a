// Runs the window's operations off the main thread.
import type { MessagePort } from 'node:worker_threads';
import { Fault } from '../../shared/fault.ts';
import type { OperationName } from '../../shared/operations/index.ts';
import type { Language } from '../../shared/vocabulary.ts';
import { Engine } from './engine.ts';
import { userHome } from './home.ts';
import { logErrors } from './log.ts';

export interface Task {
  home: string;
  name: string;
  input: unknown;
  actor: string;
  language: Language;
  secrets: Record<string, string>;
  /** Receives the finished share of long work. */
  progress: MessagePort;
  /** Shared memory, since busy work reads no messages. Set to 1 to cancel. */
  cancelled: Int32Array;
}

const PROGRESS_EVERY_MS = 100;

logErrors(userHome());

/** Resolves to a `Result` as JSON. Text crosses threads and processes far faster than thousands of objects. */
export default async function runTask(task: Task): Promise<string> {
  let reportedAt = performance.now();
  const progress = (done: number, total: number): void => {
    if (Atomics.load(task.cancelled, 0) === 1) throw new Fault('cancelled');
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    task.progress.postMessage(done / total);
  };
  // A connection for each task costs a millisecond, and lets a workspace be removed or restored between tasks.
  const engine = new Engine(task.home);
  try {
    const { actor, language, secrets } = task;
    const caller = { actor, language, secrets, progress };
    return JSON.stringify(await engine.call(task.name as OperationName, task.input as never, caller));
  } finally {
    engine.close();
    task.progress.close();
  }
}
