import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allPages, asLoaded, documentPage, sectionPage } from './load.ts';
import { RESULT_LIMIT } from './pages.ts';

const run = fc.tuple(
  fc.constantFrom('word ', '\n', '"', '\\', '\u0001', '动量', '🚀', '👩‍👩‍👧', 'é', '\n# Title\n'),
  fc.integer({ min: 1, max: 6000 }),
);

test('pages fit once serialised, never split a character, and add up to the whole', async () => {
  await fc.assert(
    fc.property(fc.array(run, { maxLength: 5 }), (runs) => {
      const skill = asLoaded('a', runs.map(([piece, count]) => piece.repeat(count)).join(''));
      const pages = allPages(skill);
      let offset = 0;
      for (const page of pages) {
        expect(JSON.stringify({ status: 'ok', ...page }).length).toBeLessThanOrEqual(RESULT_LIMIT);
        expect(page.content.isWellFormed() && !/^[\u200d\u0301]|\u200d$/.test(page.content)).toBe(true);
        expect([page.offset, page.complete]).toEqual([offset, page === pages.at(-1)]);
        offset += [...page.content].length;
      }
      expect(pages.map(({ content }) => content).join('') === skill.text).toBe(true);
      expect(pages.at(-1)).toMatchObject({ total_chars: offset, next_offset: null });
    }),
    { numRuns: 60 },
  );
});

test('a negative offset is the start, and one past the end is refused', () => {
  const skill = asLoaded('a', 'Text');
  expect(documentPage(skill, -5)).toMatchObject({ offset: 0, complete: true });
  expect(() => documentPage(skill, 500)).toThrow('skill_offset_past_end');
});

const guide = asLoaded(
  'guide',
  [
    '# Guide',
    '## Bonds',
    '### Example',
    'B',
    '```',
    '# not a heading',
    '```',
    '## Bonds and more',
    '### Example',
    'M',
    '## IC > 0',
    'long '.repeat(3000),
  ].join('\n'),
);

test.each([
  ['bonds', '## Bonds\n### Example\nB\n```\n# not a heading\n```'],
  ['Bonds and', '## Bonds and more\n### Example\nM'],
  ['Bonds and more > example', '### Example\nM'],
  ['Example [2]', '### Example\nM'],
])('loads the section %j', (section, content) => {
  expect(sectionPage(guide, section, 0)).toMatchObject({ content, complete: true, total_chars: content.length });
});

test('a long skill comes with its outline, and a long section in pages', () => {
  expect(documentPage(guide, 0).outline).toEqual(['Guide', 'Bonds', 'Example', 'Bonds and more', 'Example', 'IC > 0']);
  const { next_offset } = sectionPage(guide, 'IC > 0', 0);
  expect(sectionPage(guide, 'IC > 0', next_offset)).toMatchObject({
    complete: true,
    content: expect.stringMatching(/long$/),
  });
});

test('a missing or ambiguous section is refused with the choices', () => {
  expect(() => sectionPage(guide, 'Example', 0)).toThrow('Example [2] (Bonds and more > Example)');
  expect(() => sectionPage(guide, 'not a heading', 0)).toThrow('Guide; Bonds');
});
