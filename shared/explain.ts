// Results in plain words, for the window, the terminal and the audit trail.
import type { Assessment, ClassicMetrics } from './assessment.ts';
import type { AuditEvent } from './event.ts';
import { edge, fixed, MISSING } from './format.ts';
import type { Say } from './messages/index.ts';
import type { ImportKind, ImportReport } from './operations/imports.ts';
import type { Status } from './vocabulary.ts';

/** Why it has its signal. */
export function explainSignal(assessment: Assessment, say: Say): string {
  const { cause, metric, evidence, classic, signal } = assessment;
  const restarted = cause === 'too_few' && assessment.usable_readings >= assessment.needed_readings;
  const threshold = signal === 'critical' ? 'critical_above' : signal === 'decayed' ? 'decayed_above' : 'warning_above';
  return say(restarted ? 'why.restarted' : `why.${cause}`, {
    metric: say(`metric.${metric ?? 'ic_mean'}`),
    have: assessment.usable_readings,
    need: assessment.needed_readings,
    last: assessment.last_period ?? MISSING,
    baseline: edge(assessment.baseline_mean, metric),
    record: edge(assessment.record_mean, metric),
    recent: edge(assessment.recent_mean, metric),
    useful: edge(assessment.useful_edge, metric),
    t: fixed(Math.abs(assessment.t_stat ?? 0), 1),
    hurdle: fixed(assessment.t_hurdle, 1),
    evidence: fixed(evidence?.evidence, 1),
    threshold: fixed(evidence?.[threshold], 1),
    level: say(`signal.${signal}`).toLowerCase(),
    value: fixed(classic?.[cause as keyof ClassicMetrics]),
  });
}

/** What would move it from this state. */
export function explainNextStep({ streaks }: Assessment, status: Status, say: Say): string {
  if (status === 'created' || status === 'benching' || status === 'disabled') return say(`next.${status}`);
  const counts = streaks.flatMap(({ to, have, need }) => [
    [`${to}Have`, have],
    [`${to}Need`, need],
  ]);
  return say(`next.${status}`, Object.fromEntries(counts));
}

/** Why a scan makes a transition. */
export function explainTransition(from: Status, to: Status, assessment: Assessment, say: Say): string {
  if (from === 'created') return say('moved.benching');
  const count = assessment.streaks.find((streak) => streak.to === to)?.need;
  const recovers = to === 'active' || from === 'decayed';
  const rule = to === 'disabled' ? 'critical' : recovers ? 'healthy' : to === 'decayed' ? 'decayed' : 'unhealthy';
  const opening = count === undefined ? say('moved.admitted') : say(`moved.${rule}`, { count });
  return `${opening} ${explainSignal(assessment, say)}`;
}

export function moveText(from: Status, to: Status, say: Say, arrow = '→'): string {
  return `${say(`status.${from}`)} ${arrow} ${say(`status.${to}`)}`;
}

export function changeText({ kind, from, to }: AuditEvent, say: Say): string {
  return from && to ? moveText(from, to, say) : say(`event.${kind}`);
}

/** A scan's reason is retold from its evidence, in the reader's language. */
export function reasonOf({ kind, from, to, evidence, reason }: AuditEvent, say: Say): string {
  return kind === 'scan' && from && to && evidence ? explainTransition(from, to, evidence, say) : reason;
}

export function importCounts(kind: ImportKind, { registered, edited, readings }: ImportReport, say: Say): string[] {
  return [
    ...(kind === 'readings' ? [] : [say('import.artifactCounts', { registered, edited })]),
    ...(kind === 'artifacts' ? [] : [say('registry.readingCounts', readings)]),
  ];
}
