// The words of each dialect. Case never matters.
import { apply, delay, type Expression, field, growth } from './expression.ts';
import { MEANINGS, type Meaning, type MeaningName } from './functions.ts';
import { DIALECTS, type Dialect } from './names.ts';

// biome-ignore format: a table
const FUNCTIONS: Record<Dialect, Record<string, MeaningName>> = {
  alpha101: {
    abs: 'abs', sign: 'sign', log: 'log', exp: 'exp', sqrt: 'sqrt', power: 'power', signedpower: 'signedPower',
    min: 'min', max: 'max', if_else: 'choose',
    rank: 'rank', scale: 'scale', zscore: 'zscore', universe_mean: 'universeMean', indneutralize: 'neutralize',
    delay: 'delay', delta: 'delta', ts_returns: 'growth', sum: 'sum', ts_sum: 'sum', mean: 'mean', ts_mean: 'mean',
    product: 'product', stddev: 'deviation', ts_std: 'deviation', covariance: 'covariance',
    correlation: 'correlation', ts_corr: 'correlation', decay_linear: 'linearMean', ema: 'exponentialMean',
    ts_min: 'lowest', ts_max: 'highest', ts_argmin: 'lowestAt', ts_argmax: 'highestAt', ts_rank: 'rankInWindow',
    ts_median: 'median', ts_quantile: 'quantile', ts_skew: 'skew', ts_kurt: 'kurtosis', ts_zscore: 'zscoreInWindow',
    ts_beta: 'regressionSlope', ts_residual: 'regressionResidual',
  },
  gtja: {
    ABS: 'abs', SIGN: 'sign', LOG: 'log', MIN: 'min', MAX: 'max', RANK: 'rank',
    DELAY: 'delay', DELTA: 'delta', SUM: 'sum', SUMAC: 'sum', MEAN: 'mean', MA: 'mean', PROD: 'product',
    STD: 'deviation', CORR: 'correlation', COVIANCE: 'covariance', COVARIANCE: 'covariance',
    TSMIN: 'lowest', TSMAX: 'highest', TSRANK: 'rankInWindow', HIGHDAY: 'sinceHighest', LOWDAY: 'sinceLowest',
    DECAYLINEAR: 'linearMean', WMA: 'geometricWeightMean', SMA: 'smooth', COUNT: 'countTrue', SUMIF: 'sumWhere',
    REGBETA: 'regressionSlope', REGRESI: 'regressionResidual',
  },
  qlib: {
    Abs: 'abs', Sign: 'sign', Log: 'log', Power: 'power', Less: 'smaller', Greater: 'larger', If: 'choose', Not: 'not',
    CSRank: 'rank', Ref: 'ref', Delta: 'refDelta', Sum: 'sum', Mean: 'mean', Std: 'deviation', Var: 'variance',
    Skew: 'skew', Kurt: 'kurtosis', Min: 'lowest', Max: 'highest', IdxMin: 'lowestAt', IdxMax: 'highestAt',
    Rank: 'rankInWindow', Quantile: 'quantile', Med: 'median', Mad: 'meanDeviation', Count: 'countPresent',
    Slope: 'trendSlope', Rsquare: 'trendFit', Resi: 'trendResidual', WMA: 'linearMean', EMA: 'exponentialMean',
    Corr: 'correlation', Cov: 'covariance',
  },
};

export interface FunctionEntry extends Meaning {
  name: string;
  meaning: MeaningName;
}

export function functionsOf(dialect: Dialect): FunctionEntry[] {
  return Object.entries(FUNCTIONS[dialect]).map(([name, meaning]) => ({ name, meaning, ...MEANINGS[meaning] }));
}

export function signatureOf({ name, parameters }: FunctionEntry): string {
  return `${name}(${parameters.join(', ')})`;
}

const BY_NAME = new Map(
  DIALECTS.map((dialect) => [dialect, new Map(functionsOf(dialect).map((entry) => [entry.name.toLowerCase(), entry]))]),
);

/** A word that a dialect leaves undefined keeps its Alpha101 meaning. */
export function findFunction(dialect: Dialect, name: string): FunctionEntry | undefined {
  const word = name.toLowerCase();
  return BY_NAME.get(dialect)?.get(word) ?? BY_NAME.get('alpha101')?.get(word);
}

const [close, high, low] = [field('close'), field('high'), field('low')];
const returns = growth(close, 1);
const fromLastClose = (price: Expression): Expression => apply('abs', [apply('subtract', [price, delay(close, 1)])]);

const GTJA_WORDS = new Map([
  ['ret', returns],
  ['vol', field('volume')],
  ['banchmarkindexclose', field('benchmark_close')],
  ['banchmarkindexopen', field('benchmark_open')],
  ['hd', apply('subtract', [high, delay(high, 1)])],
  ['ld', apply('subtract', [delay(low, 1), low])],
  ['tr', apply('larger', [apply('larger', [apply('subtract', [high, low]), fromLastClose(high)]), fromLastClose(low)])],
]);

/** What a bare word stands for. One that the dialect does not define is a field of the data. */
export function variable(dialect: Dialect, name: string): Expression {
  const word = name.replace('$', '').toLowerCase();
  const bars = Number(/^adv([1-9]\d{0,3})$/.exec(word)?.[1]);
  if (bars) return apply('mean', [field('volume')], bars);
  if (word === 'returns') return returns;
  return (dialect === 'gtja' && GTJA_WORDS.get(word)) || field(word);
}

/**
 * A `$` marks Qlib, and one of Guotai Junan's words in capitals marks that dialect.
 * Otherwise it is the first that knows the most of the formula's functions.
 */
export function detectDialect(text: string): Dialect {
  if (/[$＄]/.test(text)) return 'qlib';
  if (text.match(/\b[A-Z]+\b/g)?.some((word) => GTJA_WORDS.has(word.toLowerCase()))) return 'gtja';
  const called = text.match(/\b\w+(?=\s*[(（])/g) ?? [];
  const known = DIALECTS.map((dialect) => called.filter((name) => findFunction(dialect, name)).length);
  return DIALECTS[known.indexOf(Math.max(...known))] as Dialect;
}
