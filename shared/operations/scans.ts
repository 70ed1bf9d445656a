import { z } from 'zod';
import { artifactReference } from '../artifact.ts';
import { classicMetrics, transition } from '../assessment.ts';
import { ARTIFACT_TYPES, CAUSES, SIGNALS, STATUSES } from '../vocabulary.ts';
import { type Contract, date, label, reason } from './contract.ts';

const scope = {
  as_of: date.optional(),
  /** Instead of each artifact's own policy. */
  policy: label.optional(),
  universe: label.optional(),
  type: z.enum(ARTIFACT_TYPES).optional(),
};

const identity = { id: z.string(), name: z.string(), universe: z.string() };

const scanned = z.object({
  ...identity,
  current_status: z.enum(STATUSES),
  signal: z.enum(SIGNALS),
  cause: z.enum(CAUSES),
  transitions: z.array(transition),
});
export type ScannedArtifact = z.infer<typeof scanned>;

export const contract = {
  'scans.run': {
    input: z.strictObject({
      ...scope,
      apply: z.boolean().default(false),
      /** A dry run's `preview`. Applying is refused if anything has changed since. */
      preview: label.optional(),
      /** Ids of the artifacts to apply it to. The others are left for the next scan. */
      only: z.array(label).optional(),
    }),
    output: z.object({
      dry_run: z.boolean(),
      as_of: z.string(),
      preview: z.string(),
      summary: z.record(z.enum(['total_scanned', ...SIGNALS]), z.int()),
      transitions_applied: z.int(),
      artifacts: z.array(scanned),
    }),
  },
  'scans.dismiss': {
    input: artifactReference.extend({ as_of: date.optional(), policy: label.optional(), reason }),
    output: z.object({ dismissed: z.array(transition) }),
  },
  'scans.replay': {
    input: z.strictObject(scope).omit({ as_of: true }),
    output: z.object({
      artifacts: z.array(
        z.object({
          ...identity,
          signal: z.enum(SIGNALS),
          metrics: z.union([classicMetrics, z.record(z.string(), z.number().nullable())]),
          transitions: z.array(transition),
        }),
      ),
    }),
  },
} satisfies Contract;
