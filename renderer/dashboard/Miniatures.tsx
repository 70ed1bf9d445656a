// The two small pictures in each row of the table. Plain SVG, because a chart library is too slow for scrolling.
import type { ReactNode } from 'react';
import type { Signal } from '../../shared/vocabulary.ts';
import { useSay } from '../engine/preferences.ts';
import { SIGNAL_COLOURS } from '../kit/Badge.tsx';

const WIDTH = 108;
const HEIGHT = 20;
const SLOT = 3;
/** Worse is taller, so that the strip reads without colour. */
const BAR_HEIGHTS: Record<Signal, number> = {
  insufficient_data: 2,
  healthy: 6,
  warning: 10,
  decayed: 13,
  critical: 16,
};

const slotAt = (index: number, count: number): number => WIDTH - SLOT * (count - index);

export function SignalStrip({ signals }: { signals: Signal[] }): ReactNode {
  const say = useSay();
  const bars = Map.groupBy(signals.keys(), (index) => signals[index] as Signal);
  const label = [...bars].map(([signal, { length }]) => `${say(`signal.${signal}`)} ${length}`).join(', ');
  return (
    <svg width={WIDTH} height={HEIGHT} role="img" aria-label={label || say('artifact.noReadings')}>
      {[...bars].map(([signal, indexes]) => (
        <path
          key={signal}
          fill={SIGNAL_COLOURS[signal]}
          d={indexes.map((index) => `M${slotAt(index, signals.length)} 18v${-BAR_HEIGHTS[signal]}h2V18z`).join('')}
        />
      ))}
    </svg>
  );
}

export function Sparkline({ values }: { values: (number | null)[] }): ReactNode {
  const say = useSay();
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return null;
  const top = Math.max(0, ...known);
  const range = top - Math.min(0, ...known) || 1;
  const y = (value: number): string => (2 + ((top - value) / range) * (HEIGHT - 4)).toFixed(1);
  const line = values.map((value, index) =>
    value === null
      ? ''
      : `${(values[index - 1] ?? null) === null ? 'M' : 'L'}${slotAt(index, values.length)} ${y(value)}h0`,
  );
  return (
    <svg width={WIDTH} height={HEIGHT} role="img" aria-label={say('dashboard.trend')}>
      <path d={`M0 ${y(0)}H${WIDTH}`} stroke="var(--color-line)" />
      <path d={line.join('')} fill="none" stroke="var(--color-muted)" strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}
