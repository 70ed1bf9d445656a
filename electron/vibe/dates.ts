// Vibe-Trading takes any text for a date.
import type { Day } from '../../shared/days.ts';
import type { KeptRow } from '../../shared/operations/vibe.ts';
import { parseDate } from '../tables/dates.ts';

type Cell = KeptRow[string] | undefined;

const ISO_DATE = /^\d{4}-\d\d-\d\d/;
const MOST_REMEMBERED = 100_000;
const isoDays = new Map<string, Day | undefined>();

/** The date as written. Undefined for what is no date, or could be either of two. */
export function dayIn(cell: Cell): Day | undefined {
  const text = String(cell ?? '').trim();
  const [iso] = ISO_DATE.exec(text) ?? [];
  if (!iso) {
    const days = new Set((['dmy', 'mdy'] as const).flatMap((order) => parseDate(text, order)?.day ?? []));
    return days.size === 1 ? [...days][0] : undefined;
  }
  if (isoDays.size >= MOST_REMEMBERED) isoDays.clear();
  if (!isoDays.has(iso)) isoDays.set(iso, parseDate(iso, 'ymd')?.day);
  return isoDays.get(iso);
}

/** As the store writes times. One with no zone is taken for UTC. */
export function timeIn(cell: Cell): string | undefined {
  const text = String(cell ?? '');
  const time = ISO_DATE.test(text) ? Date.parse(/(Z|[-+]\d\d:\d\d)$/.test(text) ? text : `${text}Z`) : Number.NaN;
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}
