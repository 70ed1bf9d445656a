import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { Fault } from '../../shared/fault.ts';
import type { Say } from '../../shared/messages/index.ts';
import type { Output } from '../../shared/operations/index.ts';
import type { SkillProblem } from '../../shared/operations/skills.ts';
import { readFrontmatter } from '../../shared/skills/frontmatter.ts';
import { problemOf } from '../engine/problem.ts';
import { checkBody } from './check-body.ts';
import { checkFrontmatter } from './check-frontmatter.ts';
import { type Finding, wordsFor } from './finding.ts';
import { isMainFile, listFiles, readText } from './folder.ts';
import { placesIn } from './sources.ts';

const MOST_PROBLEMS = 200;
const MOST_FIXES = 50;

/** A skill's name and files, against which a text is checked. */
export interface Setting {
  folder: string;
  files: string[];
}

export function settingOf(folder: string): Setting {
  return { folder: basename(folder), files: listFiles(folder).map(({ file }) => file) };
}

/** Errors first, each kind in the order of the text. */
export function findingsIn(text: string, { folder, files }: Setting): Finding[] {
  const frontmatter = readFrontmatter(text);
  const position = ({ at }: Finding): number => at?.start ?? 0;
  return [
    ...checkFrontmatter({ text, frontmatter, folder }),
    ...checkBody({ text, bodyStart: frontmatter.bodyStart, folder, files }),
  ].sort((first, second) => first.severity.localeCompare(second.severity) || position(first) - position(second));
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

function asProblem(say: Say, text: string, finding: Finding): SkillProblem {
  const { rule, severity, at: { start, end } = { start: 0, end: 0 }, fix } = finding;
  const [message, line] = [wordsFor(say, finding), lineAt(text, start)];
  return { rule, severity, message, line, from: start, to: end, fix: fix ? say(`skills.fix.${fix.remedy}`) : null };
}

/** Checks a skill's folder, or `content` in place of its SKILL.md. */
export function checkFolder(say: Say, folder: string, content?: string): SkillProblem[] {
  try {
    const text = content ?? readText(folder);
    return findingsIn(text, settingOf(folder))
      .slice(0, MOST_PROBLEMS)
      .map((finding) => asProblem(say, text, finding));
  } catch (error) {
    const { cause, remedy } = problemOf(error, say);
    return [asProblem(say, '', { rule: 'unreadable', severity: 'error', values: { cause: `${cause} ${remedy}` } })];
  }
}

export function checkPath(say: Say, path: string): Output<'skills.checkPath'> {
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && !isMainFile(basename(path))) throw new Fault('skill_none_here', { folder: path });
  const root = resolve(isFolder ? path : dirname(path));
  const found = placesIn({ source: 'added', path: root }).map(({ folder }) => folder);
  const folders = found.length > 0 ? found.sort() : [root];
  const problems = folders.flatMap((folder) =>
    checkFolder(say, folder).map((problem) => ({ skill: basename(folder), ...problem })),
  );
  return { checked: folders.length, problems };
}

/** Applies the chosen findings' fixes one at a time, since each moves the text under the next. */
export function mend(original: string, setting: Setting, chosen: (finding: Finding) => boolean): string {
  let text = original;
  for (let round = 0; round < MOST_FIXES; round++) {
    const mended = findingsIn(text, setting)
      .find((finding) => finding.fix && chosen(finding))
      ?.fix?.apply();
    if (mended === undefined || mended === text) break;
    text = mended;
  }
  return text;
}
