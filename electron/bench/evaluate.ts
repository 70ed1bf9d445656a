// Trying one formula, without registering it.

import { toDate } from '../../shared/days.ts';
import { Fault } from '../../shared/fault.ts';
import type { StandIn } from '../../shared/formulas/names.ts';
import { type Formula, parseFormula } from '../../shared/formulas/parser.ts';
import type { Evaluation, Trial } from '../../shared/operations/bench.ts';
import type { Output } from '../../shared/operations/index.ts';
import type { Context } from '../engine/context.ts';
import type { Program } from '../formulas/program.ts';
import { runProgram, type Source } from '../formulas/run.ts';
import { LEAST_SYMBOLS } from '../formulas/spearman.ts';
import { measure } from './ic.ts';
import type { Market } from './market.ts';
import { orNull, summarise } from './statistics.ts';
import { countTrials } from './trials.ts';

/** More would not fit in one JSON document. */
const MOST_VALUES = 5_000_000;

export interface Prepared {
  market: Market;
  trial: Trial;
  formula: Formula;
  standIns: StandIn[];
  program: Program;
  source: Source;
  /** How many bars have a complete forward return. */
  signals: number;
}

export function prepare(market: Market, trial: Trial): Prepared {
  const formula = parseFormula(trial.formula, trial.dialect);
  const { expression, standIns } = market.bind(formula);
  const program = market.compile([expression]);
  const signals = Math.max(0, market.days.length - trial.lag - trial.horizon);
  return { market, trial, formula, standIns, program, source: market.load(program), signals };
}

/** `mostShared` is the most symbols that had both a value and a forward return on any bar. */
export function conclude(context: Context, prepared: Prepared, ics: Float64Array, mostShared: number): Evaluation {
  const { market, trial, formula, standIns } = prepared;
  const summary = summarise(ics, trial.horizon);
  const explain = (): string => {
    if (mostShared >= LEAST_SYMBOLS) return context.say('bench.undefined.constant');
    return mostShared === 0 && market.symbols.length >= LEAST_SYMBOLS
      ? context.say('bench.undefined.noValues')
      : context.say('bench.undefined.fewSymbols', { least: LEAST_SYMBOLS });
  };
  return {
    ...summary,
    ...countTrials(context, market.universe, [[formula, trial]]),
    dialect: formula.dialect,
    stand_ins: standIns,
    undefined_because: summary.ic_days === 0 ? explain() : null,
  };
}

function listValues({ market: { days, symbols }, program, source }: Prepared): Output<'bench.eval'>['values'] {
  if (days.length * symbols.length > MOST_VALUES) throw new Fault('bench_too_many_values', { limit: MOST_VALUES });
  const values: Output<'bench.eval'>['values'] = [];
  runProgram(program, source, {
    from: 0,
    to: days.length,
    onResult: (_, bar, row) => {
      const date = toDate(days[bar]!);
      for (const [at, symbol] of symbols.entries()) values.push({ date, symbol, value: orNull(row[at]!) });
    },
  });
  return values;
}

export function evaluate(context: Context, market: Market, trial: Trial, withValues: boolean): Output<'bench.eval'> {
  const prepared = prepare(market, trial);
  const { program, source, signals } = prepared;
  const values = withValues ? listValues(prepared) : undefined;
  const ics = new Float64Array(signals);
  let [barsDone, mostShared] = [0, 0];
  measure(
    { program, source, timing: trial, from: 0, to: signals, ics: [ics] },
    {
      onBar: () => context.progress(++barsDone, signals),
      onShared: (count) => {
        mostShared = Math.max(mostShared, count);
      },
    },
  );
  return { ...conclude(context, prepared, ics, mostShared), ...(values && { values }) };
}
