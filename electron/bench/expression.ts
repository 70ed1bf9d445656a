import { Fault } from '../../shared/fault.ts';
import type { Expression } from '../../shared/formulas/expression.ts';
import { parseFormula } from '../../shared/formulas/parser.ts';
import type { Context } from '../engine/context.ts';
import type { StoredArtifact } from '../registry/artifacts.ts';
import { dialectOf } from './factors.ts';
import type { Market } from './market.ts';

/** A registered factor's formula over this data, if it can be computed there. */
export function expressionOf(
  { store }: Context,
  market: Market,
  { key, formula }: StoredArtifact,
): Expression | undefined {
  if (!formula) return undefined;
  try {
    return market.bind(parseFormula(formula, dialectOf(store, { key, formula }))).expression;
  } catch (error) {
    // A factor may describe itself with a formula that this data cannot compute.
    if (error instanceof Fault) return undefined;
    throw error;
  }
}
