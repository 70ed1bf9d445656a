// A skill as the editor needs it.
import type { OpenedSkill } from '../../shared/operations/skills.ts';
import type { Context } from '../engine/context.ts';
import { problemOf } from '../engine/problem.ts';
import { folderOf, mainTextOf, requireSkill, type Skill, skillsByName } from './catalogue.ts';
import { workingCopy } from './change.ts';
import { withDrafts } from './drafts.ts';
import { digestOf, hashOf, listFiles, readFiles } from './folder.ts';
import { changedFiles, latestVersion, snapshotOf } from './history.ts';
import type { Place } from './sources.ts';

function hasMovedOn({ store }: Context, { name, source }: Skill, original: Place): boolean {
  const base = source === 'own' && latestVersion(store, name)?.base;
  return base ? changedFiles(base, snapshotOf(readFiles(folderOf(original)))).length > 0 : false;
}

/** Gives as much as can be read of a broken skill, with the first fault met. */
export function openSkill(context: Context, wanted: string): OpenedSkill {
  const skill = requireSkill(context, wanted);
  const { name, source, folder, original } = skill;
  const faults: string[] = [];
  const attempt = <Value>(read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      const { cause, remedy } = problemOf(error, context.say);
      faults.push(`${cause} ${remedy}`);
      return undefined;
    }
  };
  const text = attempt(() => mainTextOf(skill)) ?? null;
  const files = attempt(() => workingCopy(context, name, skill).files) ?? [];
  const changed = (original && attempt(() => hasMovedOn(context, skill, original))) ?? false;
  return {
    name,
    source,
    folder,
    text,
    digest: text === null ? '' : digestOf(hashOf(text)),
    fault: faults[0] ?? null,
    files: [...files].map(([file, bytes]) => ({ file, size: bytes.length })),
    original: original ? { source: original.source, folder: original.folder, changed } : null,
  };
}

export function libraryStamp(context: Context, name = ''): string {
  const skills = skillsByName(context);
  const watched = [skills.get(name), skills.get(name)?.original].flatMap((place) =>
    place && !place.strayed && place.source !== 'bundled' ? place : [],
  );
  const stamps = [...skills.values()].map(({ folder, stamp, original }) => [folder, stamp, original?.stamp]);
  const unsaved = [...withDrafts(context.home, [...skills.keys()])];
  return hashOf(JSON.stringify([stamps, unsaved, watched.map(({ folder }) => listFiles(folder))]));
}
