// What the report of a scan and the report of an artifact share.
import { localDate } from '../../shared/days.ts';
import type { AuditEvent } from '../../shared/event.ts';
import type { MessageKey, Say } from '../../shared/messages/index.ts';
import type { Signal, Status } from '../../shared/vocabulary.ts';
import type { Context } from '../engine/context.ts';
import type { Cell, Report } from './document.ts';

export function signalCell(signal: Signal, say: Say): Cell {
  return { signal, text: say(`signal.${signal}`) };
}

export function moveText(from: Status, to: Status, say: Say, arrow = '→'): string {
  return `${say(`status.${from}`)} ${arrow} ${say(`status.${to}`)}`;
}

export function changeText({ kind, from, to }: AuditEvent, say: Say): string {
  return from && to ? moveText(from, to, say) : say(`event.${kind}`);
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
