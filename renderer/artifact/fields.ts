import type { Artifact, ArtifactChanges, ArtifactField } from '../../shared/artifact.ts';
import { MISSING } from '../../shared/format.ts';
import type { MessageKey, Say } from '../../shared/messages/index.ts';
import { ARTIFACT_TYPES, MODEL_TIERS, VALIDATION_STATUSES } from '../../shared/vocabulary.ts';

export const SECTIONS: Record<'basics' | 'source' | 'rules' | 'governance', readonly ArtifactField[]> = {
  basics: ['name', 'universe', 'type', 'live_from', 'theme', 'source_paper'],
  source: [
    'source_url',
    'hypothesis_id',
    'columns_required',
    'decay_horizon',
    'signal_engine_path',
    'run_dir',
    'formula',
    'formula_latex',
    'signal_definition',
  ],
  rules: ['entry_rules', 'exit_rules', 'position_sizing'],
  governance: [
    'owner',
    'developer',
    'validator',
    'approver',
    'model_tier',
    'validation_status',
    'validation_date',
    'model_version',
    'artifact_version',
    'intended_use',
    'limitations',
  ],
};
export const SECTION_NAMES = Object.keys(SECTIONS) as (keyof typeof SECTIONS)[];

export const LONG_FIELDS: readonly ArtifactField[] = [
  'formula',
  'formula_latex',
  'signal_definition',
  ...SECTIONS.rules,
  'intended_use',
  'limitations',
];

export const HINTS: Partial<Record<ArtifactField, MessageKey>> = {
  live_from: 'artifact.liveHint',
  formula: 'artifact.formulaHint',
  theme: 'artifact.listHint',
  columns_required: 'artifact.listHint',
};

export function choicesFor(field: ArtifactField, say: Say): (readonly [string, string])[] | undefined {
  if (field === 'type') return ARTIFACT_TYPES.map((type) => [type, say(`type.${type}`)]);
  if (field === 'validation_status')
    return VALIDATION_STATUSES.map((status) => [status, say(`validation_status.${status}`)]);
  if (field === 'model_tier')
    return [['', MISSING], ...MODEL_TIERS.map((tier) => [tier, say(`model_tier.${tier}`)] as const)];
  return undefined;
}

export function textOf(artifact: Partial<Artifact>, field: ArtifactField): string {
  return [artifact[field] ?? []].flat().join(', ');
}

export function changesFrom(texts: Partial<Record<ArtifactField, string>>): ArtifactChanges {
  const parse = (field: string, text: string): unknown => {
    if (field === 'theme' || field === 'columns_required') return text.split(/[,，]/).filter((item) => item.trim());
    if (text === '') return null;
    return field === 'decay_horizon' ? Number(text) : text;
  };
  return Object.fromEntries(Object.entries(texts).map(([field, text]) => [field, parse(field, text)]));
}
