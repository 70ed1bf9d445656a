import type { Subject } from './subject.ts';

/** Operations by the first part of their names. A subject loads on first use, so a command pays only for its own. */
export const SUBJECTS = new Map<string, () => Promise<{ operations: Subject }>>([
  ['bench', () => import('../bench/operations.ts')],
  ['datasets', () => import('../datasets/operations.ts')],
  ['desk', () => import('../desk/operations.ts')],
  ['hub', () => import('../hub/operations.ts')],
  ['imports', () => import('../imports/operations.ts')],
  ['registry', () => import('../registry/operations.ts')],
  ['scans', () => import('../scans/operations.ts')],
  ['skills', () => import('../skills/operations.ts')],
  ['policies', () => import('../policies/operations.ts')],
  ['reports', () => import('../reports/operations.ts')],
  ['schedule', () => import('../schedule/operations.ts')],
  ['vibe', () => import('../vibe/operations.ts')],
  ['backups', () => import('../backups/operations.ts')],
  ['sample', () => import('../sample/operations.ts')],
  ['workspace', () => import('../workspace/operations.ts')],
]);
