// Long text in pages that fit a tool result. Offsets count code points.
import { Fault } from '../../shared/fault.ts';
import type { TextPage } from '../../shared/operations/skills.ts';
import { characterCount } from '../../shared/skills/text.ts';

/** Agents cut a tool result that is longer than this, which leaves invalid JSON. */
export const RESULT_LIMIT = 10_000;
/** Room for the page's counters and the result's status. */
const ENVELOPE = 200;
const LINE_BREAK_WITHIN = 500;

function indexOfCharacter(text: string, offset: number): number {
  let index = 0;
  for (let count = 0; count < offset; count++) index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  return index;
}

/** How much of the text fits, once JSON has escaped it. */
function fittingLength(text: string, room: number): number {
  let length = Math.min(text.length, room);
  for (;;) {
    const size = JSON.stringify(text.slice(0, length)).length;
    if (size <= room) return length;
    length = Math.floor((length * room) / size);
  }
}

export function clipped(text: string, room: number): string {
  return text.slice(0, fittingLength(text, room)).toWellFormed();
}

/** At a line's end if one is near, and otherwise between two characters as a reader sees them. */
function breakBefore(text: string, limit: number): number {
  const lineEnd = text.lastIndexOf('\n', limit - 1) + 1;
  if (lineEnd > 0 && limit - lineEnd < LINE_BREAK_WITHIN) return lineEnd;
  const cluster = new Intl.Segmenter().segment(text.slice(0, limit + 2)).containing(limit);
  return cluster?.index || limit - Number((text.codePointAt(limit - 1) ?? 0) > 0xffff);
}

/** The page that starts at `requested`, sized so that it fits the limit with `extra` beside it. */
export function pageOf<Extra extends object>(text: string, requested: number, extra: Extra): Extra & TextPage {
  const total = characterCount(text);
  const offset = Math.max(0, requested);
  if (offset > 0 && offset >= total) throw new Fault('skill_offset_past_end', { offset, total });
  const rest = text.slice(total === text.length ? offset : indexOfCharacter(text, offset));
  const length = fittingLength(rest, RESULT_LIMIT - ENVELOPE - JSON.stringify(extra).length);
  const complete = length === rest.length;
  const content = complete ? rest : rest.slice(0, breakBefore(rest, length));
  const next_offset = complete ? null : offset + characterCount(content);
  return { ...extra, total_chars: total, offset, next_offset, complete, content };
}
