import type { ReactNode } from 'react';
import type { AuditEvent } from '../../shared/event.ts';
import { explainTransition } from '../../shared/explain.ts';
import type { Say } from '../../shared/messages/index.ts';
import { useSay } from '../engine/preferences.ts';
import { Badge, StatusChange } from '../kit/Badge.tsx';

/** A scan's reason is retold from its evidence, in the reader's language. */
export function reasonOf({ kind, from, to, evidence, reason }: AuditEvent, say: Say): string {
  return kind === 'scan' && from && to && evidence ? explainTransition(from, to, evidence, say) : reason;
}

export function EventChange({ event: { kind, from, to } }: { event: AuditEvent }): ReactNode {
  const say = useSay();
  return from && to ? <StatusChange from={from} to={to} /> : <Badge>{say(`event.${kind}`)}</Badge>;
}
