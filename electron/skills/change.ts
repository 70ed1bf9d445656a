// The one way that a skill changes: under the store's write lock, as a version, and then on disk.
import { Fault } from '../../shared/fault.ts';
import type { ChangedSkill } from '../../shared/operations/skills.ts';
import { MAIN_FILE, type SkillAction } from '../../shared/skills/vocabulary.ts';
import type { Context } from '../engine/context.ts';
import { write } from '../store/store.ts';
import { folderOf, type Skill } from './catalogue.ts';
import { checkSize, checkTotal, digestOf, type Files, hashOf, locate, readFiles, requireText } from './folder.ts';
import {
  addVersion,
  changedFiles,
  keep,
  latestVersion,
  moveHistory,
  type Snapshot,
  snapshotOf,
  versionsOf,
} from './history.ts';
import { announce, binFolder, finishPending } from './journal.ts';
import { ownFolder } from './sources.ts';

/** A skill as it stands, ready to be changed. */
export interface Working {
  name: string;
  /** Absent for a skill that is new or in the bin. */
  skill?: Skill;
  files: Files;
}

export interface Change {
  from: Working;
  action: SkillAction;
  note?: string;
  /** Empty to delete the skill. */
  files: Files;
  /** Left out, a fork stays based on what it was. */
  base?: Snapshot | null;
  renamedTo?: string;
}

/** Makes a version of whatever another program has done to one of the user's skills, so that no change can lose it. */
function recordOutside(context: Context, name: string, files: Files): void {
  const { store } = context;
  const onDisk = snapshotOf(files);
  const isNew = (): boolean => changedFiles(latestVersion(store, name)?.files ?? new Map(), onDisk).length > 0;
  if (!isNew()) return;
  write(store, () => {
    // Read again under the lock: the difference may have been another process's save, half way to the disk.
    finishPending(context);
    const current = keep(store, readFiles(ownFolder(context.home, name)));
    const latest = latestVersion(store, name);
    if (changedFiles(latest?.files ?? new Map(), current).length === 0) return;
    addVersion(context, name, { action: 'outside', note: '', files: current, base: latest?.base ?? null });
  });
}

export function workingCopy(context: Context, name: string, skill?: Skill): Working {
  const files = skill ? readFiles(folderOf(skill)) : new Map();
  recordOutside(context, name, skill?.source === 'own' ? files : new Map());
  return { name, skill, files };
}

export function mainText({ files }: Working): string {
  const bytes = files.get(MAIN_FILE);
  if (!bytes) throw new Fault('skill_path_escapes', { file: MAIN_FILE });
  return requireText(MAIN_FILE, bytes);
}

export function withMainText({ files }: Working, text: string): Files {
  const bytes = Buffer.from(text);
  checkSize(MAIN_FILE, bytes.length);
  requireText(MAIN_FILE, bytes);
  return new Map(files).set(MAIN_FILE, bytes);
}

/** Refuses to go on unless the file is still the one that the caller read. */
export function expectDigest({ name, files }: Working, file: string, expected: string): void {
  const bytes = files.get(file);
  if ((bytes ? digestOf(hashOf(bytes)) : '') !== expected) throw new Fault('skill_changed', { name });
}

function record(context: Context, change: Change): ChangedSkill {
  const { store, home } = context;
  const { from, action, note = '', renamedTo } = change;
  const name = renamedTo ?? from.name;
  const folder = ownFolder(home, name);
  checkTotal(
    change.files.size,
    [...change.files.values()].reduce((sum, bytes) => sum + bytes.length, 0),
  );
  const [before, files] = [snapshotOf(from.files), snapshotOf(change.files)];
  const outcome = { name, folder, digest: digestOf(files.get(MAIN_FILE) ?? '') };
  const touched = changedFiles(before, files);
  if (touched.length === 0 && files.size > 0 && action !== 'merge' && !renamedTo)
    return { ...outcome, folder: from.skill?.folder ?? folder, number: null, forked: false };
  if (files.size > 0) for (const file of touched) locate(folder, file);

  const latest = latestVersion(store, from.name);
  const isOwn = from.skill?.source === 'own';
  const forked = !isOwn && from.skill !== undefined && action !== 'restore';
  const inherited = isOwn ? (latest?.base ?? null) : forked ? keep(store, from.files) : null;
  if (renamedTo) moveHistory(store, from.name, renamedTo);
  if (forked) addVersion(context, name, { action: 'fork', note: '', files: before, base: inherited });
  const base = change.base === undefined ? inherited : change.base;
  const number = addVersion(context, name, { action, note, files: keep(store, change.files), base });
  const fromBin = (): Snapshot =>
    snapshotOf(action === 'restore' ? readFiles(binFolder(home, name, latest)) : new Map());
  announce(store, name, latest?.number ?? 0, isOwn ? before : fromBin());
  return { ...outcome, number, forked };
}

/** `plan` runs under the write lock, so what it reads stays true. If it throws, nothing has changed. */
export function changeSkill(context: Context, plan: () => Change): ChangedSkill {
  const { store } = context;
  finishPending(context);
  const changed = write(store, () => record(context, plan()));
  if (changed.number === null) return changed;
  const failure = finishPending(context).get(changed.name);
  if (failure) throw failure;
  // Another process may have been the one to carry it out, and have had to undo it.
  const [version] = versionsOf(store, changed.name, changed.number, 1);
  if (version?.number !== changed.number || digestOf(version.files.get(MAIN_FILE) ?? '') !== changed.digest)
    throw new Fault('skill_not_written', { name: changed.name });
  return changed;
}
