// Decides what a table holds, and what each of its columns means, from its header and first rows.
import { Fault } from '../../shared/fault.ts';
import { BAR_FIELDS, COLUMN_ROLES, type ImportInput, type Shape } from '../../shared/operations/datasets.ts';
import { isDate } from '../tables/dates.ts';
import { isWrittenDate } from '../tables/layout.ts';
import { findColumn, nameKey, SYMBOL_NAMES } from '../tables/names.ts';
import { isMissing, isNumber } from '../tables/numbers.ts';
import type { Table } from '../tables/table.ts';
import {
  ADJUSTED_NAMES,
  BESIDE_MEMBERS,
  COMPANY_NAMES,
  END_NAMES,
  extraFieldName,
  FIELD_NAMES,
  fieldCalled,
  gistsOf,
  INDEX_NAMES,
  PLAIN_CLOSE,
  SECTOR_NAMES,
  START_NAMES,
  TIME_NAMES,
  VALUE_NAMES,
  WEIGHT_NAMES,
} from './meanings.ts';

export interface Plan {
  shape: Shape;
  /** For each column, one of `COLUMN_ROLES` or the name of an extra field. */
  roles: string[];
  /** For each column of a wide table, whose values it holds. */
  symbols?: readonly string[];
  /** Set where nothing but a guess says that the values are prices. */
  assumed?: true;
}

const KEY_ROLES = new Set(['date', 'symbol', 'sector', 'time', 'start', 'end', 'ignore']);

export function isField(role: string): boolean {
  return !KEY_ROLES.has(role);
}

export function stemOf(file: string): string {
  return file.replace(/(\.(csv|tsv|txt|xlsx|parquet|zip|gz))+$/i, '');
}

/** A table's columns as they are given roles. A role is given once. */
class Draft {
  readonly table: Table;
  readonly roles: (string | undefined)[];

  constructor(table: Table, chosen: ImportInput['columns'] = {}) {
    this.table = table;
    this.roles = table.header.map(() => undefined);
    for (const [name, role] of Object.entries(chosen)) {
      const column = findColumn(table.header, [name]);
      const place = column >= 0 ? column : Number(name) - 1;
      if (!(place in this.roles)) throw table.lacks(name);
      if (role !== 'ignore' && this.has(role))
        throw new Fault('table_column_twice', { file: table.file, column: role });
      this.roles[place] = role;
    }
  }

  has(role: string): boolean {
    return this.roles.includes(role);
  }

  get free(): number[] {
    return this.roles.flatMap((role, column) => (role ? [] : column));
  }

  /** The free column with the first of these names, or -1. */
  find(names: readonly string[]): number {
    return findColumn(
      this.table.header.map((name, column) => (this.roles[column] ? '' : name)),
      names,
    );
  }

  /** As `find`, or else the only free column whose name comes to one of these. */
  findByGist(names: readonly string[]): number {
    const exact = this.find(names);
    if (exact >= 0) return exact;
    const keys = new Set(names.map(nameKey));
    const near = this.free.filter((column) => {
      const gists = gistsOf(this.table.header[column]!);
      return gists.length > 0 && gists.every((gist) => keys.has(gist));
    });
    return near.length === 1 ? near[0]! : -1;
  }

  give(role: string, column = -1): void {
    if (column >= 0 && !this.has(role)) this.roles[column] ??= role;
  }

  /** Whether most of a column's first cells pass, leaving blanks aside. */
  mostly(column: number, test: (cell: string) => boolean, whenBlank = false): boolean {
    const cells = this.table.sample.slice(0, 20).map((row) => row.cells[column] ?? '');
    const known = cells.filter((cell) => !isMissing(cell));
    return known.length === 0 ? whenBlank : known.filter(test).length * 2 >= known.length;
  }

  finish(shape: Shape): Plan {
    return { shape, roles: this.roles.map((role) => role ?? 'ignore') };
  }
}

const isText = (cell: string): boolean => !isNumber(cell) && !isDate(cell);

function findSymbols(draft: Draft): void {
  // A wide table may have a ticker called SID or STOCK, but its cells are prices.
  const named = draft.findByGist(SYMBOL_NAMES);
  if (!draft.mostly(named, (cell) => /^\d+[.,]\d+$/.test(cell))) draft.give('symbol', named);
  draft.give('symbol', draft.find(COMPANY_NAMES));
  // Beside its members' codes, an index's own is a label and not a value.
  const index = draft.findByGist(INDEX_NAMES);
  if (index >= 0) draft.roles[index] = 'ignore';
  if (draft.table.hasHeader) return;
  const isCode = (cell: string): boolean => isText(cell) || /^\d{6}$/.test(cell);
  draft.give(
    'symbol',
    draft.free.slice(0, 1).find((column) => draft.mostly(column, isCode) && draft.roles.length > 2),
  );
}

function sampleOf(table: Table, columns: readonly number[]): number[][] {
  const readers = columns.map((column) => table.numbers(column));
  return table.sample.map((row) => readers.map((reader) => reader.tryRead(row) ?? Number.NaN));
}

/** Whether nearly every row has its highest and lowest value in these two places. */
function isRange(rows: readonly number[][], high: number, low: number): boolean {
  return (
    rows.filter((row) => row[high] === Math.max(...row) && row[low] === Math.min(...row)).length >= 0.9 * rows.length
  );
}

/** Whether four columns move as one bar does: two cross each other, within a narrow range that the others set. */
function looksLikeBars(table: Table, columns: readonly number[]): boolean {
  const bars = sampleOf(table, columns);
  const [first = []] = bars;
  const [high, low] = [first.indexOf(Math.max(...first)), first.lastIndexOf(Math.min(...first))];
  const moves = bars.map((bar) => bar.filter((_, at) => at !== high && at !== low)).map(([a, b]) => Math.sign(a! - b!));
  const isNarrow = first[low]! > 0.8 * first[high]!;
  return columns.length === 4 && isNarrow && moves.includes(1) && moves.includes(-1) && isRange(bars, high, low);
}

/** Without names, the order of a bar's prices is told by which are highest and lowest. */
function nameBareColumns(draft: Draft): void {
  const { table } = draft;
  draft.give(
    'time',
    draft.free.find((column) => draft.mostly(column, (cell) => /^\d\d?:\d\d/.test(cell))),
  );
  if (draft.roles.some((role) => role && isField(role))) return;
  const { free } = draft;
  const bars = sampleOf(table, free.slice(0, 4));
  const fits = (order: readonly string[]): boolean => isRange(bars, order.indexOf('high'), order.indexOf('low'));
  const order = free.length === 1 ? ['close'] : [BAR_FIELDS, ['open', 'close', 'high', 'low', 'volume']].find(fits);
  if (!order || free.length === 2 || free.length === 3) throw new Fault('prices_unnamed', { file: table.file });
  for (const [at, field] of order.entries()) draft.give(field, free[at]);
  table.note({ key: 'prices.noHeader', values: { columns: draft.roles.filter(Boolean).join(', ') } });
}

function nameFields(draft: Draft, field: string | undefined): void {
  const { table } = draft;
  draft.give(
    'time',
    [draft.find(TIME_NAMES)].find((column) => draft.mostly(column, (cell) => /^\d/.test(cell))),
  );
  draft.give('sector', draft.find(SECTOR_NAMES));
  const numeric = (): number[] =>
    draft.free.filter((column) => table.header[column] && draft.mostly(column, isNumber, true));
  if (field && numeric().length === 1) draft.give(field, numeric()[0]);

  // In a table without closes, a name such as daily_vol is a factor's.
  const isPrices = draft.find(FIELD_NAMES.close!) >= 0 || draft.findByGist(PLAIN_CLOSE) >= 0;
  const find = (names: readonly string[]): number => (isPrices ? draft.findByGist(names) : draft.find(names));
  draft.give('adj_close', find(FIELD_NAMES.adj_close!));
  const onlyAdjusted = draft.has('adj_close') && !draft.has('close') && find(FIELD_NAMES.close!) < 0;
  if (onlyAdjusted) {
    draft.roles[draft.roles.indexOf('adj_close')] = 'close';
    table.note({ key: 'prices.onlyAdjusted' });
  }
  for (const [name, names] of Object.entries({ ...FIELD_NAMES, ...(onlyAdjusted ? ADJUSTED_NAMES : {}) })) {
    const column = find(names);
    // Called to refuse a name that two columns share.
    if (column >= 0 && !draft.has(name)) table.find([table.header[column]!]);
    if (!onlyAdjusted || !name.startsWith('adj_')) draft.give(name, column);
  }
  // Some vendors mean the money traded by this word, and others the share of stock traded.
  const turnover = draft.find(['turnover']);
  if (draft.mostly(turnover, (cell) => !(Number(cell) < 1000))) draft.give('amount', turnover);
  draft.give(
    'volume',
    numeric().find((column) => /^volume[ _][a-z]{2,5}$/i.test(table.header[column]!)),
  );
  if (!draft.has('symbol')) draft.give('close', draft.find(VALUE_NAMES));

  for (const column of numeric()) {
    const name = extraFieldName(table.header[column]!);
    if (name && !(COLUMN_ROLES as readonly string[]).includes(name)) draft.give(name, column);
  }
}

/** Whether a table without a column of symbols has a column for each field, and not one for each symbol. */
function isOneSeries(draft: Draft): boolean {
  const { header } = draft.table;
  const names = draft.free.map((column) => header[column]!).filter(Boolean);
  const fields = new Set(names.flatMap((name) => fieldCalled(name) ?? []));
  if (draft.roles.some((role) => role && isField(role)) || fields.has('adj_close')) return true;
  if (draft.find([...PLAIN_CLOSE, ...VALUE_NAMES, 'volume', '成交量']) >= 0) return true;
  const prices = ['open', 'high', 'low', 'close'];
  // Day Open is a field, unless AAPL Open stands beside it.
  const isSplit = names.filter((name) => splitName(name)?.field === 'open').length > 1;
  // LOW, C, O and V are tickers too.
  const isBar = prices.every((field) => fields.has(field) || (!isSplit && draft.findByGist(FIELD_NAMES[field]!) >= 0));
  return isBar
    ? names.length < 30
    : names.filter((name) => name.length > 3 && fieldCalled(name)).length * 2 >= names.length;
}

/** Splits `AAPL.Close`, `close_AAPL` and the like. */
function splitName(name: string): { symbol: string; field: string } | undefined {
  for (const { index } of name.matchAll(/[._ :]/g)) {
    const [left, right] = [name.slice(0, index), name.slice(index + 1)];
    if (right.length > 1 && fieldCalled(right)) return { symbol: left, field: fieldCalled(right)! };
    if (left.length > 3 && fieldCalled(left)) return { symbol: right, field: fieldCalled(left)! };
  }
  return undefined;
}

function planWide(draft: Draft, field: string | undefined): Plan {
  const { header, tickers, file } = draft.table;
  const split = header.map(splitName);
  const isSplit = draft.free.filter((column) => split[column]).length * 2 > draft.free.length;
  const ofFile = field ?? fieldCalled(stemOf(file)) ?? splitName(stemOf(file))?.field;
  const symbols = tickers ?? header.map((name, column) => (isSplit ? (split[column]?.symbol ?? '') : name));
  const seen = new Set<string>();
  for (const column of draft.free) {
    const name = header[column]!;
    if (!symbols[column] || !draft.mostly(column, isNumber, true)) continue;
    const stated = tickers ? (fieldCalled(name) ?? split[column]?.field ?? extraFieldName(name)) : split[column]?.field;
    draft.roles[column] = tickers || isSplit ? stated : (ofFile ?? 'close');
    const key = `${draft.roles[column]} ${symbols[column]}`;
    if (seen.has(key)) throw new Fault('table_column_twice', { file, column: name });
    seen.add(key);
  }
  const plan: Plan = { ...draft.finish('wide'), symbols };
  if (draft.has('adj_close') && !draft.has('close')) {
    plan.roles = plan.roles.map((role) => (role === 'adj_close' ? 'close' : role));
    draft.table.note({ key: 'prices.onlyAdjusted' });
  }
  if (tickers || isSplit) return plan;
  const values = plan.roles.flatMap((role, column) => (isField(role) ? column : []));
  if (!ofFile && values.length < 10 && looksLikeBars(draft.table, values.slice(0, 4))) {
    throw new Fault('prices_look_like_bars', {
      file,
      columns: values
        .slice(0, 4)
        .map((column) => header[column])
        .join(', '),
    });
  }
  draft.table.note({ key: 'prices.wide', values: { field: plan.roles.find(isField) ?? 'close' } });
  return ofFile ? plan : { ...plan, assumed: true };
}

/** A list of symbols: with their sectors, or with the dates between which they were members. */
function planList(draft: Draft): Plan {
  const { table } = draft;
  draft.give('sector', draft.find(SECTOR_NAMES));
  const ends = draft.find(END_NAMES);
  if (ends >= 0 || !draft.has('sector')) draft.give('start', draft.find(START_NAMES));
  if (draft.has('start')) draft.give('end', ends);
  if (!draft.has('start') && !draft.has('sector')) throw table.lacks('date');
  return draft.finish(draft.has('start') ? 'spans' : 'sectors');
}

export function planTable(table: Table, { columns, field }: Pick<ImportInput, 'columns' | 'field'>): Plan {
  const draft = new Draft(table, columns);
  const dates = draft.has('date') ? -1 : table.findDates();
  const dated = draft.free.slice(0, 4).filter((column) => draft.mostly(column, isWrittenDate));
  if (!table.hasHeader && table.header.length === 3 && dated.join() === '1,2') {
    return { shape: 'spans', roles: ['symbol', 'start', 'end'] };
  }
  // A list of companies has dates too, such as the day of listing, but none that is called the date.
  const isList = draft.find([...SECTOR_NAMES, ...START_NAMES]) >= 0 && draft.findByGist(FIELD_NAMES.close!) < 0;
  const isNamedDate = /^(|date|tradedate|日期|交易日期)$/.test(nameKey(table.header[dates] ?? '?'));
  if (!draft.has('start') && (!isList || isNamedDate)) draft.give('date', dates);
  if (!table.tickers) findSymbols(draft);
  if (!draft.has('date')) {
    if (!draft.has('symbol')) throw table.lacks('date');
    return planList(draft);
  }

  if (!table.hasHeader) {
    const assumed = draft.free.length === 1 && !field;
    if (draft.free.length === 1 && field) draft.give(field, draft.free[0]);
    nameBareColumns(draft);
    return { ...draft.finish('long'), ...(assumed && { assumed }) };
  }
  if (table.tickers) return planWide(draft, field);
  if (!draft.has('symbol') && !isOneSeries(draft)) {
    // No price has a leading zero.
    draft.give(
      'symbol',
      draft.free.slice(0, 3).find((column) => draft.mostly(column, (cell) => /^0\d+$/.test(cell))),
    );
    if (!draft.has('symbol')) return planWide(draft, field);
  }
  const weights = draft.find(WEIGHT_NAMES);
  nameFields(draft, field);
  const hasValues = draft.roles.some((role, column) => role && isField(role) && (field || column !== weights));
  if (hasValues) return draft.finish('long');
  if (draft.has('sector')) return draft.finish('sectors');
  // Membership narrows every reading, so a table with anything else in it, such as news, is not taken for it.
  if (draft.free.some((column) => !BESIDE_MEMBERS.test(table.header[column]!))) throw table.lacks('close');
  if (weights >= 0) draft.roles[weights] = 'ignore';
  return draft.finish('snapshots');
}
