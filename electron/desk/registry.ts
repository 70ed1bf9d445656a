// Closes the loop: a desk's equity curve becomes a strategy's readings, to be judged like any other.
import { toDay } from '../../shared/days.ts';
import type { Context } from '../engine/context.ts';
import { artifactByKey, artifactNamed, type StoredArtifact } from '../registry/artifacts.ts';
import { registerArtifact } from '../registry/editing.ts';
import { recordReturns } from '../returns/series.ts';
import { sql } from '../store/store.ts';
import type { StoredDesk } from './records/desks.ts';
import { curveOf } from './records/views.ts';

function strategyOf(context: Context, { key, id, name, settings, artifact }: StoredDesk): StoredArtifact {
  const { store, say } = context;
  if (artifact !== null) return artifactByKey(store, artifact);
  const { universe, kind, roles } = settings;
  const strategy = registerArtifact(context, {
    type: 'strategy',
    name: artifactNamed(store, name, universe) ? `${name} (${id})` : name,
    universe,
    theme: ['desk', kind],
    signal_definition: say('desk.strategyDefinition', { desk: name, roles: say(`desk.roles.${roles}`) }),
  });
  sql(store, 'UPDATE desks SET artifact = ? WHERE key = ?').run(strategy.key, key);
  return strategy;
}

/** Inside a `write`. */
export function registerCurve(context: Context, desk: StoredDesk): void {
  const [first, ...later] = curveOf(context.store, desk);
  if (!first) return;
  const series = {
    days: later.map(({ date }) => toDay(date)),
    values: later.map(({ equity }, at) => equity / (later[at - 1] ?? first).equity - 1),
  };
  recordReturns(context, strategyOf(context, desk), series, desk.id);
}
