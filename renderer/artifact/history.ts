// An artifact's readings, shaped for drawing.
import type { EvidenceMetrics } from '../../shared/assessment.ts';
import { type Day, toDay } from '../../shared/days.ts';
import type { Output } from '../../shared/operations/index.ts';
import type { Signal, Status } from '../../shared/vocabulary.ts';

export type Shown = Output<'registry.show'>;

export interface Point extends Partial<EvidenceMetrics> {
  day: Day;
  value: number | null;
  average: number | null;
  signal: Signal;
  /** During the period, before its reading was judged. */
  status: Status;
  /** The state rests on a recommendation that has not been applied. */
  tentative: boolean;
}

export function averagedOver(readings: number): number {
  return readings > 240 ? 36 : readings > 48 ? 12 : 5;
}

export function pointsOf({ readings, assessment, recommended }: Shown): Point[] {
  const values = readings.map((reading) => reading[assessment.metric ?? 'ic_mean']);
  const span = averagedOver(readings.length);
  const firstPending = recommended[0]?.period_end;
  return readings.map(({ period_end, signal, status, evidence }, index) => {
    const recent = index + 1 < span ? [] : values.slice(index + 1 - span, index + 1).filter((value) => value !== null);
    const value = values[index] ?? null;
    return {
      ...evidence,
      day: toDay(period_end),
      value,
      average: value === null || recent.length === 0 ? null : recent.reduce((sum, one) => sum + one) / recent.length,
      signal,
      status,
      tentative: firstPending !== undefined && period_end > firstPending,
    };
  });
}

/** From the start of the first period to the end of the last. */
export function extentOf(points: Point[]): [from: Day, to: Day] {
  const first = points[0]?.day ?? 0;
  return [2 * first - (points[1]?.day ?? first + 7), points.at(-1)?.day ?? 0];
}

/** Neighbours of one kind, merged. Each period reaches back to the end of the one before. */
export function runsOf(points: Point[], kindOf: (point: Point) => string): { from: Day; to: Day; point: Point }[] {
  const runs: { from: Day; to: Day; point: Point }[] = [];
  for (const point of points) {
    const last = runs.at(-1);
    if (last && kindOf(last.point) === kindOf(point)) last.to = point.day;
    else runs.push({ from: last?.to ?? extentOf(points)[0], to: point.day, point });
  }
  return runs;
}
