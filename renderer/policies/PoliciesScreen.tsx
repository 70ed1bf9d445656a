import { type ReactNode, useState } from 'react';
import type { Output } from '../../shared/operations/index.ts';
import type { ListedPolicy } from '../../shared/operations/policies.ts';
import { useSay } from '../engine/preferences.ts';
import { useQuery } from '../engine/useQuery.ts';
import { Button } from '../kit/Button.tsx';
import { Loaded } from '../kit/Feedback.tsx';
import { Field, Select } from '../kit/Field.tsx';
import { Page, Scroller } from '../kit/Layout.tsx';
import { discard, draftOf, edit, useLab } from './draft.ts';
import { Results } from './Results.tsx';
import { SaveDialog } from './SaveDialog.tsx';
import { SettingsForm } from './SettingsForm.tsx';

function Lab({ listing }: { listing: Output<'policies.list'> }): ReactNode {
  const say = useSay();
  const { policies, assignments } = listing;
  const { chosen, edits } = useLab();
  const [isSaving, setSaving] = useState(false);
  const named = (wanted?: string): ListedPolicy | undefined => policies.find(({ name }) => name === wanted);
  const policy = (named(chosen) ?? named(assignments[0]?.policy)) as ListedPolicy;
  const draft = draftOf(policy, edits.get(policy.name), say);
  const { settings, changed, follows } = draft;

  const actions = (
    <>
      {changed.length > 0 && <span className="text-muted">{say('lab.unsaved', { count: changed.length })}</span>}
      <Button disabled={!edits.has(policy.name)} onClick={() => discard(policy.name)}>
        {say('lab.discard')}
      </Button>
      <Button look="primary" disabled={!settings} onClick={() => setSaving(true)}>
        {say('lab.save')}
      </Button>
    </>
  );
  return (
    <Page title={say('screen.policies')} actions={actions} flush>
      <Scroller className="w-[272px] shrink-0 gap-3 border-r p-3">
        <Field label={say('lab.policy')} hint={say(`lab.kind.${policy.settings.kind}`)}>
          <Select
            options={policies.map(({ name, version }) => [name, say('lab.named', { name, version })])}
            value={policy.name}
            onChange={(name) => useLab.setState({ chosen: name })}
          />
        </Field>
        <SettingsForm draft={draft} onChange={(path, text) => edit(policy, { [path]: text })} />
      </Scroller>
      <Results listing={listing} policy={policy} settings={settings} />
      {isSaving && settings && (
        <SaveDialog policy={policy} settings={settings} follows={follows} onClose={() => setSaving(false)} />
      )}
    </Page>
  );
}

export function PoliciesScreen(): ReactNode {
  return <Loaded query={useQuery('policies.list', {})}>{(listing) => <Lab listing={listing} />}</Loaded>;
}
