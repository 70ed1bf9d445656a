import { percent } from './format.ts';
import type { Say } from './messages/index.ts';
import type { Finding, FindingKind } from './operations/datasets.ts';

/** A case's figure in words, such as "3 bars missing". */
export function describeCase(kind: FindingKind, { value }: Finding['cases'][number], say: Say): string {
  const figure = Number((value ?? 0).toPrecision(7));
  return say(`finding.${kind}.case`, {
    count: figure,
    value: kind === 'jump' ? `${figure > 0 ? '+' : ''}${percent(figure)}` : figure,
  });
}
