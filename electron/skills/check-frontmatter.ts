// The Agent Skills rules, and what makes the one line that an agent always sees worth reading.
import { withEntry, withField, withMetadata, withoutEntries } from '../../shared/skills/fields.ts';
import {
  asText,
  type Entry,
  entryOf,
  type Frontmatter,
  fieldOf,
  isRecord,
  metadataOf,
} from '../../shared/skills/frontmatter.ts';
import { headingOf, linesOf } from '../../shared/skills/markdown.ts';
import { characterCount, firstCharacters, oneLine } from '../../shared/skills/text.ts';
import { isKnownCategory, SKILL_CATEGORIES, SKILL_LIMITS } from '../../shared/skills/vocabulary.ts';
import { type Finding, fixBy } from './finding.ts';
import { LONGEST_NAME, portableName } from './slug.ts';

export const TEXT_KEYS = ['name', 'description', 'license', 'compatibility', 'allowed-tools'] as const;
export const LONGEST = { description: 1024, compatibility: 500 } as const;

const TRIGGER =
  /\b(when(ever)?|before|after|if|while|during|use (it |this |this skill )?(for|to|on|in|at)|at the (start|end))\b|当|时[，。,；;使用加调运读]|时$|之前|之后|[前后][，使用读加运]|用于|适用|如果|触发/i;

interface Subject {
  text: string;
  frontmatter: Frontmatter;
  /** The name of the skill's folder. */
  folder: string;
}

export function isStandardKey(key: string): boolean {
  return key === 'metadata' || TEXT_KEYS.some((known) => known === key);
}

export function withNewFrontmatter(body: string, name: string, description: string, category = 'other'): string {
  return withField(withField(withField(body, 'name', name), 'description', description), 'category', category);
}

/** The first line of prose, which describes a bare body better than a placeholder would. */
export function openingOf(body: string): string {
  const lines = linesOf(body).filter(({ text, fenced }) => !fenced && /\p{L}/u.test(text));
  const opening = lines.find((line) => !headingOf(line)) ?? lines[0];
  return opening ? firstCharacters(oneLine(headingOf(opening)?.title ?? opening.text), 200) : '';
}

function* checkSyntax({ text, frontmatter }: Subject): Generator<Finding> {
  const { opens, entries, strays } = frontmatter;
  if (opens > 0) {
    const fix = fixBy('remove', () => text.slice(opens));
    yield { rule: 'frontmatter-not-first', severity: 'error', at: { start: 0, end: opens }, fix };
  }
  for (const at of strays) yield { rule: 'stray-line', severity: 'error', at };
  const latest = new Map(entries.map((entry) => [entry.key, entry]));
  for (const entry of entries) {
    const common = { severity: 'error', at: entry, values: { key: entry.key } } as const;
    if (latest.get(entry.key) !== entry)
      yield { ...common, rule: 'duplicate-key', fix: fixBy('remove', () => withoutEntries(text, [entry])) };
    else if (entry.node === undefined) {
      const quote = (): string => withEntry(text, entry.key, asText(entry.value));
      yield { ...common, rule: 'not-yaml', fix: entry.key === 'metadata' ? undefined : fixBy('quote', quote) };
    }
  }
}

function* checkKeys({ text, frontmatter }: Subject): Generator<Finding> {
  const foreign = frontmatter.entries.filter(({ key }) => !isStandardKey(key));
  if (foreign.length > 0) {
    const textFor = ({ key, value }: Entry): string => (key === 'category' ? fieldOf(frontmatter, key) : asText(value));
    const moved = Object.fromEntries(foreign.map((entry) => [entry.key, textFor(entry)]));
    const fix = fixBy('move-to-metadata', () => withMetadata(withoutEntries(text, foreign), moved));
    yield {
      rule: 'unknown-key',
      severity: 'error',
      at: foreign[0],
      values: { keys: Object.keys(moved).join(', ') },
      fix,
    };
  }
  for (const key of TEXT_KEYS) {
    const at = entryOf(frontmatter, key);
    if (!at || typeof at.value === 'string') continue;
    const fix = fixBy('make-text', () => withEntry(text, key, fieldOf(frontmatter, key)));
    yield { rule: 'not-text', severity: 'error', at, values: { key }, fix };
  }
  const at = entryOf(frontmatter, 'metadata');
  if (at?.value && !(isRecord(at.value) && Object.values(at.value).every((value) => typeof value === 'string'))) {
    const fix = at.node ? fixBy('make-text', () => withMetadata(text, {})) : undefined;
    yield { rule: 'metadata-not-text', severity: 'error', at, fix };
  }
}

function* checkName({ text, frontmatter, folder }: Subject): Generator<Finding> {
  const name = fieldOf(frontmatter, 'name').trim().normalize('NFKC');
  const folderName = folder.normalize('NFKC');
  const folderIsValid = portableName(folderName) === folderName;
  const common = {
    severity: 'error',
    at: entryOf(frontmatter, 'name'),
    values: { name, folder, limit: LONGEST_NAME, suggestion: portableName(folderIsValid || !name ? folder : name) },
    fix: folderIsValid ? fixBy('use-folder-name', () => withEntry(text, 'name', folder)) : undefined,
  } as const;
  if (name === '') yield { ...common, rule: 'name-missing' };
  else if (portableName(name) !== name) yield { ...common, rule: 'name-invalid' };
  else if (name !== folderName) yield { ...common, rule: 'name-mismatch' };
}

function* checkWording({ text, frontmatter }: Subject): Generator<Finding> {
  const description = fieldOf(frontmatter, 'description').trim();
  const at = entryOf(frontmatter, 'description');
  if (description === '') yield { rule: 'description-missing', severity: 'error', at };
  else if (!TRIGGER.test(description)) yield { rule: 'description-no-trigger', severity: 'warning', at };
  for (const key of ['description', 'compatibility'] as const) {
    const values = { key, length: characterCount(fieldOf(frontmatter, key)), limit: LONGEST[key] };
    if (values.length > values.limit)
      yield { rule: 'too-long', severity: 'error', at: entryOf(frontmatter, key), values };
  }
  const compatibility = entryOf(frontmatter, 'compatibility');
  if (compatibility?.value === '') {
    const fix = fixBy('remove', () => withoutEntries(text, [compatibility]));
    yield { rule: 'compatibility-empty', severity: 'error', at: compatibility, fix };
  }
}

function* checkCategory({ text, frontmatter }: Subject): Generator<Finding> {
  const category = fieldOf(frontmatter, 'category');
  const top = entryOf(frontmatter, 'category');
  const common = {
    severity: 'warning',
    at: top ?? entryOf(frontmatter, 'metadata'),
    values: { category, known: SKILL_CATEGORIES.join(', ') },
  } as const;
  const fixTo = (value: string): Finding['fix'] => fixBy('set-category', () => withField(text, 'category', value));
  const respelled = portableName(category);
  if (category === '') yield { ...common, rule: 'category-missing' };
  else if (Array.isArray(top?.value ?? metadataOf(frontmatter).category))
    yield { ...common, rule: 'category-list', fix: fixTo(category) };
  else if (!isKnownCategory(category))
    yield { ...common, rule: 'category-unknown', fix: isKnownCategory(respelled) ? fixTo(respelled) : undefined };
}

export function checkFrontmatter(subject: Subject): Finding[] {
  const { text, frontmatter, folder } = subject;
  if (frontmatter.state === 'unclosed')
    return [{ rule: 'frontmatter-unclosed', severity: 'error', values: { limit: SKILL_LIMITS.frontmatterChars } }];
  if (frontmatter.state === 'absent') {
    const fix = fixBy('add-frontmatter', () => withNewFrontmatter(text, folder, openingOf(text)));
    return [{ rule: 'frontmatter-missing', severity: 'error', fix }];
  }
  return [checkSyntax, checkKeys, checkName, checkWording, checkCategory].flatMap((check) => [...check(subject)]);
}
