// Imports news and fundamentals. Each row is dated by when the public could first know it.
import { type Day, toDate } from '../../shared/days.ts';
import { Fault } from '../../shared/fault.ts';
import type { Input, Output } from '../../shared/operations/index.ts';
import { entryOf } from '../datasets/catalog.ts';
import { cleanSymbol, twinFinder } from '../datasets/symbols.ts';
import type { Context } from '../engine/context.ts';
import { sql, write } from '../store/store.ts';
import { DATE_NAMES, findColumn, SYMBOL_NAMES } from '../tables/names.ts';
import { isMissing, isNumber } from '../tables/numbers.ts';
import type { Row } from '../tables/source.ts';
import { openTable, type Table } from '../tables/table.ts';

type Request = Input<'desk.importNews'>;
type Imported = Output<'desk.importNews'>;

interface Reader {
  dateOf(row: Row): Day | null;
  store(row: Row, symbol: string, date: string): void;
}

const PUBLISHED =
  'published,published at,publish date,filed,filing date,ann date,pub date,announced,公告日期,发布日期,发布时间'.split(
    ',',
  );
const PERIOD = 'period end,end date,period,fiscal date ending,stat date,report date,报告期,截止日期'.split(',');
const HEADLINE = 'headline,title,标题,新闻标题,text,content,内容'.split(',');
/** The longest that annual accounts may take in the United States or China. */
const FILING_DAYS = 120;
const LONGEST_HEADLINE = 500;
const MOST_METRICS = 200;

async function importRows(
  context: Context,
  { path, universe, ...options }: Request,
  readerOf: (table: Table, symbolColumn: number) => Reader,
): Promise<Imported> {
  const { store, say, progress } = context;
  const twinOf = twinFinder(entryOf(store, universe).symbols, true);
  const table = await openTable(path, { ...options, expect: ['symbol', 'date'], progress });
  const symbolColumn = table.require(SYMBOL_NAMES);
  const reader = readerOf(table, symbolColumn);
  const counts = { rows: 0, undated: 0, foreign: 0 };
  const seen = new Set<string>();
  write(store, () => {
    for (const row of table.rows()) {
      const symbol = twinOf(cleanSymbol(row.cells[symbolColumn] ?? ''));
      const day = reader.dateOf(row);
      counts[!symbol ? 'foreign' : day === null ? 'undated' : 'rows'] += 1;
      if (!symbol || day === null) continue;
      reader.store(row, symbol, toDate(day));
      seen.add(symbol);
    }
  });
  if (counts.rows === 0) throw new Fault('desk_nothing_imported', { file: table.file, universe });
  const skipped = (['undated', 'foreign'] as const).filter((why) => counts[why] > 0);
  const notes = [
    ...table.notes.map(({ key, values }) => say(key, values)),
    ...skipped.map((why) => say(`desk.import.${why}`, { rows: counts[why] })),
  ];
  return { rows: counts.rows, symbols: seen.size, notes };
}

export function importNews(context: Context, request: Request): Promise<Imported> {
  const insert = sql(context.store, 'INSERT OR IGNORE INTO news VALUES (?, ?, ?, ?)');
  return importRows(context, request, (table) => {
    const dates = table.dates(table.require([...PUBLISHED, ...DATE_NAMES]));
    const headline = table.require(HEADLINE);
    return {
      dateOf: (row) => dates.optional(row),
      store: (row, symbol, date) =>
        insert.run(request.universe, symbol, date, table.text(row, headline).slice(0, LONGEST_HEADLINE)),
    };
  });
}

export function importFundamentals(context: Context, request: Request): Promise<Imported> {
  const insert = sql(context.store, 'INSERT OR REPLACE INTO fundamentals VALUES (?, ?, ?, ?, ?)');
  return importRows(context, request, (table, symbolColumn) => {
    const [published, period] = [table.find(PUBLISHED), table.find(PERIOD)];
    const byPeriod = published < 0 && period >= 0;
    const dates = table.dates(published >= 0 ? published : byPeriod ? period : table.require(DATE_NAMES));
    const stated = table.dates(table.find(['date', '日期']));
    const isLabel = (name: string): boolean =>
      findColumn([name], [...PUBLISHED, ...PERIOD, ...DATE_NAMES, ...SYMBOL_NAMES]) === 0;
    const isNumeric = (column: number): boolean => {
      const cells = table.sample.map(({ cells }) => cells[column] ?? '');
      return cells.every(isMissing) || cells.some(isNumber);
    };
    const metrics = table.header
      .map((name, column) => ({ name, column }))
      .filter(({ name, column }) => name && column !== symbolColumn && !isLabel(name) && isNumeric(column))
      .map(({ name, column }) => ({ name, numbers: table.numbers(column) }));
    if (metrics.length === 0 || metrics.length > MOST_METRICS) {
      throw new Fault('desk_no_metrics', { file: table.file, most: MOST_METRICS });
    }
    return {
      dateOf(row) {
        const day = dates.optional(row);
        if (day === null || !byPeriod) return day;
        // Some vendors' date is only the period's end again.
        const known = stated.optional(row) ?? day;
        if (known > day) return known;
        table.note({ key: 'desk.import.byPeriod', values: { days: FILING_DAYS } });
        return day + FILING_DAYS;
      },
      store(row, symbol, date) {
        for (const { name, numbers } of metrics) {
          const value = numbers.read(row);
          if (Number.isFinite(value)) insert.run(request.universe, symbol, date, name, value);
        }
      },
    };
  });
}
