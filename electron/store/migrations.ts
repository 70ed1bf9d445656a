import { BENCH_SCHEMA } from './schema/bench.ts';
import { DATASETS_SCHEMA } from './schema/datasets.ts';
import { DESK_SCHEMA } from './schema/desk.ts';
import { REGISTRY_SCHEMA } from './schema/registry.ts';
import { SCHEDULE_SCHEMA } from './schema/schedule.ts';
import { SKILLS_SCHEMA } from './schema/skills.ts';
import { VIBE_SCHEMA } from './schema/vibe.ts';

/** `user_version` counts how many of these have run. Once released, a migration never changes: append another. */
export const MIGRATIONS: readonly string[] = [
  [REGISTRY_SCHEMA, DATASETS_SCHEMA, BENCH_SCHEMA, SKILLS_SCHEMA, DESK_SCHEMA, SCHEDULE_SCHEMA, VIBE_SCHEMA].join('\n'),
];
