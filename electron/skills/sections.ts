import { Fault } from '../../shared/fault.ts';
import { type Heading, headingOf, linesOf } from '../../shared/skills/markdown.ts';
import { firstCharacters } from '../../shared/skills/text.ts';

export interface Section extends Heading {
  /** Where the next heading of the same or a higher level starts. */
  end: number;
  /** Its title, after those of the sections that hold it. */
  trail: string[];
}

const OUTLINE_CHARS = 1200;

export function sectionsOf(text: string, end = text.length): Section[] {
  const sections: Section[] = [];
  const open: Section[] = [];
  for (const heading of linesOf(text).flatMap((line) => headingOf(line) ?? [])) {
    while ((open.at(-1)?.level ?? 0) >= heading.level) (open.pop() as Section).end = heading.start;
    const section = { ...heading, end, trail: [...(open.at(-1)?.trail ?? []), heading.title] };
    sections.push(section);
    open.push(section);
  }
  return sections;
}

export function shortTitle(title: string): string {
  return firstCharacters(title, 120);
}

/** As many titles as fit in a little room, the higher levels first, in the order of the text. */
export function outlineOf(sections: Section[], label = ({ title }: Section): string => title): string[] {
  let room = OUTLINE_CHARS;
  const fits = (section: Section): boolean => {
    room -= JSON.stringify(shortTitle(label(section))).length + 1;
    return room >= 0;
  };
  const kept = new Set(sections.toSorted((first, second) => first.level - second.level).filter(fits));
  return sections.filter((section) => kept.has(section)).map((section) => shortTitle(label(section)));
}

const folded = (title: string): string =>
  title
    .replace(/^\s*#+\s/, '')
    .trim()
    .toLowerCase();

/** Ignores case, and tries whole titles before their beginnings. `Title [2]` is the second of equal matches. */
export function findSection(sections: Section[], wanted: string): Section {
  const matching = (query: string): Section[] => {
    const byTrail = (parts: string[], same: (title: string, part: string) => boolean): Section[] =>
      sections.filter(({ trail, title }) => {
        const parents = trail.slice(0, -1).values();
        const inParents = parts.slice(0, -1).every((part) => parents.some((parent) => same(folded(parent), part)));
        return inParents && same(folded(title), parts.at(-1) ?? '');
      });
    const readings = [[folded(query)], query.split('>').map(folded)];
    const attempts = [
      ...readings.map((parts) => byTrail(parts, (title, part) => title === part)),
      ...readings.map((parts) => byTrail(parts, (title, part) => title.startsWith(part))),
    ];
    return attempts.find((matches) => matches.length > 0) ?? [];
  };
  const matches = matching(wanted);
  if (matches.length > 1) {
    const label = (section: Section): string =>
      `${wanted} [${matches.indexOf(section) + 1}] (${section.trail.slice(-2).join(' > ')})`;
    const choices = outlineOf(matches.slice(0, 50), label).join('; ');
    throw new Fault('skill_section_ambiguous', { section: wanted, sections: choices });
  }
  const [, stem, position] = /^(.*) \[(\d+)\](?: \(.*\))?$/.exec(wanted) ?? [];
  const found = matches[0] ?? (stem ? matching(stem)[Number(position) - 1] : undefined);
  if (found) return found;
  throw new Fault('skill_section_unknown', { section: wanted, sections: outlineOf(sections).join('; ') || '-' });
}
