import type { ReactNode } from 'react';
import type { AuditEvent } from '../../shared/event.ts';
import { useSay } from '../engine/preferences.ts';
import { Badge, StatusChange } from '../kit/Badge.tsx';

export function EventChange({ event: { kind, from, to } }: { event: AuditEvent }): ReactNode {
  const say = useSay();
  return from && to ? <StatusChange from={from} to={to} /> : <Badge>{say(`event.${kind}`)}</Badge>;
}
