import { type ReactNode, useDeferredValue, useMemo } from 'react';
import type { ClassicMetrics } from '../../shared/assessment.ts';
import { fixed } from '../../shared/format.ts';
import { useSay } from '../engine/preferences.ts';
import { Empty } from '../kit/Feedback.tsx';
import { Stat } from '../kit/Layout.tsx';
import { EvidenceChart, ReadingsChart } from './Charts.tsx';
import { pointsOf, type Shown } from './history.ts';
import { Timeline } from './Timeline.tsx';

function ClassicFigures({ metrics }: { metrics: ClassicMetrics }): ReactNode {
  const say = useSay();
  const known = Object.entries(metrics).filter(([, value]) => value !== null) as [keyof ClassicMetrics, number][];
  return (
    <section aria-label={say('artifact.classic')} className="flex flex-wrap gap-x-8 gap-y-2">
      {known.map(([name, value]) => (
        <Stat key={name} label={say(`classic.${name}`)} value={fixed(value, name.endsWith('ic_mean') ? 4 : 2)} />
      ))}
    </section>
  );
}

/** Readings, signals, states and evidence, all on one time axis. */
export function Health({ shown, height }: { shown: Shown; height: number }): ReactNode {
  const say = useSay();
  const points = useMemo(() => pointsOf(shown), [shown]);
  // The verdict above is drawn first; the charts follow a frame later.
  const isChartsTurn = useDeferredValue(true, false);
  if (points.length === 0) return <Empty title={say('artifact.noReadings')} text={say('artifact.noReadingsText')} />;
  if (!isChartsTurn) return null;
  const { classic } = shown.assessment;
  return (
    <div className="flex shrink-0 flex-col gap-2">
      <ReadingsChart shown={shown} points={points} height={height} />
      <Timeline points={points} />
      <div className="h-1" />
      {classic ? (
        <ClassicFigures metrics={classic} />
      ) : (
        <EvidenceChart shown={shown} points={points} height={height * 0.8} />
      )}
    </div>
  );
}
