// Windows in constant time, by van Herk's and Gil and Werman's method. The calendar is cut into blocks of one window's
// length, so every window is a tail of one block plus a head of the next. Nothing is ever taken back out of a total:
// an outlier or a gap leaves no trace once it has passed, and a value does not depend on where evaluation began.
import { makeRows, type Row, type Series, type Setup, type Step } from './series.ts';

export interface Fold {
  /** Numbers kept for each symbol. */
  size: number;
  /** The totals of no bars. */
  empty: number;
  /** Sets `totals` to those of `later` with an older bar joined in front. The block begins at `origin`. */
  prepend(totals: Row, later: Row, bar: number, origin: number): void;
  /** Adds the newest bar to `head`, and writes the result for `tail` and `head` together. */
  append(out: Row, tail: Row, head: Row, bar: number, origin: number): void;
}

export function inBlocks({ settings, width }: Setup, { size, empty, prepend, append }: Fold): Step {
  const window = settings[0]!;
  const tails = makeRows(window, size * width, empty);
  const head = new Float64Array(size * width);
  return (bar, out) => {
    const phase = bar % window;
    if (phase === 0) {
      head.fill(empty);
      for (let k = window - 2; k >= 0; k--) prepend(tails[k]!, tails[k + 1]!, bar - window + 1 + k, bar);
    }
    append(out, tails[phase]!, head, bar, bar - phase);
  };
}

/** A window over any operator whose order of application does not matter. */
export function foldedBy(setup: Setup, combine: (out: Row, x: Row, y: Row) => void, empty: number): Step {
  const x = setup.inputs[0] as Series;
  return inBlocks(setup, {
    size: 1,
    empty,
    prepend: (totals, later, bar) => combine(totals, later, x(bar)),
    append: (out, tail, head, bar) => {
      combine(head, head, x(bar));
      combine(out, tail, head);
    },
  });
}

function prependHighest(totals: Row, later: Row, x: Row, bar: number): void {
  for (let i = 0, at = 0, n = x.length | 0; i < n; i++, at += 2) {
    const wins = +(x[i]! > later[at]!);
    totals[at] = wins * x[i]! + (1 - wins) * later[at]!;
    totals[at + 1] = wins * bar + (1 - wins) * later[at + 1]!;
  }
}

function appendHighest(out: Row, tail: Row, head: Row, x: Row, bar: number, before: number): void {
  for (let i = 0, at = 0, n = x.length | 0; i < n; i++, at += 2) {
    const wins = +(x[i]! >= head[at]!);
    const highest = wins * x[i]! + (1 - wins) * head[at]!;
    const highestBar = wins * bar + (1 - wins) * head[at + 1]!;
    head[at] = highest;
    head[at + 1] = highestBar;
    const inHead = +(highest >= tail[at]!);
    out[i] = inHead * highestBar + (1 - inHead) * tail[at + 1]! - before + 0 * highest * tail[at]!;
  }
}

export function highestAt(setup: Setup): Step {
  const x = setup.inputs[0] as Series;
  return inBlocks(setup, {
    size: 2,
    empty: -Number.MAX_VALUE,
    prepend: (totals, later, bar) => prependHighest(totals, later, x(bar), bar),
    append: (out, tail, head, bar) => appendHighest(out, tail, head, x(bar), bar, bar - setup.settings[0]!),
  });
}
