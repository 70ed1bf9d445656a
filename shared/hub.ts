// The data hub's namespaces, their writers and their models. Times are seconds since 1970.
import { z } from 'zod';

export const HUB_WRITERS = {
  market_state: 'Default_Orchestrator',
  indicators: 'Default_Orchestrator',
  intelligence: 'Analyst_Officer',
  risk_audit: 'Guard_Agent',
} as const;
export type Namespace = keyof typeof HUB_WRITERS;
export const NAMESPACES = Object.keys(HUB_WRITERS) as Namespace[];

export const HUB_LIMITS = {
  keysPerNamespace: 10_000,
  keyLength: 128,
  indicatorsPerKey: 32,
  valuesPerWrite: 10_000,
  valuesKept: 50,
  contentLength: 16_000,
} as const;

export const GLOBAL_STATE = 'global_state';
export const EXPIRED = '[EXPIRED] Analyst report is outdated.';

/** Early enough for any price history. */
const time = z.number().min(-1e10);

export const quoteModel = z.object({
  last_price: z.number().positive(),
  volume_24h: z.number().nonnegative().default(0),
  timestamp: time.optional(),
  /** Longer for slower data, such as daily bars. */
  stale_after_seconds: z.number().positive().default(10),
});

export const indicatorsModel = z.record(z.string().min(1).max(HUB_LIMITS.keyLength), z.array(z.number()));

export const intelligenceModel = z.object({
  author: z.string().max(HUB_LIMITS.keyLength),
  content: z.string().max(HUB_LIMITS.contentLength),
  ttl_seconds: z.int().positive().default(1800),
  created_at: time.optional(),
});

/** Strict, because a misspelt `global_lock` would otherwise lift the lock. */
export const riskAuditModel = z.strictObject({
  global_lock: z.boolean().default(false),
  max_position_allowance: z.number().nonnegative(),
  current_drawdown: z.number().default(0),
});
export type RiskAudit = z.output<typeof riskAuditModel>;

export const hubReply = z.object({ status: z.enum(['ok', 'error']), message: z.string() });
export type HubReply = z.output<typeof hubReply>;

export const hubQuery = z.strictObject({
  keys: z.array(z.string()).max(HUB_LIMITS.keysPerNamespace).optional().describe('Only these keys'),
  limit: z.int().positive().optional().describe('At most this many keys of each namespace, the latest written'),
});
export type HubQuery = z.output<typeof hubQuery>;

export const hubSummary = z.object({
  market_state: z.record(z.string(), quoteModel.required().extend({ is_stale: z.boolean() })),
  indicators: z.record(z.string(), indicatorsModel),
  intelligence: z.record(z.string(), intelligenceModel.required()),
  risk_audit: z.record(z.string(), riskAuditModel),
  /** How many keys each namespace holds, whatever was asked for. */
  counts: z.record(z.enum(NAMESPACES), z.int()),
});
export type HubSummary = z.output<typeof hubSummary>;
