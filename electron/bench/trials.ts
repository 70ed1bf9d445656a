// The more formulas are tried on a universe, the more the best of them owes to luck.
import { createHash } from 'node:crypto';
import type { Formula } from '../../shared/formulas/parser.ts';
import type { Timing, TrialCount } from '../../shared/operations/bench.ts';
import type { Context } from '../engine/context.ts';
import { compile } from '../formulas/program.ts';
import { type Store, sql, write } from '../store/store.ts';

/** The chance that any worthless formula of all those tried is ever admitted. */
const FALSE_ADMISSION = 0.1;
/** A factor is tested after every reading, from its tenth to the end of ten years of weeks. */
const [FIRST_LOOK, LAST_LOOK] = [10, 520];
/** The shipped policies ask for this much already. */
const LEAST_HURDLE = 3;

/** Miller and Siegmund's chance that a worthless factor's running normal score ever passes `z`, in either direction. */
function chanceOfPassing(z: number): number {
  const density = Math.exp(-(z * z) / 2) / Math.sqrt(2 * Math.PI);
  return density * ((z - 1 / z) * Math.log(LAST_LOOK / FIRST_LOOK) + 4 / z);
}

/** A normal score, to two decimals. */
export function hurdleFor(trials: number): number {
  let hundredths = 100 * LEAST_HURDLE;
  while (trials * chanceOfPassing(hundredths / 100) > FALSE_ADMISSION) hundredths++;
  return hundredths / 100;
}

export function trialCount(store: Store, universe: string): TrialCount {
  const trials = sql<number>(store, 'SELECT count(*) FROM trials WHERE universe = ?').pluck().get(universe)!;
  return { trials, hurdle: hurdleFor(trials) };
}

function digestOf({ expression }: Formula, { lag, horizon }: Timing): string {
  const content = JSON.stringify([compile([expression]).nodes, lag, horizon]);
  return createHash('sha256').update(content).digest('base64url').slice(0, 22);
}

/** Counts those that are new, and raises the universe's hurdle to match. */
export function countTrials(context: Context, universe: string, tried: readonly [Formula, Timing][]): TrialCount {
  const { store } = context;
  const known = sql(store, 'SELECT 1 FROM trials WHERE universe = ? AND digest = ?');
  const untried = tried
    .map(([formula, timing]) => ({ digest: digestOf(formula, timing), text: formula.text }))
    .filter(({ digest }) => !known.get(universe, digest));
  if (untried.length === 0) return trialCount(store, universe);
  return write(store, () => {
    const insert = sql(store, 'INSERT OR IGNORE INTO trials (universe, digest, formula, at) VALUES (?, ?, ?, ?)');
    for (const { digest, text } of untried) insert.run(universe, digest, text, context.now().toISOString());
    const count = trialCount(store, universe);
    if (count.hurdle > LEAST_HURDLE) {
      sql(store, 'INSERT OR REPLACE INTO hurdles (universe, t) VALUES (?, ?)').run(universe, count.hurdle);
    }
    return count;
  });
}
