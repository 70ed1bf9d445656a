import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { deviation, mean } from '../returns/performance.ts';

/** The two-sided 95% point of Student's t, by the Cornish-Fisher expansion. */
export function criticalT(freedom: number): number {
  return 1.96 + 2.372 / freedom + 2.822 / freedom ** 2 + 2.556 / freedom ** 3;
}

/** The variance of the sum of terms that add up to zero, allowing for neighbours that move together (Newey and West). */
export function longRunVariance(terms: readonly number[]): number {
  const productsAt = (lag: number): number =>
    terms.slice(lag).reduce((sum, term, at) => sum + term * (terms[at] as number), 0);
  const lags = Math.floor(4 * (terms.length / 100) ** (2 / 9));
  let shared = 0;
  for (let lag = 1; lag <= lags; lag++) shared += 2 * (1 - lag / (lags + 1)) * productsAt(lag);
  // Neighbours that happen to offset each other are no reason for more confidence.
  return ((productsAt(0) + Math.max(shared, 0)) * terms.length) / (terms.length - 1);
}

export interface Shift {
  before: number;
  after: number;
  /** The change in standard errors. It is infinite for a change without noise. */
  t: number;
}

/** Welch's comparison of two means. */
export function shiftOf(earlier: readonly number[], later: readonly number[]): Shift {
  const [before, after] = [mean(earlier), mean(later)];
  const error = Math.sqrt(deviation(earlier) ** 2 / earlier.length + deviation(later) ** 2 / later.length);
  return { before, after, t: Math.abs(after - before) < 1e-12 ? 0 : (after - before) / error };
}

export interface Fall {
  /** The index of the first value after it. */
  at: number;
  /** The chance that noise alone shows so clear a fall, at any of the places tried. */
  chance: number;
}

/**
 * The clearest fall in the mean, at an index from `first` to `last`. Searching finds falls in noise too, so the chance
 * is that of the largest of all the scores tried (Miller and Siegmund's approximation, one-sided).
 */
export function clearestFall(values: readonly number[], first: number, last: number): Fall {
  const count = values.length;
  const [centre, spread] = [mean(values), deviation(values)];
  let best = { at: first, score: -Infinity };
  let surplus = 0;
  for (let at = 1; at <= last; at++) {
    surplus += (values[at - 1] as number) - centre;
    const score = spread === 0 ? 0 : surplus / spread / Math.sqrt((at * (count - at)) / count);
    if (at >= first && score > best.score) best = { at, score };
  }
  const { at, score } = best;
  const density = Math.exp(-(score ** 2) / 2) / Math.sqrt(2 * Math.PI);
  const breadth = Math.log((last * (count - first)) / (first * (count - last)));
  return { at, chance: score < 1 ? 1 : Math.min(1, normalCdf(-score, 0, 1) + (score * density * breadth) / 2) };
}
