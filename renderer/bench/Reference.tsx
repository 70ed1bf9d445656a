import type { ReactNode } from 'react';
import { functionsOf, signatureOf } from '../../shared/formulas/dialects.ts';
import type { Dialect } from '../../shared/formulas/names.ts';
import { useSay } from '../engine/preferences.ts';
import { Card } from '../kit/Layout.tsx';
import { fieldWords } from './language.ts';

/** The words that a formula may use. */
export function Reference({ dialect, fields }: { dialect: Dialect; fields: readonly string[] }): ReactNode {
  const say = useSay();
  return (
    <>
      <Card title={say('bench.fields')} className="shrink-0">
        <p className="flex flex-wrap gap-1.5">
          {fieldWords(fields).map((word) => (
            <code key={word} className="rounded bg-hover px-1.5 py-0.5 text-xs">
              {word}
            </code>
          ))}
        </p>
      </Card>
      <Card title={say('bench.functions')} actions={say(`bench.dialect.${dialect}`)} className="shrink-0">
        <dl className="grid grid-cols-[auto_1fr_auto_1fr] gap-x-4 gap-y-1.5 text-xs">
          {functionsOf(dialect).map((entry) => (
            <div key={entry.name} className="contents">
              <dt className="whitespace-nowrap font-mono">{signatureOf(entry)}</dt>
              <dd className="text-muted">{say(`formula.help.${entry.meaning}`)}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </>
  );
}
