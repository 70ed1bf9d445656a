// Operators over time that no running total can answer.
import { MOMENTS } from './moments.ts';
import { finite, makeRows, type Row, type Series, type Setup, type Step } from './series.ts';

/** Counts 2 for each smaller value and 1 for each tie, four older bars at a time. */
function tallyFour(tally: Int32Array, x: Row, a: Row, b: Row, c: Row, d: Row): void {
  for (let i = 0, n = x.length | 0; i < n; i++) {
    const value = x[i]!;
    const p = a[i]!;
    const q = b[i]!;
    const r = c[i]!;
    const s = d[i]!;
    const below = +(p < value) + +(q < value) + +(r < value) + +(s < value);
    tally[i]! += below + +(p <= value) + +(q <= value) + +(r <= value) + +(s <= value);
  }
}

function finishRanks(out: Row, tally: Int32Array, present: Int32Array, x: Row, window: number): void {
  for (let i = 0, n = x.length | 0; i < n; i++) {
    const run = Number.isNaN(x[i]) ? 0 : present[i]! + 1;
    present[i] = run;
    out[i] = run < window ? Number.NaN : (tally[i]! + 2) / (2 * window);
    tally[i] = 0;
  }
}

export function rankInWindow({ inputs, settings, width }: Setup): Step {
  const [x, window] = [inputs[0] as Series, settings[0]!];
  const [tally, present] = [new Int32Array(width), new Int32Array(width)];
  const uncounted = new Float64Array(width).fill(Number.NaN);
  return (bar, out) => {
    const older = (age: number): Row => (age < window ? x(bar - age) : uncounted);
    for (let age = 1; age < window; age += 4) {
      tallyFour(tally, x(bar), older(age), older(age + 1), older(age + 2), older(age + 3));
    }
    finishRanks(out, tally, present, x(bar), window);
  };
}

/** Swaps one value for another in a sorted stretch, moving only the values between them. */
function replaceSorted(sorted: Row, first: number, last: number, leaving: number, entering: number): void {
  let at = first;
  for (let span = last - first + 1; span > 1; span -= span >> 1) {
    at += (span >> 1) & -(sorted[at + (span >> 1)]! <= leaving);
  }
  for (; at < last && sorted[at + 1]! < entering; at++) sorted[at] = sorted[at + 1]!;
  for (; at > first && sorted[at - 1]! > entering; at--) sorted[at] = sorted[at - 1]!;
  sorted[at] = entering;
}

/** Keeps each symbol's window sorted, with missing values last, as infinities. */
function slideQuantile(out: Row, sorted: Row, leaving: Row, x: Row, window: number, position: number): void {
  const lower = Math.floor(position);
  const upper = Math.ceil(position);
  for (let i = 0, first = 0, n = x.length | 0; i < n; i++, first += window) {
    const entering = Number.isNaN(x[i]) ? Infinity : x[i]!;
    replaceSorted(sorted, first, first + window - 1, leaving[i]!, entering);
    leaving[i] = entering;
    const below = sorted[first + lower]!;
    out[i] = finite(below + (sorted[first + upper]! - below) * (position - lower)) + 0 * sorted[first + window - 1]!;
  }
}

export function quantile({ inputs, settings, width }: Setup): Step {
  const [x, window] = [inputs[0] as Series, settings[0]!];
  const sorted = new Float64Array(width * window).fill(Infinity);
  const entered = makeRows(window, width, Infinity);
  return (bar, out) => slideQuantile(out, sorted, entered[bar % window]!, x(bar), window, settings[1]! * (window - 1));
}

export function meanDeviation(setup: Setup): Step {
  const [x, window] = [setup.inputs[0] as Series, setup.settings[0]!];
  const [stepMean, mean] = [MOMENTS.mean(setup), new Float64Array(setup.width)];
  return (bar, out) => {
    stepMean(bar, mean);
    out.fill(0);
    for (let age = 0; age < window; age++) {
      const row = x(bar - age);
      for (let i = 0, n = out.length | 0; i < n; i++) out[i] = finite(out[i]! + Math.abs(row[i]! - mean[i]!) / window);
    }
  };
}

const WEIGHT_KEPT_PER_BAR = 0.9;

export function geometricWeightMean({ inputs, settings }: Setup): Step {
  const [x, window] = [inputs[0] as Series, settings[0]!];
  const newestWeight = (1 - WEIGHT_KEPT_PER_BAR) / (1 - WEIGHT_KEPT_PER_BAR ** window);
  return (bar, out) => {
    const newest = x(bar);
    out.set(newest);
    for (let age = 1; age < window; age++) {
      const [row, weight] = [x(bar - age), newestWeight * WEIGHT_KEPT_PER_BAR ** age];
      for (let i = 0, n = out.length | 0; i < n; i++) out[i] = finite(out[i]! + weight * (row[i]! - newest[i]!));
    }
  };
}

export function countPresent(setup: Setup): Step {
  const [x, window] = [setup.inputs[0] as Series, setup.settings[0]!];
  const counts = new Float64Array(setup.width);
  const counted = makeRows(window, setup.width);
  return (bar, out) => {
    const [row, slot] = [x(bar), counted[bar % window]!];
    for (let i = 0, n = out.length | 0; i < n; i++) {
      const present = +!Number.isNaN(row[i]);
      counts[i]! += present - slot[i]!;
      slot[i] = present;
      out[i] = bar < window - 1 ? Number.NaN : counts[i]! + 0 * row[i]!;
    }
  };
}

function smoothRow(out: Row, levels: Row, x: Row, weight: number): void {
  for (let i = 0, n = x.length | 0; i < n; i++) {
    const level = Number.isNaN(levels[i]) ? x[i]! : finite(levels[i]! + weight * (x[i]! - levels[i]!));
    if (!Number.isNaN(level)) levels[i] = level;
    out[i] = level;
  }
}

/** An exponential average, from the given level or else the first value. It is missing on a gap, and resumes after. */
export function smooth({ inputs, settings: [weight, start = Number.NaN], width }: Setup): Step {
  const levels = new Float64Array(width).fill(start);
  return (bar, out) => smoothRow(out, levels, inputs[0]!(bar), weight!);
}
