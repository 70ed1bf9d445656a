// What a formula's values say of its coverage and turnover, period by period.
import type { Day } from '../../../shared/days.ts';
import { DEFAULT_TIMING } from '../../../shared/operations/bench.ts';
import { prepare } from '../../bench/evaluate.ts';
import { benchRecordOf, dialectOf } from '../../bench/factors.ts';
import { onMarket } from '../../bench/market.ts';
import { Portfolio } from '../../bench/portfolio.ts';
import type { Context } from '../../engine/context.ts';
import { runProgram } from '../../formulas/run.ts';
import { RankedRow } from '../../formulas/spearman.ts';
import { cadenceOf, mean } from '../../returns/performance.ts';
import type { Point } from './change.ts';

export interface Trading {
  /** How many symbols have a value. */
  symbols: Point[];
  /** The value traded in a year by its long-short quintile portfolio, in multiples of the capital. */
  traded: Point[];
}

interface Bar {
  day: Day;
  symbols: number;
  traded: number;
}

/** `days` are the artifact's reading days. The first period is left out, since the portfolio opens in it. */
export function tradingOf(
  context: Context,
  factor: { key: number; universe: string; formula: string },
  days: readonly Day[],
): Promise<Trading> {
  const { key, universe, formula } = factor;
  const { lag, horizon } = benchRecordOf(context.store, key) ?? DEFAULT_TIMING;
  const dialect = dialectOf(context.store, factor);
  return onMarket(context, universe, (market) => {
    const { program, source } = prepare(market, { universe, formula, dialect, lag, horizon });
    const [row, portfolio] = [new RankedRow(market.symbols.length), new Portfolio(market.symbols.length, horizon)];
    const to = market.days.findLastIndex((day) => day <= (days.at(-1) as Day)) + 1;
    const bars: Bar[] = [];
    let period = 0;
    runProgram(program, source, {
      from: 0,
      to,
      onResult: (_, bar, values) => {
        context.progress(bar, to);
        row.set(values);
        const traded = portfolio.rebalance(row);
        while ((days[period] as Day) < (market.days[bar] as Day)) period += 1;
        if (period > 0) bars.push({ day: days[period] as Day, symbols: row.count, traded });
      },
    });
    const periods = [...Map.groupBy(bars, ({ day }) => day)];
    const series = (of: (bar: Bar) => number): Point[] => periods.map(([day, within]) => [day, mean(within.map(of))]);
    const { periodsAYear } = cadenceOf([...market.days]);
    return { symbols: series(({ symbols }) => symbols), traded: series(({ traded }) => traded * periodsAYear) };
  });
}
