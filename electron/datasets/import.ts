import { readdirSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { toDate } from '../../shared/days.ts';
import { Fault } from '../../shared/fault.ts';
import type { ImportInput, ImportReport } from '../../shared/operations/datasets.ts';
import { TABLE_EXTENSIONS } from '../../shared/operations/tables.ts';
import type { Context } from '../engine/context.ts';
import { SYMBOL_NAMES } from '../tables/names.ts';
import { excerpt, type Note } from '../tables/source.ts';
import { openTable, type Table } from '../tables/table.ts';
import { assemble } from './assemble.ts';
import { attach } from './attach.ts';
import { type Entry, findEntry } from './catalog.ts';
import { adjustmentOf, checkPanel, combineFindings } from './findings.ts';
import { Gathered, gather } from './gather.ts';
import { FIELD_NAMES, SECTOR_NAMES } from './meanings.ts';
import { spread, unionOf } from './merge.ts';
import { checkSize, type PanelData } from './panel.ts';
import { type Plan, planTable } from './plan.ts';
import { previewSave, savePanel } from './save.ts';
import { matchSymbols } from './symbols.ts';
import { impliedVwap } from './vwap.ts';

const EXPECTED = [...SYMBOL_NAMES, ...SECTOR_NAMES, ...Object.values(FIELD_NAMES).flat()];
const PREVIEW = { columns: 60, rows: 4 };

function filesAt(path: string, notes: Note[]): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path)
    .filter((name) => !/^(\.|~\$)/.test(name))
    .sort();
  const isTable = (name: string): boolean =>
    TABLE_EXTENSIONS.includes(extname(name).slice(1).toLowerCase()) && !/^(readme|licen[cs]e)\./i.test(name);
  const others = names.filter((name) => !isTable(name));
  if (others.length === names.length) throw new Fault('prices_no_files', { folder: basename(path) });
  if (others.length > 0) notes.push({ key: 'prices.otherFiles', values: { names: excerpt(others.join(', ')) } });
  return names.filter(isTable).map((name) => join(path, name));
}

function layoutOf({ file, header, sample }: Table, { shape, roles }: Plan): ImportReport['layout'] {
  const columns = roles.slice(0, PREVIEW.columns).map((role, column) => ({
    name: header[column]!,
    role,
    sample: sample.slice(0, PREVIEW.rows).map(({ cells }) => excerpt(cells[column]!)),
  }));
  return { file, shape, columns };
}

async function readFiles(
  context: Context,
  input: ImportInput,
  files: string[],
  into: Gathered,
  notes: Note[],
): Promise<ImportReport['layout']> {
  let layout: ImportReport['layout'] | undefined;
  const empty: string[] = [];
  for (const [done, path] of files.entries()) {
    const progress = (share: number): void => context.progress(done + share, files.length);
    const table = await openTable(path, { ...input, expect: EXPECTED, progress }).catch((error) => {
      if (error.code !== 'table_empty') throw error;
    });
    if (!table?.sample.length) {
      empty.push(basename(path));
      continue;
    }
    const plan = planTable(table, input);
    gather(table, plan, into, input.symbol);
    layout ??= layoutOf(table, plan);
    const ignored = table.header.filter((name, column) => name && plan.roles[column] === 'ignore');
    if (ignored.length > 0) table.note({ key: 'prices.ignored', values: { names: excerpt(ignored.join(', ')) } });
    notes.push(...table.notes.filter(({ key }) => !notes.some((note) => note.key === key)));
  }
  if (!layout) throw new Fault('table_empty', { file: basename(input.path) });
  if (empty.length > 0) notes.push({ key: 'prices.emptyFiles', values: { names: excerpt(empty.join(', ')) } });
  return layout;
}

/** Continues what the universe has: its spelling of symbols, and its having a vwap or not. */
function conform(prices: PanelData, stored: Entry | undefined, notes: Note[]): void {
  const twins = matchSymbols(prices.symbols, stored?.symbols ?? [], false);
  const respelled = [...twins].find(([from, to]) => from !== to);
  if (respelled) notes.push({ key: 'prices.respelled', values: { from: respelled[0], to: respelled[1] } });
  prices.symbols = prices.symbols.map((symbol) => twins.get(symbol) ?? symbol);

  const implied = prices.fields.vwap ? undefined : impliedVwap(prices);
  if (!implied) return;
  const isKept = stored ? 'vwap' in stored.files : implied.fits;
  if (isKept) prices.fields.vwap = implied.vwap;
  if (isKept || !stored) notes.push({ key: isKept ? 'prices.vwap' : 'prices.noVwap' });
}

function onAxesOf(stored: Entry | undefined, prices: PanelData): PanelData {
  const axes = unionOf(stored ? [stored, prices] : [prices]);
  checkSize(axes, Object.keys(prices.fields).length);
  const fields = Object.entries(prices.fields).map(([name, column]) => [name, spread(column, prices, axes)]);
  return { ...axes, sectors: axes.symbols.map(() => null), fields: Object.fromEntries(fields) };
}

export async function importPrices(context: Context, input: ImportInput): Promise<ImportReport> {
  const { universe, replace, dryRun } = input;
  const notes: Note[] = [];
  const gathered = new Gathered();
  const files = filesAt(input.path, notes);
  const layout = await readFiles(context, input, files, gathered, notes);

  const stored = replace ? undefined : findEntry(context.store, universe);
  const [prices, attached] = [assemble(gathered.prices), assemble(gathered.attached)];
  const hasPrices = 'close' in prices.data.fields;
  if (!hasPrices && (!stored || gathered.prices.length > 0)) {
    const columns = excerpt(layout.columns.map(({ name }) => name).join(', '));
    throw new Fault('prices_no_close', { file: layout.file, universe, columns });
  }
  notes.push(...prices.notes, ...attached.notes);
  conform(prices.data, stored, notes);
  const checked = checkPanel(prices.data);
  if (hasPrices && !notes.some(({ key }) => key === 'prices.onlyAdjusted')) {
    notes.push({ key: `prices.adjustment.${adjustmentOf(prices.data, checked)}` });
  }

  const { sectors, snapshots, spans } = gathered;
  const hasMore = gathered.attached.length + sectors.size + snapshots.size + spans.length > 0;
  const data = hasMore ? onAxesOf(stored, prices.data) : prices.data;
  if (hasMore) notes.push(...attach(gathered, attached.data, data));

  context.progress(1, 1);
  const repeats = combineFindings([...prices.repeats, ...attached.repeats]);
  const { added, corrected } = dryRun
    ? previewSave(context, universe, data, replace)
    : savePanel(context, universe, data, { source: basename(input.path), notes, repeats, replace });
  if (corrected > 0 && stored && data.fields.adj_close && data.days[0]! > stored.days[0]!) {
    notes.push({ key: 'prices.rebased', values: { date: toDate(data.days[0]!) } });
  }

  const { days, symbols } = hasPrices ? prices.data : attached.data;
  return {
    universe,
    dry_run: dryRun,
    files: files.length,
    rows: gathered.rows,
    symbols: symbols.length,
    days: days.length,
    first: days.length > 0 ? toDate(days[0]!) : null,
    last: days.length > 0 ? toDate(days.at(-1)!) : null,
    fields: Object.keys(data.fields),
    added,
    corrected,
    layout,
    notes: notes.map(({ key, values }) => context.say(key, values)),
    findings: combineFindings([...checked, ...repeats]),
  };
}
