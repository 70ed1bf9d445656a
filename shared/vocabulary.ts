export const ARTIFACT_TYPES = ['factor', 'strategy'] as const;
export type ArtifactType = (typeof ARTIFACT_TYPES)[number];

export const STATUSES = ['created', 'benching', 'active', 'monitoring', 'decayed', 'disabled'] as const;
export type Status = (typeof STATUSES)[number];

/** From best to worst. */
export const GRADES = ['healthy', 'warning', 'decayed', 'critical'] as const;
export type Grade = (typeof GRADES)[number];

export const SIGNALS = [...GRADES, 'insufficient_data'] as const;
export type Signal = (typeof SIGNALS)[number];

/** Why a signal is `insufficient_data`. */
export const SHORTFALLS = ['too_few', 'no_metric', 'stale'] as const;
export type Shortfall = (typeof SHORTFALLS)[number];

export const CLASSIC_GRADED = ['ic_ratio', 'rolling_ir', 'ic_positive_ratio', 'rolling_sharpe'] as const;
export type ClassicGraded = (typeof CLASSIC_GRADED)[number];

export const CAUSES = [
  ...SHORTFALLS,
  'qualifies',
  'unproven',
  'no_edge',
  'edge_holds',
  'edge_fading',
  'all_floors_met',
  'reversed',
  ...CLASSIC_GRADED,
] as const;
export type Cause = (typeof CAUSES)[number];

export const METRICS = [
  'ic_mean',
  'ic_std',
  'ir',
  'ic_positive_ratio',
  't_stat',
  'sharpe',
  'annual_return',
  'max_drawdown',
  'calmar',
] as const;
export type Metric = (typeof METRICS)[number];

/** The two metrics that a policy judges. */
export const EDGE_METRICS = ['ic_mean', 'sharpe'] as const;
export type EdgeMetric = (typeof EDGE_METRICS)[number];

export const CATEGORIES = ['alive', 'reversed', 'dead', 'confirmed_alive', 'noise'] as const;
export type Category = (typeof CATEGORIES)[number];

export const BENCH_TYPES = ['initial', 'periodic', 'manual'] as const;

export const FREQUENCIES = ['daily', 'weekly', 'monthly', 'quarterly', 'yearly'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export function isUsable(status: Status): boolean {
  return status === 'active' || status === 'monitoring';
}

export const MODEL_TIERS = ['tier_1_critical', 'tier_2_significant', 'tier_3_limited'] as const;
export const VALIDATION_STATUSES = ['unvalidated', 'in_validation', 'validated', 'approved', 'rejected'] as const;

export const EVENT_KINDS = [
  'scan',
  'manual',
  'dismissed',
  'registered',
  'edited',
  'versioned',
  'corrected',
  'archived',
  'restored',
  'imported',
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export const IMPORT_KINDS = ['artifacts', 'readings', 'returns'] as const;

/** What the numbers of a return file are. */
export const SERIES_UNITS = ['fraction', 'percent', 'levels'] as const;
