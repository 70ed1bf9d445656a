import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { toDate } from '../../shared/days.ts';
import { Fault } from '../../shared/fault.ts';
import { hasRealData, realData, workspace } from '../testing/workspace.ts';
import { openTable } from './table.ts';
import { toCsv } from './write.ts';

const open = (content, options) => openTable(workspace().file('t.csv', content), options);

async function series(content, options) {
  const table = await open(content, options);
  const [dates, values] = [table.dates(table.findDates()), table.numbers(table.header.length - 1)];
  return [...table.rows()].map((row) => `${toDate(dates.read(row))} ${values.read(row)}`);
}

const CLEAN = ['2024-01-02 1200.5', '2024-01-15 -3'];
const BODY = '2024-01-02,1200.5\n2024-01-15,-3\n';

describe('the same table, saved another way', () => {
  const forms = {
    plain: `date,close\n${BODY}`,
    'no header': BODY,
    'mixed line ends': 'date,close\r\n2024-01-02,1200.5\r2024-01-15,-3',
    'title and details': `Prices,\nExported,2024-02-01\n,\ndate,close\n${BODY}`,
    'prose with commas': `Made from this, and that\n\n,Mom\n${BODY}\nCopyright 2024, Someone\n`,
    'second table': `,Mom\n${BODY}\n Annual:\n,Mom\n2024,5\n`,
    'repeated header': 'date,close\n2024-01-02,1200.5\ndate,close\n2024-01-15,-3\n',
    'units and total': `date,close\n,USD\n${BODY}Total,1197.5\n`,
    'stacked header': `Price,Close\nTicker,X\nDate,\n${BODY}`,
    'empty rows and columns': 'date,close,\n\n2024-01-02,1200.5,\n,,\n  \n2024-01-15,-3,\n',
    european: 'sep=;\nDatum;Kurs\n02.01.2024;1.200,5\n15.01.2024;−3\n',
    american: 'Date, Close\n1/2/2024, "$1,200.50"\n1/15/2024, (3)\n',
    spaces: 'date   close\n20240102   1200.5\n20240115     -3\n',
    gbk: iconv.encode('日期\t收盘价\n2024年1月2日\t1200.5\n2024年1月15日\t-3\n数据来源:某处\n', 'gbk'),
    'byte-order mark': `\ufeff"日期","收盘"\n${BODY}`,
    'utf-16': iconv.encode(`date,close\n${BODY}`, 'utf-16'),
    zip: zipSync({ 'a.csv': Buffer.from(BODY), '__MACOSX/._a.csv': Buffer.from('x') }),
    gzip: gzipSync(BODY),
    parquet: Buffer.from(
      parquetWriteBuffer({
        columnData: [
          { name: 'date', data: [new Date('2024-01-02'), new Date('2024-01-15')], type: 'TIMESTAMP' },
          { name: 'close', data: [1200.5, -3], type: 'DOUBLE' },
        ],
        rowGroupSize: 1,
      }),
    ),
  };
  test.each(Object.keys(forms))('%s', async (form) => expect(await series(forms[form])).toEqual(CLEAN));

  test('a workbook, past its cover sheet or by choice', async () => {
    const day = (date) => ({ value: new Date(date), format: 'dd/mm/yyyy' });
    const data = [
      ['date', 'close'],
      [day('2024-01-02'), 1200.5],
      [day('2024-01-15'), -3],
    ];
    const bytes = await writeWorkbook([
      { sheet: 'Cover', data: [['Hello']] },
      { sheet: 'Prices', data },
    ]).toBuffer();
    expect(await series(bytes)).toEqual(CLEAN);
    expect((await open(bytes, { sheet: 'cover' })).header).toEqual(['Hello']);
    await expect(open(bytes, { sheet: 'Other' })).rejects.toThrow('Cover, Prices');
  });
});

test.each([
  ['prose among the rows', 'date,x\n2024-01-02,1\nsee below,\n2024-01-03,2', 'table_date', 3],
  ['prose after an empty row', 'date,x\n2024-01-02,1\n\noops,bad\n2024-01-03,2', 'table_date', 4],
  ['a bad first row', 'date,x\nsoon,high\n2024-01-03,2\n2024-01-04,2', 'table_date', 2],
  ['a bad last row', 'date,x\n2024-01-02,1\n2024-01-03,1\n2024-02-30,2', 'table_date', 4],
  ['a file cut short', 'date,x\n2024-01-02,1\n2024-01-03,1\n2024-0', 'table_ragged', 4],
  ['a cell too many', 'date,x\n2024-01-02,1\n2024-01-03,1,200', 'table_ragged', 3],
  ['a word for a number', 'date,n,x\n2024-01-02,"a\nb",1\n2024-01-03,c,about 2', 'table_number', 4],
  ['two decimal marks', 'date;x\n2024-01-02;1,5\n2024-01-03;2.5', 'table_number', 3],
  ['an open quote', 'date,x\n2024-01-02,1\n2024-01-03,"2\n2024-01-04,3', 'table_quote', 3],
  ['years among months', 'date,x\n202401,1\n2024,2', 'table_date_mixed', 3],
  ['day or month', 'date,x\n01/02/2024,1\n01/03/2024,2', 'table_date_order', 2],
  ['decimals or thousands', 'date;x\n2024-01-02;1.234', 'table_decimal', 2],
  [
    'another encoding far down',
    Buffer.from(`date,n,x\n${'2024-01-02,a,1\n'.repeat(20_000)}2024-01-02,\xe9,1`, 'latin1'),
    'table_encoding',
    20_002,
  ],
])('%s is refused by its line', async (_, content, code, line) => {
  await expect(series(content)).rejects.toMatchObject({ code, values: { file: 't.csv', line } });
});

test('a file that starts as ASCII may go on as UTF-8, and needs no note', async () => {
  expect((await open('ticker,sector\nS3,Chips\n')).notes).toEqual([]);
  const table = await open(`name,sector\n${'Acme,Chips\n'.repeat(30_000)}Nestlé,食品\n`);
  expect([...table.rows()].at(-1).cells).toEqual(['Nestlé', '食品']);
});

test('options settle what the file leaves open', async () => {
  expect(await series('date;x\n01/02/2024;1.234', { dateOrder: 'dmy', decimal: 'comma' })).toEqual(['2024-02-01 1234']);
});

test('one cell far down settles the date order and the decimal mark for all above it', async () => {
  const rows = await series(`date;x\n${'01/02/2024;1.234\n'.repeat(9000)}13/02/2024;0,5`);
  expect([rows[0], rows.at(-1)]).toEqual(['2024-02-01 1234', '2024-02-13 0.5']);
});

test('rows of text with blank dates are data, down to the last', async () => {
  const lines = [
    'My factors',
    'Name,Universe,Live from',
    'a,us,',
    '',
    'total,us,',
    'c,us,2024-01-02',
    'Source: me,us,',
  ];
  const table = await open(lines, { expect: ['name'] });
  expect([...table.rows()].map(({ cells }) => cells[0])).toEqual(['a', 'total', 'c', 'Source: me']);
  expect(table.require(['live_from'])).toBe(2);
});

test('whatever text is written comes back, across the pieces in which a file is read', async () => {
  const { file } = workspace();
  const text = fc.string({ unit: fc.constantFrom(...'ab ,;"\n=+@-7汉'), maxLength: 12 }).map((cell) => cell.trim());
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, text), { minLength: 1 }), async (pairs) => {
      const rows = Array.from({ length: 3000 }, (_, at) => [String(at), ...pairs[at % pairs.length], 'padding it out']);
      const csv = toCsv([['id', 'a', 'b', 'c'], ...rows]);
      const table = await openTable(file('t.csv', csv), { expect: ['id'], encoding: 'utf-8' });
      expect([...table.rows()].map(({ cells }) => cells.join('|')).join()).toBe(
        rows.map((row) => row.join('|')).join(),
      );
    }),
    { numRuns: 40 },
  );
});

test('the writer keeps formulas as text and numbers as numbers', () => {
  expect(toCsv([['=1+1', '-a\nb', -1.5, null]])).toBe(`"'=1+1","'-a\nb",-1.5,\n`);
});

test('any bytes give rows or a fault, never a crash', async () => {
  const { file } = workspace();
  const piece = fc.constantFrom(...',;\t"\n\n\r ', 'date', '2024-01-02', '1/2/24', '1,5', 'x', '\0', 'Total', 'Ticker');
  const start = fc.constantFrom('', '', '', 'PK\x03\x04', 'PAR1\x15', '\x1f\x8b');
  await fc.assert(
    fc.asyncProperty(start, fc.array(piece, { size: 'medium' }), async (signature, pieces) => {
      try {
        const table = await openTable(file('t.csv', Buffer.from(signature + pieces.join(''), 'latin1')));
        for (const row of table.rows()) expect(row.cells).toHaveLength(table.header.length);
      } catch (error) {
        expect(error).toBeInstanceOf(Fault);
      }
    }),
  );
});

test.runIf(hasRealData).each([
  ['F-F_Research_Data_Factors.CSV', 1133, 'table.secondTable'],
  ['F-F_Research_Data_5_Factors_2x3.CSV', 689, 'table.secondTable'],
  ['F-F_Momentum_Factor.CSV', 1127, 'table.secondTable'],
  ['F-F_ST_Reversal_Factor.CSV', 1138, 'table.secondTable'],
  ['F-F_Momentum_Factor_daily.csv', 26_152, 'table.footer'],
  ['F-F_Research_Data_5_Factors_2x3_daily.csv', 15_833, 'table.footer'],
  ['F-F_ST_Reversal_Factor_daily_CSV.zip', 26_382, 'table.footer'],
])('%s gives its first table', async (name, count, note) => {
  const table = await open(readFileSync(realData(`factors/french/${name}`)));
  const dates = table.dates(table.findDates());
  expect(new Set(table.rows().map((row) => dates.read(row))).size).toBe(count);
  expect(table.header.at(-1)).toMatch(/^(RF|Mom|ST_Rev)$/);
  expect(table.notes.map(({ key }) => key)).toEqual(['table.preamble', note]);
});
