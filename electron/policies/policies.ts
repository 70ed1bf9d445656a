import { Fault } from '../../shared/fault.ts';
import type { Policy } from '../../shared/policy.ts';
import { type Store, sql } from '../store/store.ts';

export type StoredPolicy = Policy & { id: number };
export type PolicyChooser = (artifact: { id: string; universe: string }) => StoredPolicy;

export const DEFAULT_POLICY = 'evidence';

/** The newest version of each. */
export function currentPolicies(store: Store): StoredPolicy[] {
  const query = 'SELECT id, name, max(version) AS version, settings FROM policies GROUP BY name ORDER BY name';
  return sql<Omit<StoredPolicy, 'settings'> & { settings: string }>(store, query)
    .all()
    .map((row) => ({ ...row, settings: JSON.parse(row.settings) }));
}

export function policyNamed<Known extends Policy>(policies: readonly Known[], name: string): Known {
  const found = policies.find((policy) => policy.name === name);
  if (!found) throw new Fault('unknown_policy', { name, known: policies.map((policy) => policy.name).join(', ') });
  return found;
}

/** Gives each artifact the policy assigned to it, or the one named `instead`. */
export function policyChooser(store: Store, instead?: string): PolicyChooser {
  const policies = currentPolicies(store);
  const assignments = sql<[string, string]>(store, `SELECT scope || ':' || target, policy FROM policy_assignments`)
    .raw()
    .all();
  const assigned = new Map(
    instead === undefined ? assignments.map(([scope, name]) => [scope, policyNamed(policies, name)]) : [],
  );
  const fallback = assigned.get('workspace:') ?? policyNamed(policies, instead ?? DEFAULT_POLICY);
  if (assigned.size === 0) return () => fallback;
  return ({ id, universe }) => assigned.get(`artifact:${id}`) ?? assigned.get(`universe:${universe}`) ?? fallback;
}
