// Looking back and going back: the history, comparisons and the bin.
import { rmSync } from 'node:fs';
import { Fault } from '../../shared/fault.ts';
import type { Output } from '../../shared/operations/index.ts';
import type { ChangedSkill, FileDifference, SkillVersion } from '../../shared/operations/skills.ts';
import { MAIN_FILE, SKILL_LIMITS } from '../../shared/skills/vocabulary.ts';
import type { Context } from '../engine/context.ts';
import { sql, write } from '../store/store.ts';
import { findSkill, folderOf, requireSkill, skillsByName, titlesOf } from './catalogue.ts';
import { changeSkill, type Working, workingCopy } from './change.ts';
import { dropDrafts } from './drafts.ts';
import { digestOf, type Files, readFiles, textOf } from './folder.ts';
import {
  changedFiles,
  eraseHistory,
  filesOf,
  latestVersion,
  requireVersion,
  snapshotOf,
  type Version,
  versionsOf,
} from './history.ts';
import { binFolder } from './journal.ts';

type Side = number | 'current' | 'original' | 'none';

/** A skill in the library or in the bin. */
function withHistory(context: Context, wanted: string): Working {
  const { store } = context;
  const skill = findSkill(context, wanted);
  if (skill) return workingCopy(context, skill.name, skill);
  const titled = [...titlesOf(store)].filter(([, title]) => title === wanted).map(([name]) => name);
  const deleted = [wanted, ...titled].find((name) => latestVersion(store, name));
  if (deleted) return workingCopy(context, deleted);
  const declared = requireSkill(context, wanted);
  return workingCopy(context, declared.name, declared);
}

function describe({ number, action, note, at, actor, files }: Version): SkillVersion {
  const hash = files.get(MAIN_FILE);
  return { number, action, note, at, actor, digest: hash ? digestOf(hash) : null };
}

export function historyOf(context: Context, wanted: string): Output<'skills.history'> {
  const { name } = withHistory(context, wanted);
  return { name, versions: versionsOf(context.store, name).map(describe) };
}

function filesAt({ store }: Context, { name, skill, files }: Working, side: Side): Files {
  if (side === 'none') return new Map();
  if (side === 'current') return files;
  if (side !== 'original') return filesOf(store, requireVersion(store, name, side).files);
  if (!skill?.original) throw new Fault('skill_not_a_fork', { name });
  return readFiles(folderOf(skill.original));
}

export function compare(context: Context, name: string, from: Side, to: Side): FileDifference[] {
  const working = withHistory(context, name);
  const [older, newer] = [filesAt(context, working, from), filesAt(context, working, to)];
  const shown = (bytes: Buffer = Buffer.alloc(0)): string | undefined =>
    bytes.length <= SKILL_LIMITS.mainBytes ? textOf(bytes) : undefined;
  return changedFiles(snapshotOf(older), snapshotOf(newer)).map((file) => {
    const [before, after] = [shown(older.get(file)), shown(newer.get(file))];
    return {
      file,
      change: older.has(file) ? (newer.has(file) ? 'changed' : 'removed') : 'added',
      texts: before === undefined || after === undefined ? null : { before, after },
    };
  });
}

/** Restoring adds a version, so it can itself be undone. */
export function restore(context: Context, wanted: string, number?: number): ChangedSkill {
  const { store } = context;
  return changeSkill(context, () => {
    const from = withHistory(context, wanted);
    const { name } = from;
    const lastKept = (): Version | undefined =>
      from.skill?.source === 'own' ? undefined : versionsOf(store, name).find(({ files }) => files.size > 0);
    const version = number ? requireVersion(store, name, number) : lastKept();
    if (!version) throw new Fault('skill_not_in_bin', { name });
    if (version.files.size === 0) throw new Fault('skill_version_empty', { name, number: version.number });
    const { base, files } = version;
    return { from, action: 'restore', note: String(version.number), files: filesOf(store, files), base };
  });
}

/** Every skill with a history and no folder, whichever program deleted it. The latest comes first. */
export function binContents(context: Context): Output<'skills.bin'>['skills'] {
  const skills = skillsByName(context);
  return sql<string>(context.store, 'SELECT DISTINCT skill FROM skill_versions')
    .pluck()
    .all()
    .filter((name) => skills.get(name)?.source !== 'own')
    .map((name) => ({ name, ...describe(latestVersion(context.store, name) as Version) }))
    .sort((first, second) => second.at.localeCompare(first.at));
}

export function purge(context: Context, name: string): void {
  write(context.store, () => {
    if (!binContents(context).some((skill) => skill.name === name)) throw new Fault('skill_not_in_bin', { name });
    eraseHistory(context.store, name);
    rmSync(binFolder(context.home, name), { recursive: true, force: true });
  });
  dropDrafts(context.home, name);
}
