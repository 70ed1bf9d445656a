import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { withField } from './fields.ts';
import { fieldOf, readFrontmatter } from './frontmatter.ts';
import { applyEdit, editBetween } from './text.ts';

const field = (head, name) => fieldOf(readFrontmatter(`---\n${head}\n---\nBody`), name);

test.each([
  ['description: plain words', 'plain words'],
  ['description: "quoted: text"', 'quoted: text'],
  ['description: Use when: a colon is unquoted', 'Use when: a colon is unquoted'],
  ['description: [draft] not a list', '[draft] not a list'],
  ['description: >-\n  folded\n  lines', 'folded lines'],
  ['description: text # a comment', 'text'],
  ['description: rule #1 applies\ncategory: tool', 'rule #1 applies'],
  ['description: 000001', '000001'],
  ['description: first\ndescription: last', 'last'],
  ['description:no space', 'no space'],
  ['  description: indented', 'indented'],
  ['name: [broken\ndescription: unharmed', 'unharmed'],
  ['description: *alias', '*alias'],
])('reads %j', (head, description) => {
  expect(field(head, 'description')).toBe(description);
});

test('finds the category in either dialect', () => {
  expect(
    ['category: tool', 'metadata:\n  category: tool', 'category: [tool, flow]'].map((head) => field(head, 'category')),
  ).toEqual(['tool', 'tool', 'tool']);
});

test.each([
  ['\ufeff---\nname: a\n---\nBody', 'Body'],
  ['\n\n---\r\nname: a\r\n---\r\nBody', 'Body'],
  ['---\nname: a\n---', ''],
])('finds the frontmatter of %j', (text, body) => {
  const frontmatter = readFrontmatter(text);
  expect([fieldOf(frontmatter, 'name'), text.slice(frontmatter.bodyStart)]).toEqual(['a', body]);
});

test('takes deep nesting and alias expansion as text', () => {
  expect(field(`description: ${'['.repeat(7000)}${']'.repeat(7000)}`, 'description')).toHaveLength(14_000);
  expect(field('description: [&a [x, x], &b [*a, *a], [*b, *b]]', 'description')).toContain('*b');
  expect(readFrontmatter(`---\n${'key: value\n'.repeat(2000)}---\n`).state).toBe('unclosed');
});

const SCRAPS = [
  '---',
  '\n',
  '\n',
  '\r\n',
  'name',
  'metadata',
  'category',
  'description',
  '__proto__',
  ':',
  ': ',
  ' ',
  '  ',
  '\t',
  '- ',
  '? ',
  '[',
  ']',
  '{',
  '}',
  ',',
  '"',
  "'",
  '#',
  '&a',
  '*a',
  '!!x',
  '|',
  '>',
  '%',
  '...',
  '\\',
  '\0',
  '\ufeff',
  '动',
  '🚀',
  '\ud83d',
];
const scraps = fc.array(fc.constantFrom(...SCRAPS), { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));

test('fuzz: reads anything, and its entries lie in order inside the frontmatter', async () => {
  await fc.assert(
    fc.property(
      fc.oneof(
        scraps,
        scraps.map((head) => `---\n${head}\n---\nBody`),
        fc.string({ unit: 'binary' }),
      ),
      (text) => {
        const frontmatter = readFrontmatter(text);
        const offsets = [frontmatter.opens, ...frontmatter.entries.flatMap(({ start, end }) => [start, end])];
        if (frontmatter.state === 'present') offsets.push(frontmatter.closes, frontmatter.bodyStart, text.length);
        expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
        for (const name of ['name', 'description', 'category']) expect(fieldOf(frontmatter, name)).toBeTypeOf('string');
      },
    ),
    { numRuns: 5000 },
  );
});

test('fuzz: a field set in any frontmatter reads back, and the body stays', async () => {
  await fc.assert(
    fc.property(scraps, fc.constantFrom('name', 'description', 'category'), scraps, (head, name, value) => {
      const text = `---\n${head}\n---\nBody`;
      const edited = withField(text, name, value);
      expect(fieldOf(readFrontmatter(edited), name)).toBe(value);
      expect(edited.slice(readFrontmatter(edited).bodyStart)).toBe(text.slice(readFrontmatter(text).bodyStart));
      expect(applyEdit(text, editBetween(text, edited))).toBe(edited);
    }),
    { numRuns: 2000 },
  );
});

test('whatever is set, a YAML reader gets the same text', async () => {
  const awkward = fc.constantFrom('no', 'null', '000001', '1e3', 'a: b', 'a #b', ' padded ', 'ends:');
  await fc.assert(
    fc.property(fc.oneof(awkward, fc.string({ unit: 'grapheme' }), fc.string()), (value) => {
      const edited = withField('---\nname: a\n---\n', 'description', value);
      expect(parse(edited.slice(4, -4), { version: '1.1' })).toEqual({ name: 'a', description: value });
    }),
  );
});

test.each(['\n', '\r\n'])('setting a field leaves every other byte alone (%j)', (ending) => {
  const text = [
    '---',
    '# a comment',
    'name:   spaced   # beside',
    'tags: [a,b ,  c]',
    'metadata:',
    '    ticker: 000001',
    '    category: tool # why',
    "description: 'single'",
    '---',
    'Body  ',
  ].join(ending);
  expect(withField(text, 'name', 'other')).toBe(text.replace('spaced', 'other'));
  expect(withField(text, 'category', 'flow')).toBe(text.replace('tool', 'flow'));
  expect(withField(text, 'license', 'MIT')).toBe(text.replace("'single'", `'single'${ending}license: MIT`));
  expect(withField(withField(text, 'license', 'MIT'), 'license', '')).toBe(text);
});
