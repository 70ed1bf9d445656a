import { BookOpen, Play, Plus } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { detectDialect } from '../../shared/formulas/dialects.ts';
import { DIALECTS } from '../../shared/formulas/names.ts';
import type { Dataset } from '../../shared/operations/datasets.ts';
import { useSay } from '../engine/preferences.ts';
import { useAction } from '../engine/useAction.ts';
import { Button } from '../kit/Button.tsx';
import { ActionState } from '../kit/Feedback.tsx';
import { Select } from '../kit/Field.tsx';
import { usePaletteActions } from '../shell/commands.ts';
import { useDraft } from './draft.ts';
import { FactorSheetView } from './FactorSheetView.tsx';
import { FormulaEditor } from './FormulaEditor.tsx';
import { NumberField } from './NumberField.tsx';
import { Reference } from './Reference.tsx';
import { RegisterFormula } from './RegisterFormula.tsx';

export function FormulaTab({ dataset: { universe, fields, sectors } }: { dataset: Dataset }): ReactNode {
  const say = useSay();
  const draft = useDraft();
  const action = useAction('bench.sheet');
  const form = useRef<HTMLFormElement>(null);
  const [registering, setRegistering] = useState(false);
  const [showsReference, setShowsReference] = useState(false);

  const dialect = draft.dialect === 'detect' ? undefined : draft.dialect;
  const setting = useMemo(() => ({ dialect, fields, hasSectors: sectors > 0, say }), [dialect, fields, sectors, say]);
  const trial = { universe, formula: draft.formula, dialect, lag: Number(draft.lag), horizon: Number(draft.horizon) };
  const tried = draft.tried?.trial.universe === universe ? draft.tried : null;
  const isOutdated = tried && JSON.stringify(tried.trial) !== JSON.stringify(trial);
  const isBlank = draft.formula.trim() === '';

  const run = async (): Promise<void> => {
    if (action.running || isBlank) return;
    const sheet = await action.run({ ...trial, cost_bps: Number(draft.cost) });
    if (!sheet) return;
    useDraft.setState({ tried: { trial, sheet } });
    setShowsReference(false);
  };
  const submit = (): void => form.current?.requestSubmit();
  const register = (): void => setRegistering(!isBlank && Boolean(form.current?.reportValidity()));
  usePaletteActions([
    { label: 'bench.runFormula', run: submit },
    { label: 'bench.registerTitle', run: register },
  ]);

  const detected = detectDialect(draft.formula);
  const dialects = DIALECTS.map((each) => [each, say(`bench.dialect.${each}`)] as const);
  return (
    <>
      <FormulaEditor
        value={draft.formula}
        setting={setting}
        onChange={(formula) => useDraft.setState({ formula })}
        onRun={submit}
      />
      <form
        ref={form}
        className="flex shrink-0 flex-wrap items-center gap-x-3 gap-y-2"
        onSubmit={(event) => {
          event.preventDefault();
          void run();
        }}
      >
        <Select
          aria-label={say('bench.dialect')}
          value={draft.dialect}
          onChange={(to) => useDraft.setState({ dialect: to })}
          options={[['detect', say('bench.detected', { dialect: say(`bench.dialect.${detected}`) })], ...dialects]}
        />
        <NumberField
          label={say('bench.lag')}
          meaning={say('bench.lagMeaning')}
          min={0}
          value={draft.lag}
          onChange={(lag) => useDraft.setState({ lag })}
        />
        <NumberField
          label={say('bench.horizon')}
          meaning={say('bench.horizonMeaning')}
          min={1}
          value={draft.horizon}
          onChange={(horizon) => useDraft.setState({ horizon })}
        />
        <NumberField
          label={say('bench.cost')}
          min={0}
          step="any"
          value={draft.cost}
          onChange={(cost) => useDraft.setState({ cost })}
        />
        <div className="ml-auto flex gap-2">
          {tried && (
            <Button
              look="quiet"
              icon={BookOpen}
              aria-pressed={showsReference}
              onClick={() => setShowsReference(!showsReference)}
            >
              {say('bench.functions')}
            </Button>
          )}
          <Button icon={Plus} disabled={isBlank} onClick={register}>
            {say('bench.register')}
          </Button>
          <Button type="submit" look="primary" icon={Play} disabled={isBlank || action.running}>
            {say('bench.run')}
          </Button>
        </div>
      </form>
      <ActionState action={action} />
      {(!tried || showsReference) && <Reference dialect={dialect ?? detected} fields={fields} />}
      {isOutdated && (
        <p className="line-clamp-2 shrink-0 text-muted text-xs">
          {say('bench.outdated', { formula: tried.trial.formula })}
        </p>
      )}
      {tried && <FactorSheetView {...tried} />}
      {registering && <RegisterFormula trial={trial} onClose={() => setRegistering(false)} />}
    </>
  );
}
