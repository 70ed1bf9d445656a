// Health is always a shape and a word as well as a colour.
import { ArrowRight, Circle, CircleDashed, Diamond, type LucideIcon, Square, Triangle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Cause, Shortfall, Signal, Status } from '../../shared/vocabulary.ts';
import { useSay } from '../engine/preferences.ts';

export const SIGNAL_COLOURS: Record<Signal, string> = {
  healthy: 'var(--color-healthy)',
  warning: 'var(--color-warning)',
  decayed: 'var(--color-decayed)',
  critical: 'var(--color-critical)',
  insufficient_data: 'var(--color-unknown)',
};

export const STATUS_COLOURS: Record<Status, string> = {
  created: 'color-mix(in srgb, var(--color-unknown) 45%, var(--color-page))',
  benching: 'var(--color-unknown)',
  active: 'var(--color-healthy)',
  monitoring: 'var(--color-warning)',
  decayed: 'var(--color-decayed)',
  disabled: 'var(--color-ink)',
};

const SHAPES: Record<Signal, LucideIcon> = {
  healthy: Circle,
  warning: Triangle,
  decayed: Diamond,
  critical: Square,
  insufficient_data: CircleDashed,
};

export function Badge({ colour, children }: { colour?: string; children: ReactNode }): ReactNode {
  return (
    <span className="inline-flex h-5 shrink-0 items-center gap-1.5 whitespace-nowrap rounded-full border px-2 align-top text-xs">
      {colour && <span className="size-1.5 rounded-full" style={{ background: colour }} />}
      {children}
    </span>
  );
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge colour={STATUS_COLOURS[status]}>{useSay()(`status.${status}`)}</Badge>;
}

export function SignalMark({ signal }: { signal: Signal }): ReactNode {
  const Shape = SHAPES[signal];
  const fill = signal === 'insufficient_data' ? 'none' : SIGNAL_COLOURS[signal];
  return (
    <Shape size={11} strokeWidth={3} color={SIGNAL_COLOURS[signal]} fill={fill} className="shrink-0" aria-hidden />
  );
}

export function SignalLabel({ signal, text }: { signal: Signal; text?: string }): ReactNode {
  const say = useSay();
  return (
    <span
      className={`inline-flex items-center gap-1.5 whitespace-nowrap align-top ${signal === 'insufficient_data' ? 'text-muted' : ''}`}
    >
      <SignalMark signal={signal} />
      {text ?? say(`signal.${signal}`)}
    </span>
  );
}

/** A signal, or in place of "insufficient data", the reason for it. */
export function Verdict({ signal, cause }: { signal: Signal; cause: Cause }): ReactNode {
  const say = useSay();
  return (
    <SignalLabel
      signal={signal}
      text={signal === 'insufficient_data' ? say(`shortfall.${cause as Shortfall}`) : undefined}
    />
  );
}

export function StatusChange({ from, to }: { from: Status; to: Status }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1 align-top">
      <StatusBadge status={from} />
      <ArrowRight size={12} className="shrink-0 text-muted" role="img" aria-label="→" />
      <StatusBadge status={to} />
    </span>
  );
}

/** A gain or a loss, always with its sign. */
export function Signed({ value, format }: { value: number | null; format(value: number | null): string }): ReactNode {
  if (!value) return format(value);
  return <span className={value > 0 ? 'text-gain' : 'text-loss'}>{`${value > 0 ? '+' : ''}${format(value)}`}</span>;
}
