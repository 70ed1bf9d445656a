// Sets two replays side by side. Each is asked for alone, so that changing a draft replays only the draft.
import { toDate } from '../days.ts';
import type { ReplayedArtifact } from '../operations/policies.ts';
import { isRetired } from '../policy.ts';
import type { Status } from '../vocabulary.ts';

export const SIDES = ['current', 'draft'] as const;
export type Side = (typeof SIDES)[number];

type Changes = ReplayedArtifact['changes'];

export interface Course {
  changes: Changes;
  status: Status;
  /** The first time that it was retired. */
  retired_on: string | null;
}

export interface Difference extends Omit<ReplayedArtifact, 'changes'> {
  /** The first period after which the two policies have it in different states. */
  differs_from: string;
  current: Course;
  draft: Course;
}

function courseOf(changes: Changes): Course {
  const retirement = changes.find(([, status]) => isRetired(status));
  return {
    changes,
    status: changes.at(-1)?.[1] ?? 'created',
    retired_on: retirement ? toDate(retirement[0]) : null,
  };
}

function partingDate(one: Changes, other: Changes): string | undefined {
  for (let at = 0; at < Math.max(one.length, other.length); at++) {
    const [a, b] = [one[at], other[at]];
    if (a?.[0] !== b?.[0] || a?.[1] !== b?.[1]) return toDate(Math.min(a?.[0] ?? Infinity, b?.[0] ?? Infinity));
  }
  return undefined;
}

/** The artifacts that the two treat differently, with those whose retirement changes first. */
export function differences(current: readonly ReplayedArtifact[], draft: readonly ReplayedArtifact[]): Difference[] {
  const before = new Map(current.map(({ id, changes }) => [id, changes]));
  const sameRetirement = (row: Difference): number => Number(row.current.retired_on === row.draft.retired_on);
  return draft
    .flatMap(({ changes, ...artifact }) => {
      const old = before.get(artifact.id);
      const differs_from = old && partingDate(old, changes);
      return differs_from ? { ...artifact, differs_from, current: courseOf(old), draft: courseOf(changes) } : [];
    })
    .sort((a, b) => sameRetirement(a) - sameRetirement(b));
}

export function everRetired(artifacts: readonly ReplayedArtifact[]): number {
  return artifacts.filter(({ changes }) => changes.some(([, status]) => isRetired(status))).length;
}
