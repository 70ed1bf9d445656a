import type { OperationName, Output } from '../../shared/operations/index.ts';
import type { ChangedSkill } from '../../shared/operations/skills.ts';
import { describeChange } from '../../shared/skills/describe.ts';
import { useSay } from '../engine/preferences.ts';
import { type Action, useAction } from '../engine/useAction.ts';
import { toast } from '../kit/Toasts.tsx';

type Changing = { [Name in OperationName]: Output<Name> extends ChangedSkill ? Name : never }[OperationName];

/** An action that changes a skill, and then says what it did. */
export function useChange<Name extends Changing>(name: Name): Action<Name> {
  const say = useSay();
  const action = useAction(name);
  return {
    ...action,
    async run(input) {
      const changed = await action.run(input);
      if (changed) toast(describeChange(changed as ChangedSkill, say));
      return changed;
    },
  };
}
