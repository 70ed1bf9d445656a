// What the report of a scan and the report of an artifact share.
import { localDate } from '../../shared/days.ts';
import type { MessageKey, Say } from '../../shared/messages/index.ts';
import type { Signal } from '../../shared/vocabulary.ts';
import type { Context } from '../engine/context.ts';
import type { Cell, Report } from './document.ts';

export function signalCell(signal: Signal, say: Say): Cell {
  return { signal, text: say(`signal.${signal}`) };
}

/** A heading over a table, or nothing if there are no rows. */
export function tableSection(heading: MessageKey, columns: MessageKey[], rows: Cell[][], say: Say): Report['sections'] {
  if (rows.length === 0) return [];
  return [{ heading: say(heading), blocks: [{ kind: 'table', header: columns.map((key) => say(key)), rows }] }];
}

export function masthead({ say, actor, now }: Context, as_of: string, name?: string): Omit<Report, 'sections'> {
  return {
    language: say('report.language'),
    title: name === undefined ? say('report.scanTitle') : say('report.titleOf', { name }),
    subtitle: say('report.made', { as_of, actor, today: localDate(now()) }),
  };
}
