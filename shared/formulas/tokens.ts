import { Fault } from '../fault.ts';
import type { Values } from '../messages/catalogue.ts';
import type { FaultCode } from '../messages/index.ts';

/** Offsets into the formula's text. */
export interface Span {
  from: number;
  to: number;
}

export interface Token extends Span {
  kind: 'number' | 'name' | 'symbol' | 'end';
  text: string;
}

const CONTEXT_CHARACTERS = 12;

/** A mistake at a place in a formula. An editor underlines `from` to `to`; a terminal shows `position` and `near`. */
export function faultAt(source: string, { from, to }: Span, code: FaultCode, values: Values = {}): Fault {
  const near = source.slice(Math.max(0, from - CONTEXT_CHARACTERS), to + CONTEXT_CHARACTERS).replace(/\s+/g, ' ');
  return new Fault(code, { from, to, position: from + 1, found: source.slice(from, to), near, ...values });
}

export const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/iu;
export const NAME = /\$?[\p{L}_][\p{L}\p{N}_]*(?:\.[a-z]+)?/iu;
// MATLAB's `.*` and `./` appear in Guotai Junan's report.
const SYMBOL = /\*\*|<=|>=|==|!=|<>|&&|\|\||\.[*/^]|[-+*/^<>=&|!~?:(),]/u;
const TOKEN = new RegExp(`(?<number>${NUMBER.source})|(?<name>${NAME.source})|(?<symbol>${SYMBOL.source})|\\S`, 'giu');

/** Formulas pasted from papers bring dashes and full-width punctuation. Each stays one character, so places hold. */
function plainPunctuation(source: string): string {
  return source.replace(/[–—−]/g, '-').replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
}

export function tokenize(source: string): Token[] {
  const tokens = [...plainPunctuation(source).matchAll(TOKEN)].map((match): Token => {
    const span = { from: match.index, to: match.index + match[0].length };
    const kind = (['number', 'name', 'symbol'] as const).find((group) => match.groups?.[group] !== undefined);
    if (!kind) throw faultAt(source, span, 'formula_unexpected');
    return { ...span, kind, text: match[0] };
  });
  return [...tokens, { kind: 'end', text: '', from: source.length, to: source.length }];
}
