import { z } from 'zod';
import { assessment } from './assessment.ts';
import { EVENT_KINDS, STATUSES } from './vocabulary.ts';

/** One line of the audit trail. */
export const auditEvent = z.object({
  id: z.int(),
  artifact_id: z.string(),
  name: z.string(),
  universe: z.string(),
  version: z.int(),
  kind: z.enum(EVENT_KINDS),
  at: z.string(),
  /** The date from which it holds. For a scan, that is the period of the reading that called for it. */
  effective: z.string(),
  from: z.enum(STATUSES).nullable(),
  to: z.enum(STATUSES).nullable(),
  actor: z.string(),
  reason: z.string(),
  policy: z.string().nullable(),
  policy_version: z.int().nullable(),
  evidence: assessment.nullable(),
});
export type AuditEvent = z.infer<typeof auditEvent>;
