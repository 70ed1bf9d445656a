// Versions of the user's own skills. A version is the whole folder; equal files are stored once.
import { Fault } from '../../shared/fault.ts';
import type { SkillAction } from '../../shared/skills/vocabulary.ts';
import type { Context } from '../engine/context.ts';
import { type Store, sql } from '../store/store.ts';
import { type Files, hashOf } from './folder.ts';

/** Each file's hash, by path. */
export type Snapshot = Map<string, string>;

export interface Version {
  number: number;
  action: SkillAction;
  note: string;
  at: string;
  actor: string | null;
  files: Snapshot;
  base: Snapshot | null;
}

type Row = Omit<Version, 'files' | 'base'> & { files: string; base: string | null };

export function encodeSnapshot(snapshot: Snapshot): string {
  return JSON.stringify(Object.fromEntries(snapshot));
}

export function decodeSnapshot(json: string): Snapshot {
  return new Map(Object.entries<string>(JSON.parse(json)));
}

export function snapshotOf(files: Files): Snapshot {
  return new Map([...files].map(([file, bytes]) => [file, hashOf(bytes)]));
}

export function changedFiles(before: Snapshot, after: Snapshot): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((file) => before.get(file) !== after.get(file));
}

export function keep(store: Store, files: Files): Snapshot {
  const snapshot = snapshotOf(files);
  for (const [file, hash] of snapshot)
    sql(store, 'INSERT OR IGNORE INTO skill_blobs VALUES (?, ?)').run(hash, files.get(file));
  return snapshot;
}

export function blob(store: Store, hash: string): Buffer {
  return sql(store, 'SELECT bytes FROM skill_blobs WHERE hash = ?').pluck().get(hash) as Buffer;
}

export function filesOf(store: Store, snapshot: Snapshot): Files {
  return new Map([...snapshot].map(([file, hash]) => [file, blob(store, hash)]));
}

/** Newest first. */
export function versionsOf(store: Store, skill: string, upTo = Number.MAX_SAFE_INTEGER, limit = -1): Version[] {
  const rows = sql<Row>(
    store,
    `SELECT number, action, note, at, actor, files, base FROM skill_versions
     WHERE skill = ? AND number <= ? ORDER BY number DESC LIMIT ?`,
  ).all(skill, upTo, limit);
  return rows.map((row) => ({
    ...row,
    files: decodeSnapshot(row.files),
    base: row.base === null ? null : decodeSnapshot(row.base),
  }));
}

export function latestVersion(store: Store, skill: string): Version | undefined {
  return versionsOf(store, skill, undefined, 1)[0];
}

export function requireVersion(store: Store, skill: string, number: number): Version {
  const [version] = versionsOf(store, skill, number, 1);
  if (version?.number !== number) throw new Fault('skill_version_unknown', { name: skill, number });
  return version;
}

export function addVersion(
  { store, actor, now }: Context,
  skill: string,
  { action, note, files, base }: Pick<Version, 'action' | 'note' | 'files' | 'base'>,
): number {
  const number = (latestVersion(store, skill)?.number ?? 0) + 1;
  sql(store, 'INSERT INTO skill_versions VALUES (?, ?, ?, ?, ?, ?, ?, ?)').run(
    skill,
    number,
    action,
    note,
    now().toISOString(),
    action === 'outside' ? null : actor,
    encodeSnapshot(files),
    base && encodeSnapshot(base),
  );
  return number;
}

export function moveHistory(store: Store, from: string, to: string): void {
  sql(store, 'UPDATE skill_versions SET skill = ? WHERE skill = ?').run(to, from);
  sql(store, 'DELETE FROM skill_titles WHERE skill = ?').run(from);
}

export function eraseHistory(store: Store, skill: string): void {
  sql(store, 'DELETE FROM skill_versions WHERE skill = ?').run(skill);
  sql(store, 'DELETE FROM skill_titles WHERE skill = ?').run(skill);
  sql(
    store,
    `DELETE FROM skill_blobs WHERE hash NOT IN (
       SELECT value FROM skill_versions, json_each(files) UNION SELECT value FROM skill_versions, json_each(base))`,
  ).run();
}
