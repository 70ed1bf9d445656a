import { createHash } from 'node:crypto';
import { firstCharacters } from '../../shared/skills/text.ts';

// Vibe-Trading's rule, so that one name gives one folder in both programs.
const DISALLOWED = /[^\u0e00-\u0e7fa-z0-9\u4e00-\u9fff\u3400-\u4dbf\u0620-\u064a\u05d0-\u05ea\u0400-\u04ff-]/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what Python's strip() removes
const OUTER_SPACE = /^[\p{White_Space}\u001c-\u001f]+|[\p{White_Space}\u001c-\u001f]+$/gu;

export const LONGEST_NAME = 64;

export function slugOf(name: string): string {
  const trimmed = name.replace(OUTER_SPACE, '');
  const slug = firstCharacters(trimmed.toLowerCase().replace(DISALLOWED, '-'), 60);
  return /^-+$/.test(slug) ? createHash('sha256').update(trimmed).digest('hex').slice(0, 8) : slug;
}

/** The nearest name that the Agent Skills rules allow. A valid name is its own nearest. */
export function portableName(name: string): string {
  const words = name
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return firstCharacters(words?.join('-') ?? slugOf(name), LONGEST_NAME).replace(/-$/, '');
}
