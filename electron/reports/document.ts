// A report before it has a format. All text in it is plain, and each format escapes it.
import type { Day } from '../../shared/days.ts';
import { MISSING } from '../../shared/format.ts';
import type { Signal } from '../../shared/vocabulary.ts';

export type Cell = string | number | null | { signal: Signal; text: string };

export interface ChartBlock {
  kind: 'chart';
  caption: string;
  legend: Cell[];
  points: { day: Day; value: number | null; signal: Signal }[];
  baseline: number | null;
  format(value: number): string;
}

export type Block =
  | { kind: 'text'; text: string }
  | { kind: 'figures'; figures: [label: Cell, value: Cell][] }
  | { kind: 'facts'; facts: [label: string, value: Cell][] }
  | { kind: 'table'; header: string[]; rows: Cell[][] }
  | ChartBlock;

export interface Report {
  /** A BCP 47 tag. */
  language: string;
  title: string;
  subtitle: string;
  sections: { heading?: string; blocks: Block[] }[];
}

export function textOf(cell: Cell): string {
  return typeof cell === 'object' ? (cell?.text ?? MISSING) : String(cell);
}

/** For each column, whether it holds only figures. */
export function numericColumns(header: readonly string[], rows: readonly Cell[][]): boolean[] {
  return header.map((_, column) => rows.every((row) => /^(-?[\d.,]+%?|–)$/.test(textOf(row[column] ?? null))));
}
