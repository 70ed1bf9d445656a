// One skill's folder on disk. Every path into it passes through here, and none leads out.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { Fault } from '../../shared/fault.ts';
import { MAIN_FILE, MEGABYTE, SKILL_LIMITS } from '../../shared/skills/vocabulary.ts';

/** A skill's files by their paths inside it, with forward slashes. */
export type Files = Map<string, Buffer>;

export interface FileInfo {
  file: string;
  size: number;
  changedAt: number;
}

const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export function hashOf(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** What a skill's text is known by in an order's trace and in the history. */
export function digestOf(hash: string): string {
  return hash.slice(0, 12);
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** Version control, caches and secrets such as `.env` are no part of a skill. */
export function isIgnored(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules' || name === '__pycache__';
}

export function isMainFile(file: string): boolean {
  return file === MAIN_FILE || file === MAIN_FILE.toLowerCase();
}

/** The folder's SKILL.md, which the Agent Skills tools also accept in lower case. */
export function mainFileIn(folder: string): string | undefined {
  return [MAIN_FILE, MAIN_FILE.toLowerCase()].map((name) => join(folder, name)).find(existsSync);
}

/** Where a file of the skill is, or would be. */
export function locate(folder: string, file: string): string {
  const parts = file.split('/');
  if (parts.some((part) => part === '' || isIgnored(part) || /[\\\0]/.test(part)))
    throw new Fault('skill_path_escapes', { file });
  const target = (file === MAIN_FILE && mainFileIn(folder)) || join(folder, ...parts);
  for (let path = target; path.length > folder.length; path = join(path, '..')) {
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    if (isLink && !(existsSync(path) && isInside(realpathSync(folder), realpathSync(path))))
      throw new Fault('skill_path_escapes', { file });
  }
  return target;
}

export function checkSize(file: string, bytes: number, limit: number = limitFor(file)): void {
  if (bytes > limit) throw new Fault('skill_file_too_large', { file, limit: limit / MEGABYTE });
}

function limitFor(file: string): number {
  return file === MAIN_FILE ? SKILL_LIMITS.mainBytes : SKILL_LIMITS.attachmentBytes;
}

export function checkTotal(count: number, bytes: number): void {
  if (count > SKILL_LIMITS.files || bytes > SKILL_LIMITS.totalBytes)
    throw new Fault('skill_too_large', { files: SKILL_LIMITS.files, limit: SKILL_LIMITS.totalBytes / MEGABYTE });
}

/** Refuses a large file, a pipe or a device before reading any of it. */
export function readBounded(path: string, file: string, limit?: number): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Fault('skill_file_unknown', { file });
  checkSize(file, stats.size, limit);
  return readFileSync(path);
}

/** Undefined for bytes that are not UTF-8 text. */
export function textOf(bytes: Buffer): string | undefined {
  try {
    return bytes.includes(0) ? undefined : UTF8.decode(bytes);
  } catch {
    return undefined;
  }
}

export function requireText(file: string, bytes: Buffer): string {
  const text = textOf(bytes);
  if (text === undefined) throw new Fault('skill_not_text', { file });
  return text;
}

export function readText(folder: string, file = MAIN_FILE): string {
  return requireText(file, readBounded(locate(folder, file), file));
}

function isFileWithin(folder: string, link: string): boolean {
  return existsSync(link) && isInside(realpathSync(folder), realpathSync(link)) && statSync(link).isFile();
}

/** Sorted by path. Links that leave the skill are left out. */
export function listFiles(folder: string): FileInfo[] {
  const found: FileInfo[] = [];
  const places = [''];
  for (const place of places) {
    for (const entry of readdirSync(join(folder, place), { withFileTypes: true })) {
      const file = place + entry.name;
      const path = join(folder, file);
      if (isIgnored(entry.name)) continue;
      if (entry.isDirectory()) places.push(`${file}/`);
      else if (entry.isFile() || (entry.isSymbolicLink() && isFileWithin(folder, path))) {
        const { size, mtimeMs } = statSync(path);
        found.push({ file: isMainFile(file) ? MAIN_FILE : file, size, changedAt: mtimeMs });
      }
      checkTotal(Math.max(found.length, places.length), 0);
    }
  }
  return found.sort((first, second) => (first.file < second.file ? -1 : 1));
}

/** Empty where the folder holds no skill. */
export function readFiles(folder: string): Files {
  const listed = mainFileIn(folder) ? listFiles(folder) : [];
  checkTotal(
    listed.length,
    listed.reduce((sum, { size }) => sum + size, 0),
  );
  // The wider limit even for SKILL.md, so that one which has outgrown its own can still be replaced or deleted.
  const read = (file: string): Buffer => readBounded(locate(folder, file), file, SKILL_LIMITS.attachmentBytes);
  return new Map(listed.map(({ file }) => [file, read(file)]));
}
