// A report's chart as inline SVG: a bar for each reading, coloured by its signal.
import { type Day, toDate } from '../../shared/days.ts';
import { mean } from '../returns/performance.ts';
import type { ChartBlock } from './document.ts';

export const SMOOTHED_READINGS = 12;
const PLOT = { left: 56, right: 720, top: 8, bottom: 188 };

export function chartSvg({ points, baseline, format }: ChartBlock): string {
  const known = points.flatMap(({ value, ...point }) => (value === null ? [] : { ...point, value }));
  const values = known.map(({ value }) => value);
  const [high, low] = [values.reduce((a, b) => Math.max(a, b), 0), values.reduce((a, b) => Math.min(a, b), 0)];
  const [first, last] = [points[0]?.day as Day, points.at(-1)?.day as Day];
  const width = PLOT.right - PLOT.left;
  const barWidth = Math.min(10, (0.8 * width) / points.length);
  const x = (day: Day): string => (PLOT.left + 6 + ((width - 12) * (day - first)) / (last - first || 1)).toFixed(1);
  const y = (value: number): string =>
    (PLOT.top + ((PLOT.bottom - PLOT.top) * (high - value)) / (high - low || 1)).toFixed(1);

  const bars = [...Map.groupBy(known, ({ signal }) => signal)].map(([signal, alike]) => {
    const path = alike.map(({ day, value }) => `M${x(day)} ${y(0)}V${y(value)}`).join('');
    return `<path class="bars ${signal}" stroke-width="${barWidth.toFixed(2)}" d="${path}"/>`;
  });
  const smoothed = known
    .slice(SMOOTHED_READINGS - 1)
    .map(({ day }, at) => `${x(day)},${y(mean(values.slice(at, at + SMOOTHED_READINGS)))}`);
  const level = (value: number, look: string): string =>
    `<path class="${look}" d="M${PLOT.left} ${y(value)}H${PLOT.right}"/>`;
  // Zero goes unlabelled where it would print over an end of the scale.
  const ticks = new Set([high, low, ...(Math.min(high, -low) > (high - low) / 10 ? [0] : [])]);
  const dates = { start: first, middle: Math.round((first + last) / 2), end: last };
  return [
    `<svg viewBox="0 0 ${PLOT.right} ${PLOT.bottom + 24}" aria-hidden="true">`,
    level(0, 'zero'),
    ...bars,
    baseline === null ? '' : level(baseline, 'baseline'),
    `<polyline points="${smoothed.join(' ')}"/>`,
    ...[...ticks].map(
      (tick) => `<text x="${PLOT.left - 6}" y="${y(tick)}" dy="4" text-anchor="end">${format(tick)}</text>`,
    ),
    ...Object.entries(dates).map(
      ([anchor, day]) => `<text x="${x(day)}" y="${PLOT.bottom + 18}" text-anchor="${anchor}">${toDate(day)}</text>`,
    ),
    '</svg>',
  ].join('');
}
