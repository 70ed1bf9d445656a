import { z } from 'zod';

const count = z.int().min(1).max(1000);
const perMetric = z.strictObject({ ic_mean: z.number().positive().max(1), sharpe: z.number().positive().max(20) });
const floors = z
  .tuple([z.number(), z.number(), z.number()])
  .refine(([healthy, warning, decayed]) => healthy > warning && warning > decayed, 'floors must descend');

const commonSettings = {
  min_readings: z.int().min(3).max(1000),
  admission_t: z.number().min(0).max(20),
  /** The smallest edge worth admitting. Half of it counts as no edge at all. */
  useful_edge: perMetric,
  to_monitoring: count,
  to_decayed: count,
  to_disabled: count,
  back_to_active: count,
  back_to_monitoring: count,
};

export const evidenceSettings = z.strictObject({
  kind: z.literal('evidence'),
  ...commonSettings,
  /** The share of healthy artifacts that may be retired in three years. */
  false_retirement: z.number().min(0.001).max(0.3),
  /** An edge this large is worth keeping, however much larger the baseline was. */
  strong_edge: perMetric,
});

export const classicSettings = z.strictObject({
  kind: z.literal('classic'),
  ...commonSettings,
  floors: z.strictObject({ ic_ratio: floors, rolling_ir: floors, ic_positive_ratio: floors, rolling_sharpe: floors }),
});

export const policySettings = z.discriminatedUnion('kind', [evidenceSettings, classicSettings]);

export type EvidenceSettings = z.infer<typeof evidenceSettings>;
export type ClassicSettings = z.infer<typeof classicSettings>;
export type PolicySettings = z.infer<typeof policySettings>;

export interface Policy {
  name: string;
  version: number;
  settings: PolicySettings;
}
