import { DATE_ORDERS, type DateOrder } from '../../shared/operations/tables.ts';
import { parseDate } from './dates.ts';

/** Fewer dates than this could fall in order, or at even steps, by chance. */
const FEWEST_TO_JUDGE = 6;

function steps(days: readonly number[]): number[] {
  return days.slice(1).map((day, at) => day - (days[at] as number));
}

function isSorted(days: readonly number[]): boolean {
  return new Set(steps(days).map(Math.sign)).size === 1;
}

/** The longest step over the median one. */
function unevenness(days: readonly number[]): number {
  const rising = (a: number, b: number): number => a - b;
  const sorted = steps(days.toSorted(rising)).sort(rising);
  return (sorted.at(-1) as number) / (sorted[(sorted.length - 1) >> 1] as number);
}

/**
 * The order in which a column's distinct cells are dates, or undefined if that stays open.
 * Where every day is 12 or less, the shape of the series may tell: the first of each month for years
 * is not twelve days of every January.
 */
export function findDateOrder(cells: readonly string[]): DateOrder | undefined {
  const all = DATE_ORDERS.map((order) => {
    const days = cells.flatMap((cell) => parseDate(cell, order)?.day ?? []);
    return { order, read: days.length, days: [...new Set(days)] };
  });
  const most = Math.max(...all.map(({ read }) => read));
  let open = all.filter(({ read }) => read === most);
  if (new Set(open.map(({ days }) => days.join())).size === 1) return open[0]?.order;
  if (open.some(({ days }) => days.length < FEWEST_TO_JUDGE)) return undefined;

  if (open.some(({ days }) => isSorted(days))) open = open.filter(({ days }) => isSorted(days));
  const least = Math.min(...open.map(({ days }) => unevenness(days)));
  open = open.filter(({ days }) => unevenness(days) < 20 * least);
  return open.length === 1 ? open[0]?.order : undefined;
}
