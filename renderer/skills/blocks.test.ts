import { expect, test } from 'vitest';
import { blocksOf } from './blocks.ts';

const texts = (source) => blocksOf(source, 0).map(({ text }) => text.trim());

test('cuts at headings, but never inside code or maths', () => {
  const code = `\`\`\`\n${'# comment\n\n'.repeat(1000)}\`\`\``;
  expect(texts(`# A\n${code}\n# B\n$$\n# x\n$$`)).toEqual([`# A\n${code}`, '# B\n$$\n# x\n$$']);
});

test('a long table keeps its head in every block, and loses no row', () => {
  const rows = Array.from({ length: 1000 }, (_, index) => `| ${index} | row |`);
  const blocks = texts(['| a | b |', '|---|---|', ...rows].join('\n'));
  expect(blocks.length).toBeGreaterThan(2);
  expect(blocks.every((block) => block.startsWith('| a | b |\n|---|---|\n'))).toBe(true);
  expect(blocks.flatMap((block) => block.split('\n').slice(2))).toEqual(rows);
});

test('a link finds its definition in another block', () => {
  expect(texts('See [it][r].\n# Notes\n[r]: references/r.md')[0]).toContain('[r]: references/r.md');
});
