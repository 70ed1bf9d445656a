import { z } from 'zod';
import { figure } from './operations/contract.ts';
import { BENCH_TYPES, CATEGORIES, METRICS, type Metric } from './vocabulary.ts';

/** A value outside these is a mistake of units or a broken calculation, never a result. */
export const METRIC_RANGES: Record<Metric, readonly [least: number, most: number]> = {
  ic_mean: [-1, 1],
  ic_std: [0, 2],
  ir: [-1e6, 1e6],
  ic_positive_ratio: [0, 1],
  t_stat: [-1e6, 1e6],
  sharpe: [-1000, 1000],
  annual_return: [-1, Number.MAX_VALUE],
  max_drawdown: [-1, 1],
  calmar: [-Number.MAX_VALUE, Number.MAX_VALUE],
};

function perMetric<Schema>(schemaOf: (metric: Metric) => Schema): Record<Metric, Schema> {
  return Object.fromEntries(METRICS.map((metric) => [metric, schemaOf(metric)])) as Record<Metric, Schema>;
}

/** A value that is left out keeps what is stored; null clears it. */
export const readingValues = z
  .strictObject({
    ...perMetric((metric) => z.number().min(METRIC_RANGES[metric][0]).max(METRIC_RANGES[metric][1]).nullable()),
    category: z.enum(CATEGORIES).nullable(),
    bench_type: z.enum(BENCH_TYPES).nullable(),
  })
  .partial();
export type ReadingValues = z.infer<typeof readingValues>;
export const READING_VALUES = [...METRICS, 'category', 'bench_type'] as const;

export const reading = z.object({
  period_end: z.string(),
  ...perMetric(() => figure),
  category: z.enum(CATEGORIES).nullable(),
  bench_type: z.enum(BENCH_TYPES).nullable(),
  source: z.string(),
});
export type Reading = z.infer<typeof reading>;

export const readingCounts = z.object({ added: z.int(), corrected: z.int(), unchanged: z.int() });
export type ReadingCounts = z.infer<typeof readingCounts>;
