// Threads split the calendar instead of the formulas, so each of them keeps every shared subexpression.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { memoryNeeded } from '../formulas/program.ts';
import { MEMORY_LIMIT } from '../formulas/run.ts';
import { measure, type Stretch } from './ic.ts';
import workerFile from './measure.worker.ts?modulePath';

/** Below these, starting a thread and filling its windows costs more than it saves. */
const LEAST_CELLS_A_THREAD = 3e7;
const LEAST_BARS_A_THREAD = 150;
const REPORT_EVERY_MS = 50;

function threadsFor({ program, source, from, to }: Stretch): number {
  const width = source.sectors.length;
  const limits = [
    availableParallelism(),
    ((to - from) * width * program.nodes.length) / LEAST_CELLS_A_THREAD,
    (to - from) / LEAST_BARS_A_THREAD,
    MEMORY_LIMIT / memoryNeeded(program, width),
  ];
  return Math.max(1, Math.floor(Math.min(...limits)));
}

/** This thread takes the first part. If `report` throws, as it does on a cancel, every thread stops. */
export async function measureInParallel(
  whole: Stretch,
  report: (share: number) => void,
  threads = threadsFor(whole),
): Promise<void> {
  const bars = whole.to - whole.from;
  const edge = (part: number): number => whole.from + Math.round((bars * part) / threads);
  const [own, ...others] = Array.from({ length: threads }, (_, at) => ({ ...whole, from: edge(at), to: edge(at + 1) }));
  const barsDone = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workers = others.map((stretch) => new Worker(workerFile, { workerData: { stretch, barsDone } }));
  const ends = workers.map((worker) => once(worker, 'exit'));
  try {
    measure(own!, { onBar: (counts) => report(Atomics.add(barsDone, 0, +counts) / bars) });
    const finished = Promise.all(ends);
    while (!(await Promise.race([finished, pause(REPORT_EVERY_MS, undefined, { ref: false })]))) {
      report(Atomics.load(barsDone, 0) / bars);
    }
  } finally {
    await Promise.allSettled([...ends, ...workers.map((worker) => worker.terminate())]);
  }
}
