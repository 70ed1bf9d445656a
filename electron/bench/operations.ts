import { Fault } from '../../shared/fault.ts';
import { LIBRARY_NAMES } from '../../shared/formulas/names.ts';
import { contract, DEFAULT_TIMING } from '../../shared/operations/bench.ts';
import { findEntry } from '../datasets/catalog.ts';
import { implement } from '../engine/subject.ts';
import { LIBRARIES } from '../formulas/libraries/index.ts';
import { findArtifact } from '../registry/artifacts.ts';
import { returnsOf } from '../returns/series.ts';
import { evaluate } from './evaluate.ts';
import { benchedFactors, benchRecordOf, dialectOf } from './factors.ts';
import { onMarket } from './market.ts';
import { neighboursOf } from './neighbours.ts';
import { benchUniverse, registerFormula } from './requests.ts';
import { factorSheet } from './sheet.ts';
import { trialCount } from './trials.ts';

export const operations = implement(contract, {
  'bench.eval': (context, { values, ...trial }) =>
    onMarket(context, trial.universe, (market) => evaluate(context, market, trial, values)),

  'bench.sheet': (context, { cost_bps, ...trial }) =>
    onMarket(context, trial.universe, (market) => factorSheet(context, market, trial, cost_bps)),

  'bench.neighbours': (context, request) =>
    onMarket(context, request.universe, (market) => ({ factors: neighboursOf(context, market, request) })),

  'bench.strategy': async ({ store }, { risk_free, ...reference }) => {
    const { key, name } = findArtifact(store, reference);
    const returns = returnsOf(store, key);
    if (returns.days.length === 0) throw new Fault('bench_no_sheet', { name });
    return (await import('./strategy.ts')).strategySheet(returns, risk_free);
  },

  'bench.subject': ({ store }, reference) => {
    const { key, id, type, universe, formula } = findArtifact(store, reference);
    const { lag, horizon } = benchRecordOf(store, key) ?? DEFAULT_TIMING;
    const dataset = findEntry(store, universe);
    return {
      id,
      universe,
      has_returns: returnsOf(store, key).days.length > 0,
      data_version: dataset?.version ?? null,
      factor:
        formula && dataset && type === 'factor'
          ? { formula, dialect: dialectOf(store, { key, formula }), lag, horizon }
          : null,
    };
  },

  'bench.run': benchUniverse,

  'bench.register': (context, request) =>
    onMarket(context, request.universe, (market) => registerFormula(context, market, request)),

  'bench.factors': ({ store }, { universe }) => ({
    ...trialCount(store, universe),
    factors: benchedFactors(store, universe),
  }),

  'bench.libraries': (_, { library: only }) => ({
    formulas: (only ? [only] : LIBRARY_NAMES).flatMap((library) =>
      LIBRARIES[library].map(({ name, formula, dialect, credit }) => ({ library, name, formula, dialect, credit })),
    ),
  }),
});
