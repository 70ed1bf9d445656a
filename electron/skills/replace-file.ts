import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes a file whole or not at all, by way of a hidden one in `scratch`. Writers to one `scratch` must take turns. */
export function replaceFile(path: string, bytes: Buffer, scratch: string): void {
  const temporary = join(scratch, '.saving');
  const isScript = bytes.toString('latin1', 0, 2) === '#!';
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? (isScript ? 0o777 : 0o666);
  mkdirSync(dirname(path), { recursive: true });
  rmSync(temporary, { force: true });
  try {
    writeFileSync(temporary, bytes, { mode, flush: true });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
