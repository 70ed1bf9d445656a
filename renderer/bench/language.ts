// What the editor knows of formulas: colours, completion, and the place of a mistake.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Diagnostic } from '@codemirror/lint';
import { tags } from '@lezer/highlight';
import { Fault } from '../../shared/fault.ts';
import { detectDialect, findFunction, functionsOf, signatureOf } from '../../shared/formulas/dialects.ts';
import { type Available, bindFields, wordFor } from '../../shared/formulas/fields.ts';
import { DIALECTS, type Dialect, STAND_INS } from '../../shared/formulas/names.ts';
import { parseFormula } from '../../shared/formulas/parser.ts';
import { NAME, NUMBER } from '../../shared/formulas/tokens.ts';
import type { Say } from '../../shared/messages/index.ts';

export interface Setting extends Available {
  /** Undefined where it is detected from the text. */
  dialect: Dialect | undefined;
  say: Say;
}

export const colouring = [
  StreamLanguage.define({
    token(stream) {
      if (stream.match(NUMBER)) return 'number';
      if (stream.match(NAME)) return stream.match(/\s*\(/, false) ? 'keyword' : 'variableName';
      stream.next();
      return 'punctuation';
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: 'var(--color-accent)' },
      { tag: tags.number, color: 'var(--color-healthy)' },
      { tag: tags.punctuation, color: 'var(--color-muted)' },
    ]),
  ),
];

export function fieldWords(fields: readonly string[]): string[] {
  return [...new Set([...fields.map(wordFor), ...STAND_INS, 'returns', 'adv20'])];
}

export function complete(context: CompletionContext, { dialect, fields, say }: Setting): CompletionResult | null {
  const word = context.matchBefore(/\$?[\p{L}\p{N}_]*/u);
  if (!word || /^\d/.test(word.text) || (word.text === '' && !context.explicit)) return null;
  // A finished field needs no list, and Enter should then run the formula.
  if (!context.explicit && fieldWords(fields).includes(wordFor(word.text.replace('$', '')))) return null;
  const likely = dialect ?? detectDialect(context.state.doc.toString());
  // Until the text shows its dialect, the others' words are offered too, further down.
  const dialects = dialect || likely !== 'alpha101' ? [likely] : DIALECTS;
  const functions = dialects.flatMap((each) =>
    functionsOf(each)
      .filter(({ name }) => each === likely || !findFunction(likely, name))
      .map(
        ({ name, parameters, meaning }): Completion => ({
          label: name,
          detail: `(${parameters.join(', ')})`,
          info: say(`formula.help.${meaning}`),
          apply: `${name}(`,
          boost: each === likely ? 0 : -50,
        }),
      ),
  );
  const words = fieldWords(fields).map((name) => ({ label: likely === 'qlib' ? `$${name}` : name, boost: 1 }));
  return { from: word.from, options: [...words, ...functions] };
}

export function findMistake(text: string, setting: Setting): Diagnostic | undefined {
  if (text.trim() === '') return undefined;
  try {
    bindFields(parseFormula(text, setting.dialect), setting);
    return undefined;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { code, values } = error;
    const message = (['cause', 'remedy'] as const)
      .map((part) => setting.say(`fault.${code}.${part}`, values))
      .join(' ');
    return { from: Number(values.from ?? 0), to: Number(values.to ?? text.length), severity: 'error', message };
  }
}

/** The help for the innermost call that is open at the cursor. */
export function helpAt(text: string, cursor: number, { dialect, say }: Setting): string | undefined {
  const open: string[] = [];
  for (const [bracket, name] of text.slice(0, cursor).matchAll(/(\w*)\s*\(|\)/g)) {
    if (bracket === ')') open.pop();
    else open.push(name as string);
  }
  const entry = findFunction(dialect ?? detectDialect(text), open.findLast(Boolean) ?? '');
  return entry && `${signatureOf(entry)}: ${say(`formula.help.${entry.meaning}`)}`;
}
