import { toDay } from '../../shared/days.ts';
import type { Context } from '../engine/context.ts';
import { ADJUSTED_CLOSE, adjustmentRatios, PRICE_FIELDS, scalePrices } from './adjust.ts';
import { type Entry, entryOf, isAdjustment } from './catalog.ts';
import { readColumn } from './columns.ts';
import type { Panel } from './panel.ts';

export interface Selection {
  /** All of them by default. A field that the dataset lacks is left out. */
  fields?: readonly string[];
  from?: string;
  to?: string;
  /** Prices as the file gave them, instead of adjusted for splits and dividends. */
  raw?: boolean;
}

function readPanel(home: string, entry: Entry, { fields: wanted, from, to, raw }: Selection): Panel {
  const { universe, version, symbols, sectors, files } = entry;
  const [first, last] = [from ? toDay(from) : -Infinity, to ? toDay(to) : Infinity];
  const days = entry.days.filter((day) => day >= first && day <= last);
  const start = Math.max(0, entry.days.indexOf(days[0]!)) * symbols.length;
  const readFields = (names: readonly string[]): Panel['fields'] =>
    Object.fromEntries(
      names
        .filter((name) => Object.hasOwn(files, name))
        .map((name) => [name, readColumn(home, files[name]!, start, days.length * symbols.length)]),
    );

  const stored = Object.keys(files);
  const fields = readFields(wanted ?? stored.filter((name) => raw || !isAdjustment(name)));
  const prices = PRICE_FIELDS.filter((name) => fields[name]);
  if (!raw && prices.length > 0 && stored.some(isAdjustment)) {
    const sources = readFields(['close', ...stored.filter(isAdjustment)]);
    const ratios = adjustmentRatios(sources, symbols.length);
    for (const name of prices) scalePrices(fields[name]!, ratios);
    // The file's own adjusted close is exact, where close times ratio may be off in the last digit.
    if (fields.close) overlay(fields.close, sources[ADJUSTED_CLOSE]);
  }
  if (!raw && fields.member) {
    const fromStart = readColumn(home, files.member!, 0, start + fields.member.length);
    fields.member.set(carryMembership(fromStart, symbols.length).subarray(start));
  }
  return { universe, version, days, symbols, sectors, fields };
}

/** Membership is a state, not a measurement: it holds until it is next stated, and starts as 0. */
function carryMembership(member: Float64Array, width: number): Float64Array {
  for (let cell = 0; cell < member.length; cell++) {
    if (Number.isNaN(member[cell])) member[cell] = cell < width ? 0 : member[cell - width]!;
  }
  return member;
}

function overlay(column: Float64Array, values: Float64Array = new Float64Array()): void {
  for (let cell = 0; cell < values.length; cell++) if (!Number.isNaN(values[cell])) column[cell] = values[cell]!;
}

/** A universe's data as formulas should see it. The arrays are the caller's own. */
export function loadPanel(context: Context, universe: string, selection: Selection = {}): Panel {
  const entry = entryOf(context.store, universe);
  try {
    return readPanel(context.home, entry, selection);
  } catch (error) {
    // Another process may have replaced the columns since the entry was read.
    if (entryOf(context.store, universe).version === entry.version) throw error;
    return loadPanel(context, universe, selection);
  }
}
