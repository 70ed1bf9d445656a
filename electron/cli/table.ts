import stringWidth from 'fast-string-width';

type Cell = string | number | null | undefined;

/** Aligned columns under a header. A column of numbers is right-aligned, and a missing value is a dash. */
export function table(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const lines = [header, ...rows].map((row) => row.map((cell) => String(cell ?? '-').replace(/\s+/g, ' ')));
  const columns = header.map((_, column) => ({
    width: lines.reduce((widest, line) => Math.max(widest, stringWidth(line[column] ?? '')), 0),
    numeric: lines.slice(1).every((line) => /^[-+]?[\d.,]*%?$/.test(line[column] ?? '')),
  }));
  const align = (line: string[]): string[] =>
    columns.map(({ width, numeric }, column) => {
      const text = line[column] ?? '';
      const padding = ' '.repeat(width - stringWidth(text));
      return numeric ? padding + text : text + padding;
    });
  return lines.map((line) => align(line).join('  ').trimEnd()).join('\n');
}
