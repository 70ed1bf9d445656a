import type { ReactNode } from 'react';
import { type COMPARED, figureOf } from '../../shared/desk/describe.ts';
import { percent } from '../../shared/format.ts';
import type { Desk, DeskStatus, DeskSummary } from '../../shared/operations/desk.ts';
import { useSay } from '../engine/preferences.ts';
import { Badge, Signed } from '../kit/Badge.tsx';

const COLOURS: Record<DeskStatus, string> = {
  running: 'var(--color-accent)',
  stopped: 'var(--color-unknown)',
  failed: 'var(--color-decayed)',
  done: 'var(--color-healthy)',
};

export function DeskStatusBadge({ desk: { status, summary } }: { desk: Desk }): ReactNode {
  const say = useSay();
  if (status === 'done' && summary.failures > 0) {
    return <Badge colour="var(--color-warning)">{say('desk.status.flawed')}</Badge>;
  }
  return <Badge colour={COLOURS[status]}>{say(`desk.status.${status}`)}</Badge>;
}

export function Figure({ summary, name }: { summary: DeskSummary; name: (typeof COMPARED)[number] }): ReactNode {
  return name === 'total_return' ? <Signed value={summary[name]} format={percent} /> : figureOf(summary, name);
}
