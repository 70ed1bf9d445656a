import type { CrossSectional, Operator, Pointwise, Rolling } from '../../shared/formulas/expression.ts';
import { foldedBy, highestAt } from './blocks.ts';
import { MOMENTS } from './moments.ts';
import { type Kernel, POINTWISE } from './pointwise.ts';
import { rank, scale, sectorDemean, universeMean } from './sections.ts';
import type { Series, StartOperator } from './series.ts';
import { countPresent, geometricWeightMean, meanDeviation, quantile, rankInWindow, smooth } from './windows.ts';

function eachBar(kernel: Kernel): StartOperator {
  return ({ inputs }) => {
    const [x, y = x, z = x] = inputs as [Series, Series?, Series?];
    return (bar, out) => kernel(out, x(bar), y(bar), z(bar));
  };
}

const ROLLING: Record<Rolling, StartOperator> = {
  ...MOMENTS,
  delay:
    ({ inputs, settings }) =>
    (bar, out) =>
      out.set(inputs[0]!(bar - settings[0]!)),
  product: (setup) => foldedBy(setup, POINTWISE.multiply, 1),
  lowest: (setup) => foldedBy(setup, POINTWISE.smaller, Number.MAX_VALUE),
  highest: (setup) => foldedBy(setup, POINTWISE.larger, -Number.MAX_VALUE),
  highestAt,
  rankInWindow,
  quantile,
  meanDeviation,
  geometricWeightMean,
  countPresent,
};

const CROSS_SECTIONAL: Record<CrossSectional, StartOperator> = { rank, scale, universeMean, sectorDemean };

export const OPERATORS: Record<Exclude<Operator, 'number' | 'field'>, StartOperator> = {
  ...(Object.fromEntries(Object.entries(POINTWISE).map(([name, kernel]) => [name, eachBar(kernel)])) as Record<
    Pointwise,
    StartOperator
  >),
  ...ROLLING,
  ...CROSS_SECTIONAL,
  smooth,
  bar: () => (bar, out) => out.fill(bar),
};

export function isCrossSectional(operator: Operator): boolean {
  return operator in CROSS_SECTIONAL;
}

/** How many earlier rows of its inputs an operator reads. */
export function rowsRead(operator: Operator, settings: readonly number[]): number {
  if (!(operator in ROLLING)) return 0;
  return operator === 'delay' ? settings[0]! : settings[0]! - 1;
}
