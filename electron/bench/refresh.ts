import type { BenchResult } from '../../shared/operations/bench.ts';
import type { Context } from '../engine/context.ts';
import { sql } from '../store/store.ts';

const ANY_FORMULA_WITH_PRICES = `
  SELECT 1 FROM artifacts JOIN datasets USING (universe)
  WHERE universe = ? AND type = 'factor' AND formula IS NOT NULL AND archived_at IS NULL AND files -> 'close' IS NOT NULL
  LIMIT 1`;

/**
 * Brings the readings of a universe's formulas up to date, measuring only the periods that changed data can affect.
 * Returns null, at once, for a universe without formulas or prices. Call it outside any transaction.
 */
export async function refreshBench(context: Context, universe: string): Promise<BenchResult | null> {
  if (!sql(context.store, ANY_FORMULA_WITH_PRICES).get(universe)) return null;
  const { benchUniverse } = await import('./requests.ts');
  return benchUniverse(context, { universe });
}
