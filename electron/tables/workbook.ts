import readWorkbook from 'read-excel-file/node';
import { Fault } from '../../shared/fault.ts';
import { cellText, type Source } from './source.ts';

/** Without a choice it takes the first sheet that is not much smaller than the largest, so a cover is passed over. */
export async function workbook(file: string, bytes: Buffer, choice: string | undefined): Promise<Source> {
  const sheets = await readWorkbook(bytes);
  const names = sheets.map(({ sheet }) => sheet).join(', ');
  const largest = Math.max(...sheets.map(({ data }) => data.length));
  const chosen = choice
    ? (sheets.find(({ sheet }) => sheet.toLowerCase() === choice.toLowerCase()) ?? sheets[Number(choice) - 1])
    : sheets.find(({ data }) => data.length >= largest / 2);
  if (!chosen) throw new Fault('table_sheet', { file, sheet: choice ?? '', sheets: names });
  const rows = chosen.data.map((values, at) => ({ cells: values.map(cellText), line: at + 1 }));
  return {
    batches: () => [{ rows, share: 1 }],
    notes: sheets.length > 1 ? [{ key: 'table.sheet', values: { sheet: chosen.sheet, sheets: names } }] : [],
  };
}
