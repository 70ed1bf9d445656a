import { workerData } from 'node:worker_threads';
import { measure, type Stretch } from './ic.ts';

const { stretch, barsDone } = workerData as { stretch: Stretch; barsDone: Int32Array };
measure(stretch, { onBar: (counts) => Atomics.add(barsDone, 0, +counts) });
