// The one pass over the data that a factor's tear sheet needs.
import type { Timing } from '../../shared/operations/bench.ts';
import { runProgram } from '../formulas/run.ts';
import { demeanBySector } from '../formulas/sections.ts';
import type { Row } from '../formulas/series.ts';
import { Sorter } from '../formulas/sorter.ts';
import { RankedRow, writeWherePresent } from '../formulas/spearman.ts';
import type { Prepared } from './evaluate.ts';
import { writeForwardReturns } from './ic.ts';
import { Portfolio } from './portfolio.ts';

const HORIZONS = [1, 2, 5, 10, 20];
/** Bars by which the entry is put off, in the search for the half-life. */
const DELAYS = [0, 1, 2, 3, 5, 10, 20, 40];

/** Each series has a value for each bar, which is NaN where there is none. */
export interface Survey {
  icByHorizon: Map<number, Float64Array>;
  /** The IC with a single bar's return. */
  icByDelay: Map<number, Float64Array>;
  sectorNeutralIc: Float64Array;
  /** Of the portfolio that buys high values. */
  earned: Float64Array;
  traded: Float64Array;
  quantileExcess: number[][];
  mostShared: number;
}

/** Both the factor and the returns are measured from their sector's mean. */
function sectorNeutralMeasure(sectors: readonly (string | null)[]): (values: Row, returns: Row) => number {
  const width = sectors.length;
  const demean = demeanBySector(sectors);
  const [shared, neutral] = [new Float64Array(width), new Float64Array(width)];
  const [factor, sorter] = [new RankedRow(width), new Sorter()];
  return (values, returns) => {
    demean(neutral, writeWherePresent(shared, values, returns));
    factor.set(neutral);
    demean(neutral, writeWherePresent(shared, returns, values));
    return factor.correlationWith(neutral, sorter);
  };
}

export function surveyFactor({ market, trial, program, source }: Prepared, onBar: (bar: number) => void): Survey {
  const { lag, horizon } = trial;
  const [bars, width] = [market.days.length, market.symbols.length];
  const series = (): Float64Array => new Float64Array(bars).fill(Number.NaN);
  const portfolio = new Portfolio(width, horizon);
  const horizons = [...new Set([...HORIZONS, horizon])].sort((a, b) => a - b);
  const survey: Survey = {
    icByHorizon: new Map(horizons.map((each) => [each, series()])),
    icByDelay: new Map(DELAYS.map((delay) => [delay, series()])),
    sectorNeutralIc: series(),
    earned: series(),
    traded: series(),
    quantileExcess: portfolio.excess,
    mostShared: 0,
  };
  const sorters = horizons.map(() => new Sorter());
  const sectorNeutralIc = market.hasSectors ? sectorNeutralMeasure(source.sectors) : undefined;
  const factors = Array.from({ length: DELAYS.at(-1)! + 1 }, () => new RankedRow(width));
  const [returns, barReturns] = [new Float64Array(width), new RankedRow(width)];
  const returnsAfter = (bar: number, timing: Timing): Row => {
    writeForwardReturns(returns, source, bar, timing);
    return returns;
  };

  const onResult = (_: number, bar: number, values: Row): void => {
    const factor = factors[bar % factors.length]!;
    factor.set(values);
    barReturns.set(returnsAfter(bar, { lag, horizon: 1 }));
    survey.traded[bar] = portfolio.rebalance(factor);
    survey.earned[bar] = portfolio.earn(barReturns.values);
    for (const [delay, ics] of survey.icByDelay) {
      if (delay <= bar) ics[bar] = barReturns.roughCorrelationWith(factors[(bar - delay) % factors.length]!);
    }
    for (const [at, each] of horizons.entries()) {
      if (bar + lag + each >= bars) break;
      const ic = factor.correlationWith(returnsAfter(bar, { lag, horizon: each }), sorters[at]!);
      survey.icByHorizon.get(each)![bar] = ic;
      if (each !== horizon) continue;
      survey.mostShared = Math.max(survey.mostShared, factor.shared);
      if (Number.isNaN(ic)) continue;
      portfolio.compare(returns);
      if (sectorNeutralIc) survey.sectorNeutralIc[bar] = sectorNeutralIc(values, returns);
    }
    onBar(bar);
  };
  runProgram(program, source, { from: 0, to: bars - lag - 1, onResult });
  return survey;
}
