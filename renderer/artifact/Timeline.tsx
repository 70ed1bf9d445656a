import type { ReactNode } from 'react';
import { toDate } from '../../shared/days.ts';
import { useSay } from '../engine/preferences.ts';
import { SIGNAL_COLOURS, STATUS_COLOURS } from '../kit/Badge.tsx';
import { MARGIN, VALUE_AXIS } from '../kit/charts.tsx';
import { extentOf, type Point, runsOf } from './history.ts';

/** A run narrower than this share of the axis has no room for its name. */
const LABELLED_SHARE = 0.09;

interface Look {
  text: string;
  /** Null is hatched. */
  colour: string | null;
  note?: string;
}

function Band({ label, points, lookOf }: { label: string; points: Point[]; lookOf(point: Point): Look }): ReactNode {
  const [start, end] = extentOf(points);
  return (
    <div className="flex items-center" style={{ paddingRight: MARGIN.right }}>
      <span className="shrink-0 pr-2 text-right text-muted text-xs" style={{ width: VALUE_AXIS.width }}>
        {label}
      </span>
      <ol aria-label={label} className="flex h-5 flex-1 overflow-hidden rounded-sm">
        {runsOf(points, (point) => JSON.stringify(lookOf(point))).map(({ from, to, point }) => {
          const { text, colour, note } = lookOf(point);
          const share = (to - from) / (end - start);
          const title = `${text}${note ? ` (${note})` : ''}: ${toDate(from + 1)} – ${toDate(to)}`;
          const paint = colour && {
            background: `color-mix(in srgb, ${colour} ${note ? 14 : 30}%, var(--color-raised))`,
            borderColor: colour,
          };
          return (
            <li
              key={from}
              title={title}
              aria-label={title}
              className={`truncate indent-1.5 text-xs leading-[17px] ${colour ? 'border-b-[3px]' : 'hatched'} ${note ? 'border-dotted' : ''}`}
              style={{ width: `${100 * share}%`, ...paint }}
            >
              {colour && share > LABELLED_SHARE && text}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** Signals and states as two bands, on the time axis of the charts beside them. */
export function Timeline({ points }: { points: Point[] }): ReactNode {
  const say = useSay();
  return (
    <figure aria-label={say('artifact.timeline')} className="flex flex-col gap-1">
      <Band
        label={say('column.signal')}
        points={points}
        lookOf={({ signal }) => ({
          text: say(`signal.${signal}`),
          colour: signal === 'insufficient_data' ? null : SIGNAL_COLOURS[signal],
        })}
      />
      <Band
        label={say('column.status')}
        points={points}
        lookOf={({ status, tentative }) => ({
          text: say(`status.${status}`),
          colour: STATUS_COLOURS[status],
          note: tentative ? say('artifact.ifApplied') : undefined,
        })}
      />
    </figure>
  );
}
