import { expect, test } from 'vitest';
import { allWordings, translator } from './index.ts';

const placeholders = (text) =>
  new Set([...text.matchAll(/{{(\w+)/g)].map(([, name]) => name).filter((name) => name !== 'count'));

test('no key is defined twice', () => {
  const keys = allWordings().map(([key]) => key);
  expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([]);
});

test('both languages take the same values', () => {
  for (const [key, [english, chinese]] of allWordings())
    expect(placeholders(chinese), key).toEqual(placeholders(english));
});

test("a user's text is never read as a template", () => {
  const artifact = '<b>{{artifact}} $t(common.save) $& </b>';
  expect(translator('en')('fault.unknown_artifact.cause', { artifact })).toBe(
    `No artifact has the name or id "${artifact}".`,
  );
});
