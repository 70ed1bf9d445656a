import { type FormEvent, type ReactNode, useState } from 'react';
import { money } from '../../shared/desk/describe.ts';
import { KEY_VARIABLES, keychainName } from '../../shared/desk/keys.ts';
import { MODEL_DEFAULTS, type ModelSettings as Model } from '../../shared/desk/settings.ts';
import { useSay } from '../engine/preferences.ts';
import { useAction } from '../engine/useAction.ts';
import { useQuery } from '../engine/useQuery.ts';
import { Button } from '../kit/Button.tsx';
import { ActionState, Loaded, ProblemNotice } from '../kit/Feedback.tsx';
import { Field, TextInput } from '../kit/Field.tsx';
import { Card } from '../kit/Layout.tsx';
import { useKey } from './useKey.tsx';

const CAPS = Object.keys(MODEL_DEFAULTS) as (keyof typeof MODEL_DEFAULTS)[];

function ModelForm({ stored }: { stored: Model | null }): ReactNode {
  const say = useSay();
  const configure = useAction('desk.configure');
  const test = useAction('desk.testModel');
  const [edits, setEdits] = useState<Partial<Record<keyof Model, string>>>({});
  const [outcome, setOutcome] = useState('');
  const text = (name: keyof Model): string =>
    edits[name] ?? String((stored ?? { url: '', model: '', ...MODEL_DEFAULTS })[name]);
  const url = text('url').trim();
  const key = useKey(say('desk.settings.key'), URL.canParse(url) ? keychainName(url) : null, KEY_VARIABLES.model);
  const field = (name: keyof Model, props: object): ReactNode => (
    <Field key={name} label={say(`desk.model.${name}`)}>
      <TextInput required value={text(name)} onChange={(value) => setEdits({ ...edits, [name]: value })} {...props} />
    </Field>
  );

  async function save(model: Model | null): Promise<boolean> {
    setOutcome('');
    test.reset();
    if (!(await configure.run({ model }))) return false;
    setOutcome(say(model ? 'desk.settings.saved' : 'desk.model.none'));
    return true;
  }

  async function saveAndTest(event: FormEvent): Promise<void> {
    event.preventDefault();
    const caps = Object.fromEntries(CAPS.map((name) => [name, Number(text(name))]));
    if (!(await save({ url, model: text('model'), ...caps } as Model)) || !(await key.save())) return;
    const result = await test.run({});
    if (result) setOutcome(say('desk.model.works', result));
  }

  return (
    <form className="flex flex-col gap-3" onSubmit={saveAndTest}>
      <div className="grid grid-cols-3 gap-3">
        {field('url', { type: 'url', placeholder: 'http://localhost:11434/v1' })}
        {field('model', {})}
        {key.field}
        {CAPS.map((name) => field(name, { type: 'number', min: 1 }))}
      </div>
      <div className="flex items-center gap-2">
        <Button type="submit" disabled={test.running}>
          {say('desk.settings.test')}
        </Button>
        {stored && (
          <Button look="quiet" onClick={() => save(null)}>
            {say('desk.settings.off')}
          </Button>
        )}
        <span role="status" className="text-muted">
          {outcome}
        </span>
      </div>
      <ProblemNotice problem={configure.problem ?? key.problem} />
      <ActionState action={test} />
    </form>
  );
}

function AlpacaForm(): ReactNode {
  const say = useSay();
  const test = useAction('desk.testBroker');
  const id = useKey(say('desk.settings.keyId'), KEY_VARIABLES.alpacaId, KEY_VARIABLES.alpacaId);
  const secret = useKey(say('desk.settings.secret'), KEY_VARIABLES.alpacaSecret, KEY_VARIABLES.alpacaSecret);
  const [cash, setCash] = useState<number>();
  async function saveAndTest(event: FormEvent): Promise<void> {
    event.preventDefault();
    if ((await id.save()) && (await secret.save())) setCash((await test.run({}))?.cash);
  }
  return (
    <form className="flex flex-col gap-3" onSubmit={saveAndTest}>
      <div className="grid grid-cols-2 gap-3">
        {id.field}
        {secret.field}
      </div>
      <div className="flex items-center gap-2">
        <Button type="submit" disabled={test.running}>
          {say('desk.settings.test')}
        </Button>
        <span role="status" className="text-muted">
          {cash !== undefined && say('desk.broker.works', { cash: money(cash) })}
        </span>
      </div>
      <ProblemNotice problem={id.problem ?? secret.problem} />
      <ActionState action={test} />
    </form>
  );
}

export function ModelSettings(): ReactNode {
  const say = useSay();
  const query = useQuery('desk.model', {});
  return (
    <>
      <Card title={say('desk.settings.model')}>
        <p className="text-muted">{say('desk.settings.modelText')}</p>
        <Loaded query={query}>{({ model }) => <ModelForm stored={model} />}</Loaded>
      </Card>
      <Card title={say('desk.broker.alpaca')}>
        <p className="text-muted">{say('desk.settings.brokerText')}</p>
        <AlpacaForm />
      </Card>
    </>
  );
}
