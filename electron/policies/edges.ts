import type { EdgeMetric } from '../../shared/vocabulary.ts';
import type { Observation } from '../lifecycle/tracker.ts';

export function edgeIn(reading: Observation, metric: EdgeMetric): number | null {
  return reading[metric === 'sharpe' ? 2 : 1];
}
