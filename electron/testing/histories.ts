import { toDate, toDay } from '../../shared/days.ts';
import { seededRandom } from '../../shared/random.ts';
import { currentPolicies, policyNamed } from '../policies/policies.ts';
import { workspace } from './workspace.ts';

/** The last day of the nth week of a history that starts in 2020. */
export const week = (n) => toDate(toDay('2020-01-05') + 7 * n);

export function noisy(count, level, noise = 0.01, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => level + noise * random.normal());
}

export const shippedSettings = (name) => policyNamed(currentPolicies(workspace().context.store), name).settings;

/** A workspace with shorthand for weekly factors, whose scans are as of the latest reading. */
export function registry() {
  const space = workspace();
  const weeks = new Map();
  const asOf = () => week(Math.max(...weeks.values(), 1) - 1);
  return {
    ...space,
    asOf,
    /** Appends ICs to a factor, registering it first if it is new. */
    async feed(name, ics, fields = {}) {
      if (!weeks.has(name)) await space.call('registry.register', { name, universe: 'u', type: 'factor', ...fields });
      const first = weeks.get(name) ?? 0;
      weeks.set(name, first + ics.length);
      const readings = ics.map((ic_mean, n) => ({ period_end: week(first + n), ic_mean }));
      if (ics.length > 0) await space.call('registry.record', { artifact: name, readings });
    },
    scan: (options = {}) => space.call('scans.run', { as_of: asOf(), ...options }),
    apply: (options = {}) => space.call('scans.run', { as_of: asOf(), apply: true, ...options }),
    show: (artifact) => space.call('registry.show', { artifact, as_of: asOf() }),
    states: async (artifact) => (await space.call('registry.history', { artifact })).events.map(({ to }) => to),
  };
}
