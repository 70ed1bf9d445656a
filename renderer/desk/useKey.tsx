import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Problem } from '../../shared/fault.ts';
import { useSay } from '../engine/preferences.ts';
import { useAction } from '../engine/useAction.ts';
import { useQuery } from '../engine/useQuery.ts';
import { Button } from '../kit/Button.tsx';
import { Field, TextInput } from '../kit/Field.tsx';

interface Key {
  field: ReactNode;
  problem: Problem | undefined;
  /** Moves what was typed, if anything, to the keychain. False if that failed. */
  save(): Promise<boolean>;
}

/** A field that only writes: a saved key never comes back. `variable` stands in where there is no keychain. */
export function useKey(label: string, name: string | null, variable: string): Key {
  const say = useSay();
  const keychain = useQuery('host.secrets', {}).data;
  const setSecret = useAction('host.setSecret');
  const [typed, setTyped] = useState('');
  const isStored = name !== null && keychain?.stored.includes(name);
  const hint = keychain?.available === false ? say('desk.settings.noKeychain', { name: variable }) : undefined;
  return {
    problem: setSecret.problem,
    async save() {
      if (name === null || typed.trim() === '') return true;
      setTyped('');
      return (await setSecret.run({ name, value: typed.trim() })) !== undefined;
    },
    field: (
      <div className="flex min-w-0 gap-1">
        <Field label={label} hint={hint} className="flex-1">
          <TextInput
            type="password"
            autoComplete="off"
            disabled={!keychain?.available}
            placeholder={isStored ? say('desk.settings.stored') : undefined}
            value={typed}
            onChange={setTyped}
          />
        </Field>
        {isStored && (
          <Button
            look="quiet"
            icon={Trash2}
            title={say('desk.settings.forget')}
            className="mt-5"
            onClick={() => setSecret.run({ name, value: null })}
          />
        )}
      </div>
    ),
  };
}
