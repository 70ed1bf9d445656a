import type { ReactNode } from 'react';
import type { AuditEvent } from '../../shared/event.ts';
import { reasonOf } from '../../shared/explain.ts';
import { localTime } from '../../shared/format.ts';
import { EventChange } from '../activity/events.tsx';
import { useSay } from '../engine/preferences.ts';

export function Trail({ events }: { events: AuditEvent[] }): ReactNode {
  const say = useSay();
  return (
    <ol aria-label={say('artifact.trail')} className="flex flex-col">
      {events.toReversed().map((event) => {
        const { id, kind, effective, at, actor, policy, policy_version, version } = event;
        const origin = [
          say(`event.${kind}`),
          actor,
          localTime(at),
          policy && `${say('artifact.policy')} ${policy} v${policy_version}`,
          `${say('artifact.version')} ${version}`,
        ];
        return (
          <li
            key={id}
            className="grid grid-cols-[88px_230px_minmax(0,1fr)] items-start gap-3 border-b py-2 last:border-0"
          >
            <span>{effective}</span>
            <span>
              <EventChange event={event} />
            </span>
            <div>
              <p className="break-words">{reasonOf(event, say)}</p>
              <p className="text-muted text-xs">{origin.filter(Boolean).join(' · ')}</p>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
