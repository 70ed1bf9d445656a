// Reading every history takes as long as replaying it, and the lab replays after each keystroke. So a thread keeps
// what it has read for a while. Losing it costs only time.
import type { Observation } from '../lifecycle/tracker.ts';
import { observationsOf } from '../registry/readings.ts';
import type { Candidate } from '../scans/standing.ts';
import type { Store } from '../store/store.ts';

const KEPT_FOR_MS = 5 * 60_000;
const MOST_READINGS_KEPT = 1_000_000;

let kept = new Map<string, Observation[]>();
const expiry = setTimeout(() => kept.clear(), KEPT_FOR_MS).unref();

/** Each candidate with all its readings, inside a `read`. */
export function* historiesOf(store: Store, candidates: readonly Candidate[]): Generator<[Candidate, Observation[]]> {
  // Restoring a backup winds `changes` back, but makes the tables anew.
  const tables = `${store.name} ${store.pragma('schema_version', { simple: true })}`;
  const stampOf = ({ id, changes }: Candidate): string => `${tables} ${id} ${changes}`;
  const wanted = new Set(candidates.map(stampOf));
  kept = new Map([...kept].filter(([stamp]) => wanted.has(stamp)));
  expiry.refresh();
  let total = 0;
  for (const candidate of candidates) {
    const readings = kept.get(stampOf(candidate)) ?? observationsOf(store, candidate.key);
    total += readings.length;
    if (total <= MOST_READINGS_KEPT) kept.set(stampOf(candidate), readings);
    yield [candidate, readings];
  }
}
