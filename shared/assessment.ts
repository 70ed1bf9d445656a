import { z } from 'zod';
import { CAUSES, EDGE_METRICS, SIGNALS, STATUSES } from './vocabulary.ts';

const figure = z.number().nullable();

export const classicMetrics = z.object({
  baseline_ic_mean: figure,
  rolling_ic_mean: figure,
  ic_ratio: figure,
  rolling_ir: figure,
  ic_positive_ratio: figure,
  rolling_sharpe: figure,
  baseline_sharpe: figure,
});
export type ClassicMetrics = z.infer<typeof classicMetrics>;

/** The accumulated evidence that an edge is gone, and the levels at which the signal worsens. */
export const evidenceMetrics = z.object({
  evidence: z.number(),
  warning_above: z.number(),
  decayed_above: z.number(),
  critical_above: z.number(),
  kept_edge: z.number(),
});
export type EvidenceMetrics = z.infer<typeof evidenceMetrics>;

/** Why an artifact has its signal, and what would move it. A copy is kept with every transition. */
export const assessment = z.object({
  signal: z.enum(SIGNALS),
  cause: z.enum(CAUSES),
  metric: z.enum(EDGE_METRICS).nullable(),
  usable_readings: z.int(),
  needed_readings: z.int(),
  last_period: z.string().nullable(),
  baseline_mean: figure,
  record_mean: figure,
  recent_mean: figure,
  t_stat: figure,
  t_hurdle: z.number(),
  useful_edge: figure,
  evidence: evidenceMetrics.nullable(),
  classic: classicMetrics.nullable(),
  streaks: z.array(z.object({ to: z.enum(STATUSES), have: z.int(), need: z.int() })),
});
export type Assessment = z.infer<typeof assessment>;

export const transition = z.object({ period_end: z.string(), from: z.enum(STATUSES), to: z.enum(STATUSES) });
export type Transition = z.infer<typeof transition>;
