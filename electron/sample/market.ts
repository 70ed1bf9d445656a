// A generated market with three effects planted in it: momentum and a volume premium, which last, and a one-week
// reversal, which fades away in the last year and a half.
import { weekday } from '../../shared/days.ts';
import { seededRandom } from '../../shared/random.ts';
import { benchUniverse } from '../bench/requests.ts';
import { type PanelData, sharedColumn } from '../datasets/panel.ts';
import { savePanel } from '../datasets/save.ts';
import type { Context } from '../engine/context.ts';
import { today } from '../registry/events.ts';

export const SAMPLE_UNIVERSE = 'sample-market';

const SECTORS = ['Consumer', 'Energy', 'Finance', 'Health', 'Industry', 'Technology'];
const FIELDS = ['open', 'high', 'low', 'close', 'volume', 'vwap', 'cap'] as const;
const SYMBOLS = 120;
const BARS = 1260;
const REVERSAL_ENDS = BARS - 380;

function weekdaysBefore(end: number): Int32Array {
  const days: number[] = [];
  for (let day = end - 1; days.length < BARS; day--) if (weekday(day) < 5) days.push(day);
  return Int32Array.from(days.reverse());
}

function generateMarket(end: number): PanelData {
  const { normal, uniform } = seededRandom(2016);
  const draws = (drift: number, spread: number): number[] =>
    Array.from({ length: BARS }, () => drift + spread * normal());
  const marketMoves = draws(0.0003, 0.008);
  const sectorMoves = SECTORS.map(() => draws(0, 0.004));
  const fields = Object.fromEntries(FIELDS.map((name) => [name, sharedColumn(BARS * SYMBOLS)]));

  for (let symbol = 0; symbol < SYMBOLS; symbol++) {
    const [beta, noise, shares] = [0.7 + 0.6 * uniform(), 0.01 + 0.01 * uniform(), Math.exp(19 + normal())];
    const [ownMoves, surges] = [[] as number[], draws(0, 1)];
    let close = 20 + 80 * uniform();
    let trend = 0;
    for (let bar = 0; bar < BARS; bar++) {
      trend = 0.996 * trend + 0.00008 * normal();
      const lastWeek = ownMoves.slice(-6, -1).reduce((sum, move) => sum + move, 0);
      const reversal = bar < REVERSAL_ENDS ? -0.03 * lastWeek : 0;
      const ownMove = trend + reversal + 0.0005 * (surges[bar - 2] ?? 0) + noise * normal();
      ownMoves.push(ownMove);
      const move =
        beta * (marketMoves[bar] as number) + (sectorMoves[symbol % SECTORS.length]?.[bar] as number) + ownMove;
      const open = close * Math.exp(0.3 * move + 0.003 * normal());
      close *= Math.exp(move);
      const high = Math.max(open, close) * (1 + 0.4 * noise * Math.abs(normal()));
      const low = Math.min(open, close) * (1 - 0.4 * noise * Math.abs(normal()));
      const volume = Math.round(0.006 * shares * Math.exp(0.4 * (surges[bar] as number)));
      const values = { open, high, low, close, volume, vwap: (open + high + low + close) / 4, cap: close * shares };
      for (const name of FIELDS) {
        (fields[name] as Float64Array)[bar * SYMBOLS + symbol] = Math.round(100 * values[name]) / 100;
      }
    }
  }
  return {
    days: weekdaysBefore(end),
    symbols: Array.from({ length: SYMBOLS }, (_, at) => `GEN${String(at + 1).padStart(3, '0')}`),
    sectors: Array.from({ length: SYMBOLS }, (_, at) => SECTORS[at % SECTORS.length] as string),
    fields,
  };
}

/** Adds five years of prices that end yesterday, and benches the academic factors on them. Call it outside a `write`. */
export async function addSampleMarket(context: Context): Promise<void> {
  savePanel(context, SAMPLE_UNIVERSE, generateMarket(today(context)), { source: 'generated', replace: true });
  await benchUniverse(context, { universe: SAMPLE_UNIVERSE, library: 'academic' });
}
