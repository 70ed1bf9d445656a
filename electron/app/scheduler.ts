import type { Desktop } from './desktop.ts';

export function startScheduler(_desktop: Desktop): void {}
