// Runs a program one bar at a time. No later bar exists yet, so nothing can read the future, and memory grows with
// the windows instead of the history.
import { Fault } from '../../shared/fault.ts';
import { OPERATORS } from './operators.ts';
import { MEMBER, memoryNeeded, type Node, type Program, rowsKept, startingBars } from './program.ts';
import { MOST_SYMBOLS } from './ranker.ts';
import { makeRows, type Row, type Series, type Step } from './series.ts';

/** What a program reads: a panel, or its later part. */
export interface Source {
  sectors: readonly (string | null)[];
  fields: Record<string, Float64Array>;
  /** The bar that the fields begin at. */
  firstBar: number;
}

export interface Run {
  from: number;
  /** The bar after the last. */
  to: number;
  /** Receives each formula's row, which is valid only during the call. */
  onResult(formula: number, bar: number, values: Row): void;
  /** Called after each bar. One that only fills the windows has no results. */
  onBar?(hadResults: boolean): void;
}

export const MEMORY_LIMIT = 1.5 * 2 ** 30;

export function assertFits(program: Program, width: number): void {
  if (width > MOST_SYMBOLS || memoryNeeded(program, width) > MEMORY_LIMIT) throw new Fault('formula_too_heavy');
}

export function rowOf({ fields, sectors, firstBar }: Source, field: string, bar: number): Row {
  const start = (bar - firstBar) * sectors.length;
  return fields[field]!.subarray(start, start + sectors.length);
}

/** On a date for which nothing is stated, every symbol counts. */
function readMembers(out: Row, stated: Row): void {
  out.set(stated);
  if (stated.every(Number.isNaN)) out.fill(1);
}

function startNode({ operator, settings, field }: Node, inputs: Series[], source: Source): Step | undefined {
  const { sectors } = source;
  if (operator === 'number') return undefined;
  if (operator !== 'field') return OPERATORS[operator]({ inputs, settings, sectors, width: sectors.length });
  if (field === MEMBER) return (bar, out) => readMembers(out, rowOf(source, MEMBER, bar));
  return (bar, out) => out.set(rowOf(source, field!, bar));
}

/** Gives each node its rows. One that is read only within the bar is lent on, so that the work stays in the cache. */
function allocate(program: Program, width: number): Row[][] {
  const { nodes } = program;
  const kept = rowsKept(program);
  const lastReader = nodes.map((_, at) => at);
  nodes.forEach(({ inputs }, at) => {
    for (const input of inputs) lastReader[input] = at;
  });
  const isLent = (at: number): boolean => kept[at] === 1 && nodes[at]!.operator !== 'number';
  const spare: Row[][] = [];
  const rings: Row[][] = [];
  nodes.forEach(({ operator, settings, inputs }, at) => {
    if (operator === 'number') rings.push(makeRows(1, width, settings[0]));
    else rings.push((isLent(at) && spare.pop()) || makeRows(kept[at]!, width, Number.NaN));
    for (const done of new Set([...inputs, at])) if (isLent(done) && lastReader[done] === at) spare.push(rings[done]!);
  });
  return rings;
}

export function runProgram(program: Program, source: Source, { from, to, onResult, onBar }: Run): void {
  const width = source.sectors.length;
  assertFits(program, width);
  const beforeHistory = new Float64Array(width).fill(Number.NaN);
  const series = allocate(program, width).map(
    (ring): Series =>
      (bar) =>
        bar < 0 ? beforeHistory : ring[bar % ring.length]!,
  );
  const starts = startingBars(program, from);
  const formulasAt = Map.groupBy(program.results.keys(), (formula) => program.results[formula]!);
  const tasks = program.nodes.map((node, at) => ({
    start: starts[at]!,
    rows: series[at]!,
    formulas: formulasAt.get(at) ?? [],
    step: startNode(
      node,
      node.inputs.map((input) => series[input]!),
      source,
    ),
  }));

  for (let bar = starts.reduce((a, b) => Math.min(a, b), from); bar < to; bar++) {
    for (const { start, rows, formulas, step } of tasks) {
      if (bar < start) continue;
      const out = rows(bar);
      step?.(bar, out);
      if (bar >= from) for (const formula of formulas) onResult(formula, bar, out);
    }
    onBar?.(bar >= from);
  }
}
