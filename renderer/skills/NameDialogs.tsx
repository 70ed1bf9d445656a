import { type ReactNode, useState } from 'react';
import type { ChangedSkill } from '../../shared/operations/skills.ts';
import { useSay } from '../engine/preferences.ts';
import type { Activity } from '../engine/useAction.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { Field, TextInput } from '../kit/Field.tsx';
import { CategorySelect } from './FrontmatterForm.tsx';
import { selectSkill } from './selection.ts';
import { useChange } from './useChange.ts';

interface Props {
  title: string;
  label: string;
  initial?: string;
  action: Activity;
  run(name: string): Promise<ChangedSkill | undefined>;
  onClose(): void;
  children?: ReactNode;
}

/** Asks for a name, and opens the skill that then has it. */
function NameDialog({ title, label, initial = '', action, run, onClose, children }: Props): ReactNode {
  const say = useSay();
  const [name, setName] = useState(initial);
  const submit = async (): Promise<void> => {
    const changed = await run(name);
    if (!changed) return;
    onClose();
    selectSkill(changed.name);
  };
  return (
    <Dialog
      title={title}
      onClose={onClose}
      action={action}
      submit={{ label, run: submit, disabled: name.trim() === '' }}
    >
      <Field label={say('common.name')} hint={say('skills.nameHint')}>
        <TextInput maxLength={200} value={name} onChange={setName} />
      </Field>
      {children}
    </Dialog>
  );
}

export function NewSkillDialog({ onClose }: { onClose(): void }): ReactNode {
  const say = useSay();
  const [category, setCategory] = useState('analysis');
  const create = useChange('skills.create');
  return (
    <NameDialog
      title={say('skills.new')}
      label={say('skills.create')}
      action={create}
      run={(name) => create.run({ name, category })}
      onClose={onClose}
    >
      <Field label={say('skills.field.category')}>
        <CategorySelect value={category} onChange={setCategory} />
      </Field>
    </NameDialog>
  );
}

export function RenameDialog({ name, onClose }: { name: string; onClose(): void }): ReactNode {
  const label = useSay()('skills.rename');
  const rename = useChange('skills.rename');
  return (
    <NameDialog
      title={label}
      label={label}
      initial={name}
      action={rename}
      run={(to) => rename.run({ name, to })}
      onClose={onClose}
    />
  );
}
