import { z } from 'zod';
import { artifactReference } from '../artifact.ts';
import { POLICY_SCOPES, policySettings } from '../policy.ts';
import { EDGE_METRICS, STATUSES } from '../vocabulary.ts';
import { type Contract, date, figure, label, nothing } from './contract.ts';

const metric = z.enum(EDGE_METRICS);
const identity = { id: z.string(), name: z.string(), universe: z.string() };

const policyVersion = z.object({
  version: z.int(),
  settings: policySettings,
  /** Null for the version that ships. */
  saved_at: z.string().nullable(),
  actor: z.string().nullable(),
});

const listedPolicy = policyVersion.extend({
  name: z.string(),
  /** How many artifacts it judges. */
  artifacts: z.int(),
  /** Newest first, the present one included. */
  versions: z.array(policyVersion),
});
export type ListedPolicy = z.infer<typeof listedPolicy>;

const assignment = z.object({
  scope: z.enum(POLICY_SCOPES),
  universe: z.string().nullable(),
  artifact_id: z.string().nullable(),
  name: z.string().nullable(),
  policy: z.string(),
});
export type Assignment = z.infer<typeof assignment>;

const trial = z.strictObject({
  /** Tried on every artifact, instead of its own policy. */
  settings: policySettings.optional(),
  universe: label.optional(),
});

const replayedArtifact = z.object({
  ...identity,
  /** Each state, with the `Day` of the period after which it held. */
  changes: z.array(z.tuple([z.int(), z.enum(STATUSES)])),
});
export type ReplayedArtifact = z.infer<typeof replayedArtifact>;

/** Kept against retired, over the periods that had some of each. */
const outcome = z.object({
  metric,
  months: z.int(),
  /** Of all judged readings. A policy can win a wide gap by retiring nearly everything. */
  retired_share: figure,
  kept: figure,
  retired: figure,
  gap: figure,
  /** The gap's 95% interval. Null while there are too few months. */
  interval: z.tuple([z.number(), z.number()]).nullable(),
  verdict: z.enum(['helped', 'hurt', 'unclear', 'too_early']),
});
export type Outcome = z.infer<typeof outcome>;

const errorRates = z.object({
  metric: metric.nullable(),
  /** The baseline's edge, in the artifact's own direction. */
  edge: figure,
  noise: figure,
  /** Why there are no rates. */
  unknown: z.enum(['too_early', 'no_edge']).nullable(),
  /** The chance of being retired in three years if the edge stays. */
  false_retirement: figure,
  /** The mean time to retirement once the edge is gone. */
  delay_readings: figure,
  delay_months: figure,
  /** Many simulated records outlasted the simulation, so the delay is longer than stated. */
  delay_is_floor: z.boolean(),
});
export type ErrorRates = z.infer<typeof errorRates>;

const finding = z.object({
  suspect: z.enum(['signal', 'peers', 'coverage', 'costs']),
  verdict: z.enum(['found', 'not_found', 'unknown']),
  before: figure,
  after: figure,
  text: z.string(),
});
export type Finding = z.infer<typeof finding>;

const diagnosis = z.object({
  ...identity,
  as_of: z.string(),
  metric: metric.nullable(),
  /** The first period of the stretch that is compared with what came before. Null if it is too early to look. */
  since: z.string().nullable(),
  summary: z.string(),
  findings: z.array(finding),
  /** Its readings and its peers' mean, each in its own direction. */
  series: z.array(z.object({ day: z.int(), own: z.number(), peers: figure })),
  policy: z.object({ name: z.string(), version: z.int() }),
  rates: errorRates,
});
export type Diagnosis = z.infer<typeof diagnosis>;

export const contract = {
  'policies.list': {
    input: nothing,
    output: z.object({ policies: z.array(listedPolicy), assignments: z.array(assignment) }),
  },
  'policies.save': {
    input: z.strictObject({
      name: label,
      settings: policySettings,
      /** The version that it follows, or 0 for a new policy. Saving is refused if that is not the newest. */
      follows: z.int().min(0),
    }),
    output: z.object({ name: z.string(), version: z.int(), changed: z.boolean() }),
  },
  'policies.assign': {
    /** To an artifact, or else a universe, or else the workspace. A null policy removes the assignment. */
    input: artifactReference.partial().extend({ policy: label.nullable() }),
    output: z.object({ changed: z.int() }),
  },
  'policies.replay': {
    input: trial.extend({
      /** Artifacts must earn admission, instead of starting active. */
      admission: z.boolean().default(false),
    }),
    output: z.object({
      artifacts: z.array(replayedArtifact),
      last_day: z.int().nullable(),
      outcomes: z.array(outcome),
    }),
  },
  'policies.rates': {
    input: trial.extend({ limit: z.int().min(1).optional() }),
    output: z.object({ artifacts: z.array(errorRates.extend(identity)) }),
  },
  'policies.diagnose': { input: artifactReference.extend({ as_of: date.optional() }), output: diagnosis },
} satisfies Contract;
