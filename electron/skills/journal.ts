// Carries changes from the history to the disk. A change is committed to the store first, with a journal entry;
// whichever process next uses the library finishes it. So a killed save is either absent or, in the end, whole.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MAIN_FILE } from '../../shared/skills/vocabulary.ts';
import type { Context } from '../engine/context.ts';
import { type Store, sql, write } from '../store/store.ts';
import { hashOf, locate } from './folder.ts';
import {
  blob,
  changedFiles,
  decodeSnapshot,
  encodeSnapshot,
  latestVersion,
  moveHistory,
  type Snapshot,
  type Version,
} from './history.ts';
import { replaceFile } from './replace-file.ts';
import { ownFolder } from './sources.ts';

interface Pending {
  skill: string;
  after_number: number;
  files: string;
}

/** A deleted skill's folder is moved here whole, with the hidden files that no version holds. */
export function binFolder(home: string, skill: string, number: number | '' = ''): string {
  return join(home, 'skill-bin', skill, String(number));
}

export function announce(store: Store, skill: string, afterNumber: number, onDisk: Snapshot): void {
  sql(store, 'INSERT INTO skill_journal VALUES (?, ?, ?)').run(skill, afterNumber, encodeSnapshot(onDisk));
}

function moveFolder(from: string, to: string): void {
  if (!existsSync(from) || existsSync(to)) return;
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

function removeFile(folder: string, path: string): void {
  rmSync(path);
  for (let parent = dirname(path); parent !== folder && readdirSync(parent).length === 0; parent = dirname(parent))
    rmdirSync(parent);
}

/** Can be repeated. A file that another program has changed meanwhile is left, and becomes the next version. */
function moveFiles(store: Store, folder: string, from: Snapshot, to: Snapshot): void {
  // Removals first, to make room. SKILL.md last, since a folder is not a skill without it.
  const turn = (file: string): number => (to.has(file) ? 1 + Number(file === MAIN_FILE) : 0);
  for (const file of changedFiles(from, to).sort((first, second) => turn(first) - turn(second))) {
    const path = locate(folder, file);
    if ((existsSync(path) ? hashOf(readFileSync(path)) : undefined) !== from.get(file)) continue;
    const hash = to.get(file);
    if (hash) replaceFile(path, blob(store, hash), folder);
    else removeFile(folder, path);
  }
}

/** The move of the whole folder that a version begins with, if any. */
function relocation(
  home: string,
  skill: string,
  { action, note, number, files }: Version,
): [string, string] | undefined {
  const folder = ownFolder(home, skill);
  if (files.size === 0) return [folder, binFolder(home, skill, number)];
  if (action === 'rename') return [ownFolder(home, note), folder];
  return action === 'restore' ? [binFolder(home, skill, number - 1), folder] : undefined;
}

/** Returns what stopped it, once it has undone the change. */
function carryOut({ store, home }: Context, { skill, after_number, files }: Pending): unknown {
  const version = latestVersion(store, skill) as Version;
  const folder = ownFolder(home, skill);
  const before = decodeSnapshot(files);
  const move = relocation(home, skill, version);
  sql(store, 'DELETE FROM skill_journal WHERE skill = ?').run(skill);
  sql(store, 'DELETE FROM skill_index WHERE folder = ?').run(folder);
  try {
    if (move) moveFolder(...move);
    if (version.files.size > 0) moveFiles(store, folder, before, version.files);
    return undefined;
  } catch (error) {
    sql(store, 'DELETE FROM skill_versions WHERE skill = ? AND number > ?').run(skill, after_number);
    if (version.action === 'rename') moveHistory(store, skill, version.note);
    try {
      moveFiles(store, folder, version.files, before);
      if (move) moveFolder(move[1], move[0]);
    } catch {
      // What could not be put back is recorded as a change on disk when the skill is next opened.
    }
    return error;
  }
}

export function hasPending(store: Store): boolean {
  return sql(store, 'SELECT 1 FROM skill_journal').get() !== undefined;
}

/** Finishes every announced change, and returns the errors of those that had to be undone, by skill. */
export function finishPending(context: Context): Map<string, unknown> {
  const { store } = context;
  if (!hasPending(store)) return new Map();
  return write(store, () => {
    const pending = sql<Pending>(store, 'SELECT * FROM skill_journal').all();
    return new Map(pending.map((change) => [change.skill, carryOut(context, change)]));
  });
}
