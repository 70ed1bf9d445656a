import { type ReactNode, useState } from 'react';
import { METRICS, type Metric } from '../../shared/vocabulary.ts';
import { useSay } from '../engine/preferences.ts';
import { useAction } from '../engine/useAction.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { Field, TextInput } from '../kit/Field.tsx';
import { toast } from '../kit/Toasts.tsx';

export function ReadingForm({ artifact, onClose }: { artifact: string; onClose(): void }): ReactNode {
  const say = useSay();
  const [periodEnd, setPeriodEnd] = useState('');
  const [texts, setTexts] = useState<Partial<Record<Metric, string>>>({});
  const record = useAction('registry.record');
  const values = Object.entries(texts).flatMap(([metric, text]) => (text === '' ? [] : [[metric, Number(text)]]));

  async function save(): Promise<void> {
    const counts = await record.run({
      artifact,
      readings: [{ period_end: periodEnd, bench_type: 'manual', ...Object.fromEntries(values) }],
    });
    if (!counts) return;
    toast(say('registry.readingCounts', counts));
    onClose();
  }

  return (
    <Dialog
      title={say('artifact.addReading')}
      onClose={onClose}
      action={record}
      submit={{ label: say('common.save'), run: save, disabled: values.length === 0 }}
    >
      <Field label={say('column.period')} hint={say('artifact.readingHint')}>
        <TextInput type="date" required value={periodEnd} onChange={setPeriodEnd} />
      </Field>
      <div className="grid grid-cols-3 gap-3">
        {METRICS.map((metric) => (
          <Field key={metric} label={say(`metric.${metric}`)}>
            <TextInput
              type="number"
              step="any"
              value={texts[metric] ?? ''}
              onChange={(text) => setTexts({ ...texts, [metric]: text })}
            />
          </Field>
        ))}
      </div>
    </Dialog>
  );
}
