import { z } from 'zod';
import { hubQuery, hubReply, hubSummary, NAMESPACES } from '../hub.ts';
import type { Contract } from './contract.ts';

export const contract = {
  /** Writes as the caller. The hub judges the input itself, so that every refusal is an answer and not a failure. */
  'hub.push': {
    input: z.object({
      category: z
        .unknown()
        .optional()
        .describe(`One of ${NAMESPACES.join(', ')}`),
      key: z.unknown().optional().describe('A symbol, or "global_state" for risk_audit'),
      data: z
        .unknown()
        .optional()
        .describe(
          'An object. market_state: {last_price, volume_24h?, timestamp?, stale_after_seconds?}. ' +
            'indicators: {name: [numbers]}. intelligence: {author, content, ttl_seconds?}. ' +
            'risk_audit: {global_lock?, max_position_allowance, current_drawdown?}',
        ),
    }),
    output: hubReply,
  },
  'hub.summary': { input: hubQuery, output: hubSummary },
} satisfies Contract;
