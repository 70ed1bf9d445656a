import type { Say } from '../messages/index.ts';
import type { Output } from '../operations/index.ts';
import type { ChangedSkill } from '../operations/skills.ts';

/** What a change did, for the window, the terminal and agents. */
export function describeChange(change: ChangedSkill | Output<'skills.patch' | 'skills.delete'>, say: Say): string {
  const { name, number, forked } = change;
  const sentences =
    'uncovered' in change
      ? [say('skills.deleted', { name }), change.uncovered && say('skills.uncovered')]
      : [
          'matches' in change && say('skills.patched', { matches: change.matches, replaced: change.replaced }),
          number === null ? say('skills.unchanged', { name }) : say('skills.saved', { name, number }),
          forked && say('skills.forked'),
        ];
  return sentences.filter(Boolean).join(' ');
}
