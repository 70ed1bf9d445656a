import { z } from 'zod';
import { date, label } from './operations/contract.ts';
import { ARTIFACT_TYPES, MODEL_TIERS, STATUSES, VALIDATION_STATUSES } from './vocabulary.ts';

const text = z.string().trim().max(20_000).nullable();
const tags = z.array(label).max(100);

/** What a user may set. */
export const artifactFields = z.strictObject({
  name: label,
  universe: label,
  type: z.enum(ARTIFACT_TYPES),
  live_from: date.nullable(),
  source_paper: text,
  source_url: text,
  /** As the bench computes it. Changing it starts a new version. */
  formula: text,
  formula_latex: text,
  theme: tags,
  columns_required: tags,
  decay_horizon: z.int().min(0).max(100_000).nullable(),
  signal_definition: text,
  entry_rules: text,
  exit_rules: text,
  position_sizing: text,
  signal_engine_path: text,
  run_dir: text,
  hypothesis_id: text,
  developer: text,
  owner: text,
  validator: text,
  approver: text,
  model_version: text,
  artifact_version: text,
  model_tier: z.enum(MODEL_TIERS).nullable(),
  intended_use: text,
  limitations: text,
  validation_status: z.enum(VALIDATION_STATUSES),
  validation_date: text,
});
export type ArtifactFields = z.infer<typeof artifactFields>;
export type ArtifactField = keyof ArtifactFields;
export const ARTIFACT_FIELDS = Object.keys(artifactFields.shape) as ArtifactField[];

export const artifactChanges = artifactFields.partial();
export type ArtifactChanges = z.infer<typeof artifactChanges>;

export const newArtifact = artifactChanges.required({ name: true, universe: true, type: true });
export type NewArtifact = z.infer<typeof newArtifact>;

export const artifact = artifactFields.extend({
  id: z.string(),
  status: z.enum(STATUSES),
  version: z.int(),
  created_at: z.string(),
  updated_at: z.string(),
  /** Of the last time that it was disabled. Enabling it keeps them. */
  disabled_at: z.string().nullable(),
  disabled_reason: z.string().nullable(),
  archived_at: z.string().nullable(),
});
export type Artifact = z.infer<typeof artifact>;

/** An id or a name. The universe is needed only where a name is in several. */
export const artifactReference = z.strictObject({ artifact: label, universe: label.optional() });
export type ArtifactReference = z.infer<typeof artifactReference>;

/** Whether the developer is also the approver, which four-eyes review forbids. */
export function isSelfApproved({ developer, approver }: Pick<Artifact, 'developer' | 'approver'>): boolean {
  return Boolean(developer) && developer?.toLowerCase() === approver?.toLowerCase();
}
