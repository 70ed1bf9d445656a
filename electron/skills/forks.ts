// The user's copies of bundled and added skills, and how they keep up with their originals.
import { Fault } from '../../shared/fault.ts';
import type { Input, Output } from '../../shared/operations/index.ts';
import type { ChangedSkill } from '../../shared/operations/skills.ts';
import { hasConflicts } from '../../shared/skills/markdown.ts';
import { MAIN_FILE } from '../../shared/skills/vocabulary.ts';
import type { Context } from '../engine/context.ts';
import { folderOf } from './catalogue.ts';
import { changeSkill, mainText, type Working, withMainText } from './change.ts';
import { existing } from './editing.ts';
import { digestOf, type Files, hashOf, readFiles } from './folder.ts';
import { encodeSnapshot, filesOf, keep, latestVersion, snapshotOf } from './history.ts';
import type { Place } from './sources.ts';
import { mergeFiles, type Preference } from './three-way.ts';

interface Merge {
  from: Working;
  theirs: Files;
  merged: Working;
  conflicts: string[];
  /** Changes if either side does. */
  preview: string;
}

function originalOf({ name, skill }: Working): Place {
  if (skill?.source !== 'own' || !skill.original) throw new Fault('skill_not_a_fork', { name });
  return skill.original;
}

function planMerge(context: Context, name: string, prefer: Preference): Merge {
  const { store } = context;
  const from = existing(context, name);
  const theirs = readFiles(folderOf(originalOf(from)));
  const base = filesOf(store, latestVersion(store, from.name)?.base ?? new Map());
  const { files, conflicts } = mergeFiles({ base, mine: from.files, theirs }, prefer);
  const preview = digestOf(hashOf([from.files, theirs].map(snapshotOf).map(encodeSnapshot).join()));
  return { from, theirs, merged: { ...from, files }, conflicts, preview };
}

export function previewMerge(
  context: Context,
  { name, prefer }: Input<'skills.previewMerge'>,
): Output<'skills.previewMerge'> {
  const { merged, conflicts, preview } = planMerge(context, name, prefer);
  return { text: mainText(merged), conflicts, preview };
}

/** `content` is SKILL.md with its conflicts settled by hand. */
export function mergeOriginal(
  context: Context,
  { name, prefer, content, preview }: Input<'skills.merge'>,
): ChangedSkill {
  return changeSkill(context, () => {
    const { from, theirs, merged, conflicts, preview: current } = planMerge(context, name, prefer);
    if (preview && preview !== current) throw new Fault('skill_changed', { name });
    const text = content ?? mainText(merged);
    const open = [...(hasConflicts(text) ? [MAIN_FILE] : []), ...conflicts.filter((file) => file !== MAIN_FILE)];
    if (open.length > 0) throw new Fault('skill_conflicts', { files: open.join(', ') });
    return { from, action: 'merge', files: withMainText(merged, text), base: keep(context.store, theirs) };
  });
}

/** Puts the copy in the bin, so that the original is used, and followed, again. */
export function resetFork(context: Context, name: string): ChangedSkill {
  return changeSkill(context, () => {
    const from = existing(context, name);
    originalOf(from);
    return { from, action: 'reset', files: new Map() };
  });
}
