import type { PolicySettings } from '../../shared/policy.ts';
import type { Grade, Status } from '../../shared/vocabulary.ts';

/** How many of the latest graded readings, in a row, were of each kind. */
export interface Streaks {
  healthy: number;
  unhealthy: number;
  decayedOrWorse: number;
  critical: number;
}

interface Rule {
  to: Status;
  streak: keyof Streaks;
  count: 'to_monitoring' | 'to_decayed' | 'to_disabled' | 'back_to_active' | 'back_to_monitoring';
}

const RULES: Record<Status, readonly Rule[]> = {
  created: [],
  benching: [],
  active: [{ to: 'monitoring', streak: 'unhealthy', count: 'to_monitoring' }],
  monitoring: [
    { to: 'decayed', streak: 'decayedOrWorse', count: 'to_decayed' },
    { to: 'active', streak: 'healthy', count: 'back_to_active' },
  ],
  decayed: [
    { to: 'disabled', streak: 'critical', count: 'to_disabled' },
    { to: 'monitoring', streak: 'healthy', count: 'back_to_monitoring' },
  ],
  disabled: [],
};

export function noStreaks(): Streaks {
  return { healthy: 0, unhealthy: 0, decayedOrWorse: 0, critical: 0 };
}

export function extendStreaks(streaks: Streaks, grade: Grade): void {
  streaks.healthy = grade === 'healthy' ? streaks.healthy + 1 : 0;
  streaks.unhealthy = grade === 'healthy' ? 0 : streaks.unhealthy + 1;
  streaks.decayedOrWorse = grade === 'decayed' || grade === 'critical' ? streaks.decayedOrWorse + 1 : 0;
  streaks.critical = grade === 'critical' ? streaks.critical + 1 : 0;
}

export function moveByStreak(status: Status, streaks: Streaks, settings: PolicySettings): Status | undefined {
  return RULES[status].find((rule) => streaks[rule.streak] >= settings[rule.count])?.to;
}

export function streakProgress(
  status: Status,
  streaks: Streaks,
  settings: PolicySettings,
): { to: Status; have: number; need: number }[] {
  return RULES[status].map(({ to, streak, count }) => ({
    to,
    have: Math.min(streaks[streak], settings[count]),
    need: settings[count],
  }));
}
