// The sample's factors. Each story is a true IC week by week, and the point at which its readings stop.
import type { Status } from '../../shared/vocabulary.ts';

export interface Story {
  name: string;
  theme: string;
  trueIc(week: number): number;
  /** Stop after this many readings, or this many after a transition. None after leaves it as a recommendation. */
  stop: { weeks: number; after?: readonly [from: Status, to: Status] };
  /** Weeks since its feed stopped. */
  silentWeeks?: number;
  /** How many of its last readings have no IC. */
  blankWeeks?: number;
}

const steady = (ic: number) => (): number => ic;
const dies =
  (ic: number, at: number) =>
  (week: number): number =>
    week < at ? ic : 0;
const fades =
  (ic: number, from: number, over: number) =>
  (week: number): number =>
    ic * Math.min(1, Math.max(0, 1 - (week - from) / over));
/** Gone for a spell, and then as good as before. */
const lapses =
  (ic: number, from: number, weeks: number) =>
  (week: number): number =>
    week >= from && week < from + weeks ? 0 : ic;

export const STORIES: readonly Story[] = [
  { name: 'Price momentum', theme: 'momentum', trueIc: steady(0.05), stop: { weeks: 156 } },
  {
    name: 'Accruals',
    theme: 'quality',
    trueIc: fades(0.06, 60, 60),
    stop: { weeks: 0, after: ['monitoring', 'decayed'] },
  },
  { name: 'Low volatility', theme: 'risk', trueIc: steady(0.04), stop: { weeks: 140 } },
  {
    name: 'Analyst revisions',
    theme: 'sentiment',
    trueIc: dies(0.05, 90),
    stop: { weeks: 0, after: ['active', 'monitoring'] },
  },
  {
    name: 'Book to price',
    theme: 'value',
    trueIc: lapses(0.05, 80, 22),
    stop: { weeks: 0, after: ['monitoring', 'active'] },
  },
  { name: 'Short interest', theme: 'sentiment', trueIc: steady(-0.05), stop: { weeks: 120 } },
  {
    name: 'Index additions',
    theme: 'event',
    trueIc: dies(0.07, 70),
    stop: { weeks: 0, after: ['decayed', 'disabled'] },
  },
  {
    name: 'Earnings drift',
    theme: 'event',
    trueIc: lapses(0.06, 70, 30),
    stop: { weeks: 0, after: ['decayed', 'monitoring'] },
  },
  { name: 'Gross profitability', theme: 'quality', trueIc: steady(0.045), stop: { weeks: 104 } },
  {
    name: 'Supplier momentum',
    theme: 'momentum',
    trueIc: steady(0.035),
    stop: { weeks: 0, after: ['benching', 'active'] },
  },
  {
    name: 'Weekly reversal',
    theme: 'reversal',
    trueIc: fades(0.06, 50, 90),
    stop: { weeks: 1, after: ['active', 'monitoring'] },
  },
  {
    name: 'January effect',
    theme: 'calendar',
    trueIc: dies(0.05, 60),
    stop: { weeks: 20, after: ['decayed', 'disabled'] },
  },
  {
    name: 'Asset growth',
    theme: 'quality',
    trueIc: fades(0.05, 60, 50),
    stop: { weeks: 2, after: ['monitoring', 'decayed'] },
  },
  { name: 'Moon phase', theme: 'calendar', trueIc: steady(0), stop: { weeks: 80 } },
  { name: 'Insider buying', theme: 'sentiment', trueIc: steady(0.05), stop: { weeks: 90 }, silentWeeks: 9 },
  { name: 'Option skew', theme: 'risk', trueIc: steady(0.05), stop: { weeks: 70 }, blankWeeks: 4 },
  { name: 'Patent citations', theme: 'quality', trueIc: steady(0.04), stop: { weeks: 6 } },
  { name: 'Call tone', theme: 'sentiment', trueIc: steady(0.04), stop: { weeks: 1 } },
  { name: 'Shipping volumes', theme: 'macro', trueIc: steady(0.04), stop: { weeks: 0 } },
];

/** The sample's strategies: a true annual Sharpe ratio for each of six years. */
export const STRATEGIES: Record<string, readonly number[]> = {
  'Trend following': [2, 2, 2, 2, 2, 2],
  'Pairs trading': [3.5, 3.5, 3.5, 2, -0.5, -0.5],
};
