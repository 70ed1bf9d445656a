// Reads both dialects: Agent Skills frontmatter is YAML, and Vibe-Trading's is `key: any text` lines.
// Each top-level entry is parsed alone, so one that is not YAML falls back to its text and spoils no other.
import { isMap, isScalar, type Pair, type ParsedNode, parseDocument } from 'yaml';
import { oneLine } from './text.ts';
import { SKILL_LIMITS } from './vocabulary.ts';

export interface Entry {
  key: string;
  /** Text, or lists and maps of text: `000001` and `true` are never converted. */
  value: unknown;
  /** The entry's lines, without the last line ending. */
  start: number;
  end: number;
  /** The value's syntax, with offsets from `start`. Absent where the value was taken as literal text. */
  node?: ParsedNode | null;
}

export interface Frontmatter {
  state: 'present' | 'absent' | 'unclosed';
  /** Offsets of the opening line, the closing line and the body. */
  opens: number;
  closes: number;
  bodyStart: number;
  entries: Entry[];
  /** Lines that belong to no entry. */
  strays: { start: number; end: number }[];
}

const KEY = /^(?:"([^"]+)"|'([^']+)'|([^\s#:'"-][^:]*)):/;
const DEEPEST_NESTING = 32;

function parseYaml(source: string): Pick<Entry, 'value' | 'node'> | undefined {
  // The parser recurses, and real frontmatter is two levels deep.
  if ((source.match(/[[{]|[-?](?= [-?] )/g)?.length ?? 0) > DEEPEST_NESTING) return undefined;
  try {
    const document = parseDocument(source, { schema: 'failsafe', logLevel: 'silent', prettyErrors: false });
    const { contents, errors, warnings } = document;
    if (errors.length + warnings.length > 0 || !isMap(contents) || contents.items.length !== 1) return undefined;
    const node = (contents.items[0] as Pair<ParsedNode, ParsedNode | null>).value;
    return { value: node?.toJS(document, { maxAliasCount: 0 }) ?? '', node };
  } catch {
    return undefined;
  }
}

function literalValue(source: string): string {
  return oneLine(source.replace(KEY, ''));
}

function readEntries(text: string, from: number, to: number): Pick<Frontmatter, 'entries' | 'strays'> {
  const entries: Entry[] = [];
  const strays: Frontmatter['strays'] = [];
  let open: Entry | undefined;
  let start = from;
  for (const raw of text.slice(from, to).split('\n')) {
    const line = raw.replace(/\r$/, '');
    const end = start + line.length;
    const indented = /^[\s-]/.test(line);
    const [, ...spellings] = (!(indented && open) && KEY.exec(line.trimStart())) || [];
    const key = spellings.find(Boolean)?.trim();
    if (key) {
      open = { key, value: '', start, end };
      entries.push(open);
    } else if (line.trim() !== '' && !line.startsWith('#')) {
      if (open && indented) open.end = end;
      else if (!line.trimStart().startsWith('#')) {
        strays.push({ start, end });
        open = undefined;
      }
    }
    start += raw.length + 1;
  }
  const vibeTrading = entries.some(({ key }) => key === 'category');
  for (const entry of entries) {
    const source = text.slice(entry.start, entry.end);
    const parsed = parseYaml(source);
    // That dialect has no comments, so "rule #1" in a description is text.
    const cutShort =
      vibeTrading &&
      entry.key === 'description' &&
      isScalar(parsed?.node) &&
      parsed.node.type === 'PLAIN' &&
      parsed.node.comment;
    Object.assign(entry, parsed && !cutShort ? parsed : { value: literalValue(source.trimStart()) });
  }
  return { entries, strays };
}

/** Never throws. A byte order mark or blank lines may come first. */
export function readFrontmatter(text: string): Frontmatter {
  const head = text.slice(0, SKILL_LIMITS.frontmatterChars);
  const none = { opens: 0, closes: 0, bodyStart: 0, entries: [], strays: [] };
  const opening = /^(\s*)---[ \t]*\r?\n/.exec(head);
  if (!opening) return { ...none, state: 'absent' };
  const opens = opening[1]?.length ?? 0;
  const closing = /(?<=\n)---[ \t]*(?:\r?\n|$)/.exec(head.slice(opens));
  if (!closing) return { ...none, opens, state: 'unclosed' };
  const closes = opens + closing.index;
  const bodyStart = closes + closing[0].length;
  return { state: 'present', opens, closes, bodyStart, ...readEntries(text, opening[0].length, closes) };
}

/** The last of duplicates wins. */
export function entryOf({ entries }: Frontmatter, key: string): Entry | undefined {
  return entries.findLast((entry) => entry.key === key);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Any value as text: a list's items are joined. */
export function asText(value: unknown, separator = ', '): string {
  if (Array.isArray(value)) return value.map((item) => asText(item)).join(separator);
  return isRecord(value) ? JSON.stringify(value) : String(value ?? '');
}

export function metadataOf(frontmatter: Frontmatter): Record<string, unknown> {
  const value = entryOf(frontmatter, 'metadata')?.value;
  return isRecord(value) ? value : {};
}

export type Field = 'name' | 'description' | 'category' | 'license' | 'compatibility' | 'allowed-tools';

/** Empty where the field is missing. Of a list of categories, the first counts. */
export function fieldOf(frontmatter: Frontmatter, field: Field): string {
  const value = entryOf(frontmatter, field)?.value;
  if (field !== 'category') return asText(value, field === 'allowed-tools' ? ' ' : ', ');
  return asText([value ?? metadataOf(frontmatter).category].flat()[0]);
}
