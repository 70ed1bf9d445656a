// Judges a write before it reaches the hub. Refusals are for models to read, so they are in English.
import type { z } from 'zod';
import {
  GLOBAL_STATE,
  HUB_LIMITS,
  HUB_WRITERS,
  type HubReply,
  indicatorsModel,
  intelligenceModel,
  NAMESPACES,
  type Namespace,
  quoteModel,
  riskAuditModel,
} from '../../shared/hub.ts';

export interface Push {
  agent: string;
  category?: unknown;
  key?: unknown;
  data?: unknown;
}

const MODELS = {
  market_state: quoteModel,
  indicators: indicatorsModel,
  intelligence: intelligenceModel,
  risk_audit: riskAuditModel,
};

export type Write = {
  [Category in Namespace]: { category: Category; key: string; data: z.output<(typeof MODELS)[Category]>; at: number };
}[Namespace];

const TYPE_NAMES: Record<string, string> = { number: 'float', boolean: 'bool', record: 'object', array: 'list' };
const CLOCK_TOLERANCE_SECONDS = 86_400;

/** A desk's own guard reports under this key, so that it never overwrites `global_state`. */
export function deskRiskKey(deskName: string): string {
  return `desk:${deskName}`;
}

export function invalid(problem: string): HubReply {
  return { status: 'error', message: `[VALIDATION_ERROR] ${problem} Please fix and retry.` };
}

function typeOf(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (value === null || typeof value === 'number') return String(value);
  return Array.isArray(value) ? 'list' : typeof value;
}

function describe(issue: z.core.$ZodIssue, data: unknown): string {
  const field = issue.path.join('.').slice(0, HUB_LIMITS.keyLength) || 'data';
  if (issue.code !== 'invalid_type') return `Invalid '${field}': ${issue.message.slice(0, 200)}.`;
  const found = issue.path.reduce((value, step) => (value as Record<PropertyKey, unknown>)[step], data);
  return `Expected ${TYPE_NAMES[issue.expected] ?? issue.expected} for '${field}', got ${typeOf(found)}.`;
}

/** Looks at sizes alone, so that a huge write is refused before it is parsed. */
function oversize(data: unknown): HubReply | undefined {
  const series = typeof data === 'object' && data !== null ? Object.values(data) : [];
  if (series.length > HUB_LIMITS.indicatorsPerKey) return tooManyIndicators();
  if (series.some((values) => Array.isArray(values) && values.length > HUB_LIMITS.valuesPerWrite)) {
    return invalid(`A write holds at most ${HUB_LIMITS.valuesPerWrite} values of an indicator.`);
  }
}

export function tooManyIndicators(): HubReply {
  return invalid(`A key holds at most ${HUB_LIMITS.indicatorsPerKey} indicators.`);
}

export function checkWrite({ agent, category: named, key, data }: Push, at: number): Write | HubReply {
  const category = NAMESPACES.find((namespace) => namespace === named);
  if (!category) return invalid(`Expected one of ${NAMESPACES.join(', ')} for 'category'.`);
  if (agent !== HUB_WRITERS[category]) {
    const message = `[PERMISSION_DENIED] Agent '${agent}' cannot write to '${category}'. Only '${HUB_WRITERS[category]}' is authorized.`;
    return { status: 'error', message };
  }
  if (typeof key !== 'string' || key.trim() === '' || key.length > HUB_LIMITS.keyLength) {
    return invalid(`Expected a string of 1 to ${HUB_LIMITS.keyLength} characters for 'key'.`);
  }
  // A lock under any other key would be stored and block nothing.
  if (category === 'risk_audit' && key !== GLOBAL_STATE && !key.startsWith(deskRiskKey(''))) {
    return invalid(`Expected '${GLOBAL_STATE}' for the 'key' of 'risk_audit'.`);
  }
  const refusal = category === 'indicators' ? oversize(data) : undefined;
  if (refusal) return refusal;
  const parsed = MODELS[category].safeParse(data);
  if (!parsed.success) {
    const problems = parsed.error.issues.slice(0, 3).map((issue) => describe(issue, data));
    return invalid(problems.join(' '));
  }
  const write = { category, key, data: parsed.data, at } as Write;
  const stamp =
    write.category === 'market_state'
      ? write.data.timestamp
      : write.category === 'intelligence' && write.data.created_at;
  // A time in milliseconds would never go stale.
  if (stamp && stamp > at + CLOCK_TOLERANCE_SECONDS) {
    return invalid('Expected a time in seconds that is not in the future.');
  }
  return write;
}
