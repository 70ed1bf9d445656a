import { type Block, type Cell, numericColumns, type Report, textOf } from './document.ts';

/** An underscore inside a word is never emphasis, so names such as alpha_001 stay readable. */
const MARKUP = /[\\`*[\]<>|#~&$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

function plain(cell: Cell): string {
  return textOf(cell).replace(MARKUP, '\\$&').replace(/\s+/g, ' ');
}

function table(header: readonly Cell[], rows: readonly Cell[][]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const rule = numericColumns(header.map(textOf), rows).map((numeric) => (numeric ? '--:' : '---'));
  return [header.map(plain), rule, ...rows.map((row) => row.map(plain))].map(line).join('\n');
}

function paragraphsOf(block: Block): string[] {
  switch (block.kind) {
    case 'text':
      return [plain(block.text)];
    case 'figures':
      return [
        table(
          block.figures.map(([label]) => label),
          [block.figures.map(([, value]) => value)],
        ),
      ];
    case 'facts':
      return [block.facts.map(([label, value]) => `- **${plain(label)}**: ${plain(value)}`).join('\n')];
    case 'table':
      return [table(block.header, block.rows)];
    case 'chart':
      return [];
  }
}

export function toMarkdown({ title, subtitle, sections }: Report): string {
  const body = sections.flatMap(({ heading, blocks }) => [
    ...(heading ? [`## ${plain(heading)}`] : []),
    ...blocks.flatMap(paragraphsOf),
  ]);
  return `${[`# ${plain(title)}`, plain(subtitle), ...body].join('\n\n')}\n`;
}
