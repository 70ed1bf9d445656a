// Cuts Markdown into blocks that render alone, so that the preview redraws only what was edited and is on screen.
import { headingOf, type Line, linesOf } from '../../shared/skills/markdown.ts';

export interface Block {
  start: number;
  end: number;
  text: string;
}

/** Past `soft` a block ends at the next paragraph, and past `hard` at the next line. */
const SIZES = { soft: 1500, hard: 4000 };
const TABLE_RULE = /^[\s|:-]+$/;
const LINK_DEFINITION = /^\[[^\]^]+\]: /;

export function blocksOf(source: string, from: number): Block[] {
  const lines = linesOf(source, from);
  const definitions = lines.filter(({ text, fenced }) => !fenced && LINK_DEFINITION.test(text)).map(({ text }) => text);
  const blocks: Block[] = [];
  let [start, prefix, tableHead] = [from, '', ''];
  const close = (end: number): void => {
    const text = prefix + source.slice(start, end);
    const used = text.includes('[')
      ? definitions.filter((line) => text.includes(line.slice(0, line.indexOf(']: '))))
      : [];
    if (text.trim() !== '') blocks.push({ start, end, text: [text, ...used].join('\n\n') });
    [start, prefix] = [end, tableHead];
  };
  let previous: Line | undefined;
  for (const line of lines) {
    const size = line.start - start;
    const isRule = !line.fenced && line.text.includes('|') && TABLE_RULE.test(line.text);
    if (!line.text.includes('|')) tableHead = '';
    const opensParagraph = previous?.text === '' && /^\S/.test(line.text);
    const mayCut = !previous?.fenced && !isRule;
    if (headingOf(line) || (mayCut && size > (opensParagraph ? SIZES.soft : SIZES.hard))) close(line.start);
    if (isRule) tableHead = `${previous?.text}\n${line.text}\n`;
    previous = line;
  }
  close(source.length);
  return blocks;
}
