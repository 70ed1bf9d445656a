import Papa from 'papaparse';

export type Cell = string | number | boolean | null | undefined;

/** CSV lines, each with its line end. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function toCsv(rows: Cell[][]): string {
  return rows.length === 0 ? '' : `${Papa.unparse(rows, { newline: '\n', escapeFormulae: /^[=+\-@\t\r]/ })}\n`;
}
