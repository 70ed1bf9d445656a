import type { Values } from '../../shared/messages/catalogue.ts';
import type { MessageKey, Say } from '../../shared/messages/index.ts';

type Rule = MessageKey extends infer Key ? (Key extends `skills.rule.${infer Name}` ? Name : never) : never;
type Remedy = MessageKey extends infer Key ? (Key extends `skills.fix.${infer Name}` ? Name : never) : never;

/** What the checker found, before it is put into words. An error breaks the Agent Skills rules or the skill itself. */
export interface Finding {
  rule: Rule;
  severity: 'error' | 'warning';
  values?: Values;
  /** Where in SKILL.md. Absent for a finding about the whole skill. */
  at?: { start: number; end: number };
  fix?: Fix;
}

interface Fix {
  remedy: Remedy;
  /** The whole of SKILL.md with this mended. */
  apply(): string;
}

export function fixBy(remedy: Remedy, apply: () => string): Fix {
  return { remedy, apply };
}

export function wordsFor(say: Say, { rule, values }: Pick<Finding, 'rule' | 'values'>): string {
  return say(`skills.rule.${rule}`, values);
}
