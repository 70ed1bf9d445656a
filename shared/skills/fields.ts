// Edits frontmatter in place. Printing it again from its parsed form would respace and requote other lines.
import { isMap, isScalar, type ParsedNode, parseDocument } from 'yaml';
import { asText, type Entry, entryOf, type Field, isRecord, metadataOf, readFrontmatter } from './frontmatter.ts';
import { applyEdit, lineEndingOf } from './text.ts';

/** One line of YAML that any reader takes as exactly this text. */
function yamlText(value: string): string {
  const looksPlain = /^\p{L}[^\p{C}\u2028\u2029]*$/u.test(value);
  const document = looksPlain ? parseDocument(`key: ${value}`, { version: '1.1', logLevel: 'silent' }) : undefined;
  if (document?.errors.length === 0 && document.get('key') === value) return value;
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029\ufeff]/g, escaped);
}

function withFrontmatter(text: string): string {
  if (readFrontmatter(text).state === 'present') return text;
  const ending = lineEndingOf(text);
  return `---${ending}---${ending}${ending}${text.replace(/^\ufeff/, '')}`;
}

/** Replaces an entry with these lines, or adds them at the end of the frontmatter. */
function withLines(text: string, entry: Entry | undefined, lines: string[]): string {
  const ending = lineEndingOf(text);
  if (entry) return applyEdit(text, { from: entry.start, to: entry.end, insert: lines.join(ending) });
  const { closes } = readFrontmatter(text);
  return applyEdit(text, { from: closes, to: closes, insert: lines.join(ending) + ending });
}

/** Replaces a value alone, so that a comment beside it stays. Undefined where it is not a simple one. */
function withScalar(text: string, entry: Entry, node: unknown, value: string): string | undefined {
  if (!isScalar(node) || node.type?.startsWith('BLOCK')) return undefined;
  const [from, to] = (node as ParsedNode).range;
  if (from === to) return undefined;
  return applyEdit(text, { from: entry.start + from, to: entry.start + to, insert: yamlText(value) });
}

export function withEntry(original: string, key: string, value: string): string {
  const text = withFrontmatter(original);
  const entry = entryOf(readFrontmatter(text), key);
  const inPlace = entry && withScalar(text, entry, entry.node, value);
  return inPlace ?? withLines(text, entry, [`${yamlText(key)}: ${yamlText(value)}`]);
}

export function withoutEntries(text: string, entries: readonly Entry[]): string {
  const remove = (rest: string, { start, end }: Entry): string =>
    applyEdit(rest, { from: start, to: rest.indexOf('\n', end) + 1, insert: '' });
  return entries.reduceRight(remove, text);
}

export function withMetadata(original: string, values: Record<string, string>): string {
  const text = withFrontmatter(original);
  const frontmatter = readFrontmatter(text);
  const entry = entryOf(frontmatter, 'metadata');
  const existing = metadataOf(frontmatter);
  const lines = (map: Record<string, unknown>, indent = '  '): string[] =>
    Object.entries(map).map(([key, value]) => `${indent}${yamlText(key)}: ${yamlText(asText(value))}`);

  if (entry && isMap(entry.node) && !entry.node.flow) {
    const [first, ...others] = Object.entries(values);
    const inPlace = first && others.length === 0 && withScalar(text, entry, entry.node.get(first[0], true), first[1]);
    if (inPlace) return inPlace;
    const source = text.slice(entry.start, entry.end);
    if (first && !Object.keys(values).some((key) => Object.hasOwn(existing, key)))
      return withLines(text, entry, [source, ...lines(values, /\n( +)[^\s#]/.exec(source)?.[1])]);
  }
  const kept = !entry?.value || isRecord(entry.value) ? existing : { note: entry.value };
  return withLines(text, entry, ['metadata:', ...lines({ ...kept, ...values })]);
}

/** Sets one field where the file keeps it. An optional field goes when it is emptied. */
export function withField(text: string, field: Field, value: string): string {
  const frontmatter = readFrontmatter(text);
  if (field === 'category' && !entryOf(frontmatter, field)) return withMetadata(text, { category: value });
  if (value !== '' || field === 'name' || field === 'description') return withEntry(text, field, value);
  const entries = frontmatter.entries.filter(({ key }) => key === field);
  return withoutEntries(text, entries);
}
