// Tells a table's rows from what follows them. In doubt a row is data, so that its reader refuses it by name.
import { Fault } from '../../shared/fault.ts';
import { filled, isDateName, isValue, isWrittenDate, type Layout } from './layout.ts';
import { isMissing, isNumber } from './numbers.ts';
import { excerpt, type Note, type Row, type Source } from './source.ts';

const REMARK =
  /^(```|# |\* |©|(copyright|disclaimer|downloaded|exported|generated) |(sources?|notes?|注|说明)[:：]|数据来源)/i;
const TOTAL = /^((grand )?totals?|sum|合计|总计):?$/i;
const LONGEST_FOOTER = 200;

function startsWithDigit(cell: string | undefined): boolean {
  const code = cell?.charCodeAt(0) ?? 0;
  return code >= 48 && code <= 57;
}

/** Whether a row could belong to a footer, or to the title and header of another table. */
function isAside(row: Row, { anchor }: Layout): boolean {
  const [first = '', ...others] = filled(row);
  if (TOTAL.test(first)) return others.length > 0 && others.every((cell) => isNumber(cell) && !isWrittenDate(cell));
  if (anchor !== 0) return others.length === 0 && REMARK.test(first);
  return !startsWithDigit(first) && !row.cells.some(isValue);
}

/** After an empty line, a row that names every column and either has a title or starts as the first header did. */
function isNewHeader(asides: readonly Row[], lastLine: number, { header }: Layout): boolean {
  const [first, names] = [asides[0], asides.at(-1)];
  if (!first || !names || first.line === lastLine + 1) return false;
  const [corner = '', ...rest] = names.cells.slice(0, names.cells.findLastIndex(Boolean) + 1);
  if (rest.length === 0 || rest.some(isMissing)) return false;
  return isDateName(corner) || (corner === header[0] && first !== names);
}

interface Reading {
  file: string;
  source: Source;
  layout: Layout;
  note(note: Note): void;
  progress?: (done: number, total: number) => void;
}

/** The data rows, each with one cell for every column. */
export function* bodyRows({ file, source, layout, note, progress }: Reading): Generator<Row> {
  const { header, headerEnd, anchor } = layout;
  const width = header.length;
  const mention = (key: Note['key'], row: Row): void =>
    note({ key, values: { line: row.line, text: excerpt(filled(row).join(' ')) } });

  function fitted(row: Row): Row {
    const { cells, line } = row;
    if (cells.length === width) return row;
    if (cells.length < width || cells.findLastIndex(Boolean) >= width) {
      throw new Fault('table_ragged', { file, line, found: cells.length, width, text: excerpt(cells.join(', ')) });
    }
    return { cells: cells.slice(0, width), line };
  }

  let asides: Row[] = [];
  let lastLine = headerEnd;
  for (const { rows, share } of source.batches()) {
    progress?.(share, 1);
    for (const row of rows) {
      if (row.line <= headerEnd) continue;
      if (!startsWithDigit(row.cells[anchor]) || (anchor > 0 && TOTAL.test(row.cells[0] as string))) {
        if (!row.cells.some(Boolean)) continue;
        // Files that were joined end to end repeat their header.
        if (asides.length === 0 && header.every((name, column) => name === row.cells[column])) continue;
        if (asides.length < LONGEST_FOOTER && !source.headed && isAside(row, layout)) {
          asides.push(row);
          continue;
        }
      }
      if (asides.length > 0) {
        if (isNewHeader(asides, lastLine, layout)) return mention('table.secondTable', asides[0] as Row);
        for (const aside of asides) yield fitted(aside);
        asides = [];
      }
      lastLine = row.line;
      yield fitted(row);
    }
  }
  if (asides[0]) mention('table.footer', asides[0]);
}
