/** Replaces the text between two offsets. */
export interface Edit {
  from: number;
  to: number;
  insert: string;
}

export function applyEdit(text: string, { from, to, insert }: Edit): string {
  return text.slice(0, from) + insert + text.slice(to);
}

/** The smallest single edit that turns one text into the other. */
export function editBetween(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** CRLF only when every line ends so, which makes converting to LF and back lossless. */
export function lineEndingOf(text: string): string {
  return text.includes('\r\n') && !/(?<!\r)\n|\r\r\n/.test(text) ? '\r\n' : '\n';
}

export function withLineEnding(text: string, ending: string): string {
  return text.replace(/\r?\n/g, ending);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Counts code points, as the Agent Skills rules and page offsets do. */
export function characterCount(text: string): number {
  return text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
}

export function firstCharacters(text: string, count: number): string {
  return [...text.slice(0, 2 * count)].slice(0, count).join('');
}
