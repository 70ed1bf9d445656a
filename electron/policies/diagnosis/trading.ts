// Coverage, turnover and costs, period by period: from a desk's fills, or else from a formula's values.
import { type Day, toDay } from '../../../shared/days.ts';
import { Fault } from '../../../shared/fault.ts';
import { DEFAULT_COST_BPS, DEFAULT_TIMING } from '../../../shared/operations/bench.ts';
import { prepare } from '../../bench/evaluate.ts';
import { benchRecordOf, dialectOf } from '../../bench/factors.ts';
import { type Market, onMarket } from '../../bench/market.ts';
import { Portfolio } from '../../bench/portfolio.ts';
import { desksWhere, type StoredDesk } from '../../desk/records/desks.ts';
import { curveOf, ordersOf } from '../../desk/records/views.ts';
import type { Context } from '../../engine/context.ts';
import { runProgram } from '../../formulas/run.ts';
import { RankedRow } from '../../formulas/spearman.ts';
import type { StoredArtifact } from '../../registry/artifacts.ts';
import { cadenceOf, mean } from '../../returns/performance.ts';
import type { Store } from '../../store/store.ts';
import type { Point } from './change.ts';

export interface Trading {
  /** A formula's costs are assumed, for a long-short portfolio of its outer quintiles. */
  basis: 'desk' | 'formula';
  /** How many symbols have a value. Empty for a desk. */
  symbols: Point[];
  /** Both are for a year, in multiples of the capital. */
  traded: Point[];
  costs: Point[];
}

interface Bar {
  day: Day;
  symbols?: number;
  traded: number;
  costs: number;
}

/** Means over the periods that end on `days`. The first is left out, since the portfolio opens in it. */
function byPeriod(basis: Trading['basis'], bars: readonly Bar[], days: readonly Day[]): Trading {
  let period = 0;
  const groups = Map.groupBy(bars, ({ day }) => {
    while ((days[period] ?? Infinity) < day) period += 1;
    return period;
  });
  const series = (part: Exclude<keyof Bar, 'day'>, scale: number): Point[] =>
    days.flatMap((day, index): Point[] => {
      const values = groups.get(index)?.flatMap((bar) => bar[part] ?? []) ?? [];
      return index > 0 && values.length > 0 ? [[day, scale * mean(values)]] : [];
    });
  const { periodsAYear } = cadenceOf(bars.map(({ day }) => day));
  return {
    basis,
    symbols: series('symbols', 1),
    traded: series('traded', periodsAYear),
    costs: series('costs', periodsAYear),
  };
}

function deskBars(store: Store, desk: StoredDesk): Bar[] {
  const fills = ordersOf(store, desk).flatMap(({ fill }) => fill ?? []);
  const fillsOn = Map.groupBy(fills, ({ date }) => date);
  return curveOf(store, desk).map(({ date, equity }) => {
    const filled = fillsOn.get(date) ?? [];
    return {
      day: toDay(date),
      traded: filled.reduce((sum, { price, quantity }) => sum + price * quantity, 0) / equity,
      costs: filled.reduce((sum, { fees }) => sum + fees, 0) / equity,
    };
  });
}

function formulaBars({ store, progress }: Context, market: Market, key: number, formula: string): Bar[] {
  const { universe, days, symbols } = market;
  const { lag, horizon } = benchRecordOf(store, key) ?? DEFAULT_TIMING;
  const dialect = dialectOf(store, { key, formula });
  const { program, source } = prepare(market, { universe, formula, dialect, lag, horizon });
  const [row, portfolio] = [new RankedRow(symbols.length), new Portfolio(symbols.length, horizon)];
  const bars: Bar[] = [];
  const onResult = (_: number, bar: number, values: Float64Array): void => {
    progress(bar, days.length);
    row.set(values);
    const traded = portfolio.rebalance(row);
    bars.push({ day: days[bar] as Day, symbols: row.count, traded, costs: (traded * DEFAULT_COST_BPS) / 10_000 });
  };
  runProgram(program, source, { from: 0, to: days.length, onResult });
  return bars;
}

/** `days` are the artifact's reading days. Undefined if nothing shows how it trades. */
export async function tradingOf(
  context: Context,
  artifact: StoredArtifact,
  days: readonly Day[],
): Promise<Trading | undefined> {
  const { key, universe, formula } = artifact;
  const [desk] = desksWhere(context.store, 'artifact = ?', key);
  if (desk) return byPeriod('desk', deskBars(context.store, desk), days);
  if (!formula) return undefined;
  try {
    return byPeriod(
      'formula',
      await onMarket(context, universe, (market) => formulaBars(context, market, key, formula)),
      days,
    );
  } catch (error) {
    // There may be no prices, or the formula may be a note for people, or use a field that the prices lack.
    if (error instanceof Fault && error.code !== 'cancelled') return undefined;
    throw error;
  }
}
