// Reads the series of a return file: a column each, or a row each under a column of names.
import { parse } from 'node:path';
import type { Day } from '../../shared/days.ts';
import { Fault } from '../../shared/fault.ts';
import type { ImportRequest } from '../../shared/operations/imports.ts';
import { nameKey } from '../tables/names.ts';
import type { Table } from '../tables/table.ts';
import { NAME, UNIVERSE } from './columns.ts';

/** Headers that say what a number is, and not whose. */
const NO_NAME = new Set([
  '',
  ...'return returns ret dailyreturn value equity nav close 收益率 收益 净值 单位净值'.split(' '),
]);
/** How the Ken French library writes a missing value. */
const SENTINELS = new Set([-99.99, -999]);

export interface SeriesFile {
  dateColumn: number;
  nameColumn: number;
  valueColumns: number[];
  /** By name and then day. Percentages are fractions already, and NaN is missing. */
  series: Map<string, Map<Day, number>>;
  /** Whether any number came without a percent sign. */
  hasBareNumbers: boolean;
}

/** Whether a column has text and never a number, so that it is no series with a bad cell. */
function holdsRemarks(table: Table, column: number): boolean {
  const numbers = table.numbers(column);
  if (table.sample.every((row) => numbers.tryRead(row) !== undefined)) return false;
  return !table.scan().some((row) => Number.isFinite(numbers.tryRead(row)));
}

export function readSeries(table: Table, { unit, columns, name: givenName }: ImportRequest): SeriesFile {
  const dateColumn = table.findDates();
  if (dateColumn < 0) throw table.lacks('date');
  const dates = table.dates(dateColumn);
  // A strategy may well be called "Factor"; a column of names holds no numbers.
  const named = table.find(NAME);
  const nameColumn =
    named >= 0 && table.sample.some((row) => table.numbers(named).tryRead(row) === undefined) ? named : -1;
  const universeColumn = table.find(UNIVERSE);
  const others = [...table.header.keys()].filter(
    (column) => ![dateColumn, nameColumn, universeColumn].includes(column),
  );
  const headed = others.filter((column) => table.header[column] && !holdsRemarks(table, column));
  const valueColumns =
    columns?.map((name) => table.require([name])) ?? (others.some((column) => table.header[column]) ? headed : others);
  const isAlone = valueColumns.length === 1;
  const stem = parse(table.file).name;
  const readers = valueColumns.map((column) => {
    const header = table.tickers?.[column] || (table.header[column] ?? '');
    const aloneName = givenName ?? (NO_NAME.has(nameKey(header)) ? stem : header);
    return { column, numbers: table.numbers(column), name: isAlone ? aloneName : header || `${stem} ${column}` };
  });
  const twice = readers.find(({ name }, index) => readers.findIndex((other) => other.name === name) < index);
  if (twice) throw new Fault('table_column_twice', { file: table.file, column: twice.name });

  const file: SeriesFile = { dateColumn, nameColumn, valueColumns, series: new Map(), hasBareNumbers: false };
  const universes = new Map<string | undefined, string>();
  for (const row of table.rows()) {
    const day = dates.read(row);
    const owner = nameColumn < 0 ? undefined : table.text(row, nameColumn);
    const universe = row.cells[universeColumn]?.toLowerCase();
    if (universe) {
      if ((universes.get(owner) ?? universe) !== universe)
        throw new Fault('import_universes', table.place(row, universeColumn));
      universes.set(owner, universe);
    }
    for (const { column, numbers, name: own } of readers) {
      let value = numbers.read(row);
      if (SENTINELS.has(value)) {
        table.note({ key: 'import.sentinels' });
        value = Number.NaN;
      } else if (numbers.percent) {
        table.note({ key: 'import.percentSigns' });
      } else if (value) {
        file.hasBareNumbers = true;
        if (unit === 'percent') value /= 100;
      }
      if (unit === 'levels' && value <= 0) throw new Fault('import_level', table.place(row, column));
      const name = owner === undefined ? own : isAlone ? owner : `${owner} ${own}`;
      const values = file.series.get(name) ?? new Map<Day, number>();
      file.series.set(name, values);
      if (!Object.is(values.get(day) ?? value, value))
        throw new Fault('import_conflict', { ...table.place(row, dateColumn), name });
      values.set(day, value);
    }
  }
  return file;
}
