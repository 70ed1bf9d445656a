import { readFrontmatter } from '../../shared/skills/frontmatter.ts';
import { withLineEnding } from '../../shared/skills/text.ts';
import type { Context } from '../engine/context.ts';
import { mainTextOf, requireSkill } from './catalogue.ts';
import { digestOf, hashOf } from './folder.ts';

export interface LoadedSkill {
  name: string;
  text: string;
  /** A digest of SKILL.md, which the skill's history also shows. */
  version: string;
}

/** The body in a tag, so that a model can tell the skill from its own reasoning. */
export function agentText(name: string, source: string): string {
  const body = withLineEnding(source.slice(readFrontmatter(source).bodyStart), '\n').trim();
  const attribute = name.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<skill name="${attribute}">\n${body}\n</skill>`;
}

export function loadSkill(context: Context, name: string): LoadedSkill {
  const skill = requireSkill(context, name);
  const source = mainTextOf(skill);
  return { name: skill.name, text: agentText(skill.name, source), version: digestOf(hashOf(source)) };
}
