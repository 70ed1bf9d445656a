export const MAIN_FILE = 'SKILL.md';

/** In the order of the summary. Any other category follows these, alphabetically. */
export const SKILL_CATEGORIES = [
  'data-source',
  'strategy',
  'analysis',
  'asset-class',
  'crypto',
  'flow',
  'tool',
  'other',
] as const;

export const ATTACHMENT_FOLDERS = ['references', 'templates', 'examples', 'assets', 'scripts'] as const;

/** Of two skills with one name, the earlier source wins. */
export const SKILL_SOURCES = ['own', 'added', 'bundled'] as const;
export type SkillSource = (typeof SKILL_SOURCES)[number];

export const SKILL_ACTIONS = [
  'create',
  'fork',
  'save',
  'patch',
  'attach',
  'detach',
  'rename',
  'merge',
  'restore',
  'delete',
  'reset',
  'outside',
] as const;
export type SkillAction = (typeof SKILL_ACTIONS)[number];

export const MEGABYTE = 1024 * 1024;

export const SKILL_LIMITS = {
  mainBytes: MEGABYTE,
  frontmatterChars: 16_384,
  attachmentBytes: 10 * MEGABYTE,
  totalBytes: 50 * MEGABYTE,
  files: 2000,
} as const;

export function isKnownCategory(category: string): boolean {
  return SKILL_CATEGORIES.some((known) => known === category);
}

export function compareCategories(first: string, second: string): number {
  const rank = (category: string): number =>
    isKnownCategory(category) ? (SKILL_CATEGORIES as readonly string[]).indexOf(category) : SKILL_CATEGORIES.length;
  return rank(first) - rank(second) || Number(first > second) - Number(first < second);
}
