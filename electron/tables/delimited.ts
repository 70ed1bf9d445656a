import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import Papa from 'papaparse';
import { Fault } from '../../shared/fault.ts';
import { LIMITS, type Note, type Row, type Source } from './source.ts';

export interface Bytes {
  size: number;
  read(start: number, length: number): Uint8Array;
}

const CHUNK_BYTES = 2 ** 16;
const DETECTION_BYTES = 2 ** 18;
const SAMPLE_LINES = 60;
const ENCODINGS = ['ascii', 'UTF-8', 'UTF-16', 'GB18030', 'windows-1252'];

/** A comma also turns up inside numbers, so it loses a tie. */
const SEPARATORS = { '\t': 'tab', ';': 'semicolon', '|': 'bar', ',': 'comma', ' ': 'space' } as const;
type Separator = keyof typeof SEPARATORS;

/** Text in pieces of whole lines, each ending in a line feed whatever the file used. */
function* pieces(file: string, bytes: Bytes, encoding: string): Generator<{ text: string; share: number }> {
  const decoder = iconv.getDecoder(encoding);
  let rest = '';
  for (let start = 0; start < bytes.size; start += CHUNK_BYTES) {
    const isLast = start + CHUNK_BYTES >= bytes.size;
    let text = rest + decoder.write(bytes.read(start, CHUNK_BYTES));
    if (isLast) text += `${decoder.end() ?? ''}\n`;
    // A carriage return at the very end may yet be followed by its line feed.
    if (text.includes('\r')) text = text.replace(/\r+\n|\r(?!$)/g, '\n');
    const end = text.lastIndexOf('\n') + 1;
    rest = text.slice(end);
    if (rest.length > LIMITS.rowCharacters) throw new Fault('table_long_row', { file });
    if (end > 0) yield { text: text.slice(0, end), share: start / bytes.size };
  }
}

/** Also undoes the two ways in which a spreadsheet is told to keep a cell as text: ="007" and '=x. */
function clean(cell: string): string {
  const [first, last] = [cell.charCodeAt(0), cell.charCodeAt(cell.length - 1)];
  if (first > 44 && first < 127 && first !== 61 && last > 32 && last < 127) return cell;
  return cell.trim().replace(/^="(.*)"$|^'(?=[=+\-@])/, '$1');
}

/** For text without quotes, where this is three times as fast as the general parser. */
function splitPlain(text: string, separator: string, firstLine: number): Row[] {
  const rows: Row[] = [];
  let next = text.indexOf(separator);
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf('\n', start);
    const cells: string[] = [];
    for (; next >= 0 && next < end; next = text.indexOf(separator, start)) {
      cells.push(clean(text.slice(start, next)));
      start = next + 1;
    }
    cells.push(clean(text.slice(start, end)));
    rows.push({ cells, line: firstLine + rows.length });
    start = end + 1;
  }
  return rows;
}

interface Split {
  rows: Row[];
  nextLine: number;
  /** From the row whose quote is still open. */
  rest: string;
  /** The line of a quote that closes in the middle of a cell. */
  strayQuote?: number;
}

function splitQuoted(text: string, delimiter: string, firstLine: number): Split {
  const split: Split = { rows: [], nextLine: firstLine, rest: '' };
  // The parser sees a quote only where it opens a cell, so `a, "b, c"` needs the space in the separator.
  const spaced = text.includes(`${delimiter} "`) && !text.includes(`${delimiter}"`) && delimiter !== ' ';
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter: spaced ? `${delimiter} ` : delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const source = text.slice(start, meta.cursor);
      start = meta.cursor;
      if (errors.some(({ code }) => code === 'InvalidQuotes')) split.strayQuote ??= split.nextLine;
      if (errors.length > 0) split.rest += source;
      else if (source) {
        split.rows.push({ cells: data.map(clean), line: split.nextLine });
        for (let at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1)) split.nextLine++;
      }
    },
  });
  return split;
}

function splitRows(text: string, separator: Separator, firstLine: number): Split {
  const plain = text.includes('"') ? undefined : splitPlain(text, separator, firstLine);
  const split = plain
    ? { rows: plain, nextLine: firstLine + plain.length, rest: '' }
    : splitQuoted(text, separator, firstLine);
  if (separator === ' ') for (const row of split.rows) row.cells = row.cells.filter(Boolean);
  return split;
}

/** The one that splits most lines, and most of them into the same number of cells. */
function findSeparator(text: string): Separator {
  const declared = /^"?sep=([\t;|,])/i.exec(text)?.[1];
  if (declared) return declared as Separator;
  const sample = `${text
    .replace(/"[^"]*"/g, 'x')
    .split('\n', SAMPLE_LINES)
    .join('\n')}\n`;
  const score = (separator: Separator): number => {
    const split = splitPlain(sample, separator, 1).filter(({ cells }) => cells.length > 1);
    const alike = Map.groupBy(split, ({ cells }) => cells.length).values();
    return split.length + Math.max(0, ...alike.map((rows) => rows.length));
  };
  const scores = new Map((['\t', ';', '|', ','] as const).map((separator) => [separator, score(separator)]));
  const best = Math.max(...scores.values());
  // Spaces separate only columns of figures: in a list of names they are part of the names.
  const figures = sample.match(/\d +-?\d[\d.]* *\n/g)?.length ?? 0;
  if (figures > best) return ' ';
  return best === 0 ? ',' : (scores.keys().find((separator) => scores.get(separator) === best) ?? ',');
}

export function delimited(file: string, bytes: Bytes, chosen: string | undefined): Source {
  // The detector sees only the start, and UTF-8 is the likeliest way for ASCII to go on.
  const encoding =
    chosen ??
    detect(bytes.read(0, DETECTION_BYTES), { detectEncodings: ENCODINGS }).encoding?.replace('ascii', 'utf-8');
  if (!encoding) throw new Fault('table_not_text', { file });
  if (!iconv.encodingExists(encoding)) throw new Fault('table_encoding_unknown', { encoding });
  const [head] = pieces(file, bytes, encoding);
  const separator = findSeparator(head?.text ?? '');

  const notes: Note[] = [];
  if (!/^utf-?8/i.test(encoding)) notes.push({ key: 'table.encoding', values: { encoding } });
  if (separator !== ',') notes.push({ key: `table.separator.${SEPARATORS[separator]}` });
  return {
    separator,
    notes,
    *batches() {
      let split: Split = { rows: [], nextLine: 1, rest: '' };
      for (const { text, share } of pieces(file, bytes, encoding)) {
        split = splitRows(
          split.rest + (/[\u0300-\u036f]/.test(text) ? text.normalize() : text),
          separator,
          split.nextLine,
        );
        if (split.strayQuote || split.rest.length > LIMITS.rowCharacters) break;
        const garbled =
          !chosen && text.includes('\ufffd') && split.rows.find(({ cells }) => /\ufffd/.test(cells.join()));
        if (garbled) throw new Fault('table_encoding', { file, line: garbled.line, encoding });
        yield { rows: split.rows, share };
      }
      if (split.rest) throw new Fault('table_quote', { file, line: split.strayQuote ?? split.nextLine });
    },
  };
}
