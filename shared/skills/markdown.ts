// The little of Markdown that sections, links and the preview's blocks need, read in one linear pass.

export interface Line {
  text: string;
  start: number;
  /** Inside a fenced block of code or maths, the fences included. */
  fenced: boolean;
}

export interface Heading {
  level: number;
  title: string;
  start: number;
}

export function linesOf(text: string, from = 0): Line[] {
  let start = from;
  let fence = '';
  return text
    .slice(from)
    .split('\n')
    .map((raw) => {
      const [, marks = '', rest = ''] = /^\s*(`{3,}|~{3,}|\$\$)(.*)/s.exec(raw) ?? [];
      const opens = fence === '' && marks !== '' && (marks[0] === '~' || !rest.includes(marks.charAt(0)));
      const line = { text: raw.replace(/\r$/, ''), start, fenced: opens || fence !== '' };
      if (opens) fence = marks;
      else if (marks.startsWith(fence) && rest.trim() === '') fence = '';
      else if (fence === '$$' && raw.trimEnd().endsWith(fence)) fence = '';
      start += raw.length + 1;
      return line;
    });
}

export function headingOf({ text, start, fenced }: Line): Heading | undefined {
  const [, marks, rest] = (!fenced && /^ {0,3}(#{1,6})[ \t](.*)/s.exec(text)) || [];
  const title = rest?.trim().replace(/\s#+$/, '').trim();
  return marks && title ? { level: marks.length, title, start } : undefined;
}

export const CONFLICT_MARKERS = ['<<<<<<< mine', '=======', '>>>>>>> theirs'] as const;

export function isConflictMarker(line: string): boolean {
  return line === CONFLICT_MARKERS[0] || line === CONFLICT_MARKERS[2];
}

export function hasConflicts(text: string): boolean {
  return text.split(/\r?\n/).some(isConflictMarker);
}
