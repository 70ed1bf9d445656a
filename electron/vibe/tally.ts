import type { Say } from '../../shared/messages/index.ts';
import type { MoveReport } from '../../shared/operations/vibe.ts';
import { noReadings } from '../registry/readings.ts';

type Remark = 'sameDay' | 'undated' | 'outOfRange' | 'invalidField' | 'renamed' | 'ownState' | 'orphans';

/** What an import has done so far, and how often it met each thing that deserves a note. */
export class Tally {
  readonly counts = { artifacts: 0, updated: 0, bench_rows: 0, snapshots: 0, runs: 0 };
  readonly readings = noReadings();
  readonly #remarks = new Map<Remark, { count: number; example: string }>();

  remark(remark: Remark, example: string, count = 1): void {
    const earlier = this.#remarks.get(remark);
    if (earlier) earlier.count += count;
    else this.#remarks.set(remark, { count, example });
  }

  report(source: MoveReport['source'], say: Say): MoveReport {
    const notes = [...this.#remarks].map(([remark, values]) => say(`vibe.note.${remark}`, values));
    return { source, ...this.counts, readings: this.readings, skipped: [], notes };
  }
}
