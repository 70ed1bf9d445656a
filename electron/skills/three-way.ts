import { diff3Merge } from 'node-diff3';
import { CONFLICT_MARKERS } from '../../shared/skills/markdown.ts';
import { lineEndingOf } from '../../shared/skills/text.ts';
import { type Files, textOf } from './folder.ts';

/** Whose lines win a conflict. With neither, both are kept between markers. */
export type Preference = 'mine' | 'original' | undefined;

interface Sides<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
}

export function mergeText(
  { base, mine, theirs }: Sides<string>,
  prefer?: Preference,
): { text: string; clean: boolean } {
  const lines = (text: string): string[] => text.split(/\r?\n/);
  const regions = diff3Merge(lines(mine), lines(base), lines(theirs), { excludeFalseConflicts: true });
  const [opening, divider, closing] = CONFLICT_MARKERS;
  const merged = regions.flatMap(({ ok, conflict }) => {
    if (ok) return ok;
    if (prefer) return prefer === 'mine' ? conflict.a : conflict.b;
    return [opening, ...conflict.a, divider, ...conflict.b, closing];
  });
  return { text: merged.join(lineEndingOf(mine)), clean: prefer !== undefined || regions.every(({ ok }) => ok) };
}

function mergeFile(sides: Sides<Buffer | undefined>, prefer: Preference): { bytes?: Buffer; clean: boolean } {
  const same = (first?: Buffer, second?: Buffer): boolean =>
    first && second ? first.equals(second) : first === second;
  if (same(sides.base, sides.theirs) || same(sides.mine, sides.theirs)) return { bytes: sides.mine, clean: true };
  if (same(sides.base, sides.mine)) return { bytes: sides.theirs, clean: true };
  const base = sides.base ? textOf(sides.base) : '';
  const [mine, theirs] = [sides.mine && textOf(sides.mine), sides.theirs && textOf(sides.theirs)];
  // One side removed it, or it is not text: there are no lines to merge.
  if (base === undefined || mine === undefined || theirs === undefined)
    return { bytes: prefer === 'original' ? sides.theirs : sides.mine, clean: prefer !== undefined };
  const { text, clean } = mergeText({ base, mine, theirs }, prefer);
  return { bytes: Buffer.from(text), clean };
}

export function mergeFiles(
  { base, mine, theirs }: Sides<Files>,
  prefer: Preference,
): { files: Files; conflicts: string[] } {
  const files: Files = new Map();
  const conflicts: string[] = [];
  for (const file of new Set([...mine.keys(), ...theirs.keys()])) {
    const { bytes, clean } = mergeFile(
      { base: base.get(file), mine: mine.get(file), theirs: theirs.get(file) },
      prefer,
    );
    if (bytes) files.set(file, bytes);
    if (!clean) conflicts.push(file);
  }
  return { files, conflicts };
}
