import type { Input, Output } from '../../shared/operations/index.ts';
import type { ListedSkill } from '../../shared/operations/skills.ts';
import { oneLine } from '../../shared/skills/text.ts';
import { compareCategories } from '../../shared/skills/vocabulary.ts';
import type { Context } from '../engine/context.ts';
import { type Store, sql } from '../store/store.ts';
import { type CardedSkill, catalogue, titlesOf } from './catalogue.ts';
import { withDrafts } from './drafts.ts';
import { wordsFor } from './finding.ts';

const EXCERPT = { before: 24, length: 120 };

function inOrder(skills: CardedSkill[]): CardedSkill[] {
  return skills.sort(
    (first, second) => compareCategories(first.category, second.category) || (first.name < second.name ? -1 : 1),
  );
}

/** The text around a word in each body that has it, by folder. Any part of a word matches, as Chinese needs. */
function excerptsOf(store: Store, word: string): Map<string, string> {
  const rows = sql<[string, string]>(
    store,
    `WITH hits AS MATERIALIZED (SELECT rowid AS id, instr(lowered, ?) AS at FROM skill_texts)
     SELECT folder, substr(body, max(1, at - ${EXCERPT.before}), ${EXCERPT.length})
     FROM hits JOIN skill_texts ON skill_texts.rowid = id WHERE at > 0`,
  );
  return new Map(rows.raw().all(word));
}

function faultOf({ say }: Context, { broken, flaw }: CardedSkill): string | null {
  if (!broken) return flaw ? wordsFor(say, flaw) : null;
  return `${say(`fault.${broken.code}.cause`, broken.values)} ${say(`fault.${broken.code}.remedy`, broken.values)}`;
}

export function listSkills(context: Context, { query = '', category }: Input<'skills.list'>): Output<'skills.list'> {
  const all = inOrder(catalogue(context));
  const titles = titlesOf(context.store);
  const unsaved = withDrafts(
    context.home,
    all.map(({ name }) => name),
  );
  const searches = [...new Set(query.toLowerCase().match(/\S+/g))].map((word) => ({
    word,
    excerpts: excerptsOf(context.store, word),
  }));
  const found = all.flatMap((skill): ListedSkill[] => {
    const { name, description, source, folder } = skill;
    const title = titles.get(name) ?? skill.declaredName;
    const heading = `${name} ${title} ${description}`.toLowerCase();
    const inBody = searches.filter(({ word }) => !heading.includes(word)).map(({ excerpts }) => excerpts.get(folder));
    if (inBody.includes(undefined) || (category && skill.category !== category)) return [];
    return [
      {
        name,
        title: title && title !== name ? title : null,
        description,
        category: skill.category,
        source,
        shadows: skill.original?.source ?? null,
        unsaved: unsaved.has(name),
        loads: !skill.broken,
        fault: faultOf(context, skill),
        excerpt: inBody[0] ? oneLine(inBody[0]) : null,
      },
    ];
  });
  // Within a category, a match in the name or description comes before one in the body.
  found.sort(
    (first, second) =>
      compareCategories(first.category, second.category) || Number(!!first.excerpt) - Number(!!second.excerpt),
  );
  return { skills: found, categories: [...new Set(all.map((skill) => skill.category))] };
}

export function summaryLine(name: string, description: string): string {
  return `  - ${name}: ${oneLine(description)}`;
}

/** One line for each skill, for a system prompt. */
export function summarise(context: Context): string {
  const usable = inOrder(catalogue(context)).filter(({ broken }) => !broken);
  return [...Map.groupBy(usable, ({ category }) => category)]
    .flatMap(([category, skills]) => [
      '',
      `### ${category}`,
      ...skills.map(({ name, description }) => summaryLine(name, description)),
    ])
    .join('\n');
}
