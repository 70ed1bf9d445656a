import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A place inside the folder, and its new bytes; none to remove it. */
export type Replacement = [path: string, bytes: Buffer | undefined];

function removeFile(folder: string, path: string): void {
  rmSync(path);
  for (let parent = dirname(path); parent !== folder && readdirSync(parent).length === 0; parent = dirname(parent))
    rmdirSync(parent);
}

/**
 * Writes every new file aside before it touches an old one, so a full disk changes nothing and no file is ever half
 * written. Writers to one folder must take turns.
 */
export function replaceFiles(folder: string, replacements: Replacement[]): void {
  const aside = (index: number | '' = ''): string => join(folder, '.saving', String(index));
  const clear = (): void => rmSync(aside(), { recursive: true, force: true });
  clear();
  mkdirSync(aside(), { recursive: true });
  try {
    for (const [index, [path, bytes]] of replacements.entries()) {
      if (!bytes) continue;
      const isScript = bytes.toString('latin1', 0, 2) === '#!';
      const mode = existsSync(path) ? statSync(path).mode : isScript ? 0o777 : 0o666;
      writeFileSync(aside(index), bytes, { mode, flush: true });
    }
    for (const [path, bytes] of replacements) if (!bytes) removeFile(folder, path);
    for (const [index, [path, bytes]] of replacements.entries()) {
      if (!bytes) continue;
      mkdirSync(dirname(path), { recursive: true });
      renameSync(aside(index), path);
    }
  } finally {
    clear();
  }
}
