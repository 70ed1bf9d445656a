import { z } from 'zod';
import { artifactReference } from '../artifact.ts';
import { readingCounts } from '../reading.ts';
import { KEPT_KINDS } from '../vibe.ts';
import { type Contract, label, nothing, path } from './contract.ts';

/** A row under Vibe-Trading's own column names. Nulls are left out, and an infinity is text. */
const keptRow = z.record(z.string(), z.union([z.string(), z.number()]));
export type KeptRow = z.infer<typeof keptRow>;

const moveRequest = z.strictObject({
  /** A database, a run folder, or a folder that holds either. By default, Vibe-Trading's own database. */
  path: path.optional(),
  /** The strategy that runs belong to, and its universe. */
  name: label.optional(),
  universe: label.optional(),
  /** Does all of it, reports, and stores nothing. */
  preview: z.boolean().default(false),
});
export type MoveRequest = z.infer<typeof moveRequest>;

/** Each count is of what was new. */
const moveReport = z.object({
  source: z.enum(['database', 'runs']),
  artifacts: z.int(),
  updated: z.int(),
  bench_rows: z.int(),
  snapshots: z.int(),
  runs: z.int(),
  readings: readingCounts,
  skipped: z.array(z.object({ name: z.string(), reason: z.string() })),
  notes: z.array(z.string()),
});
export type MoveReport = z.infer<typeof moveReport>;

export const contract = {
  'vibe.find': { input: nothing, output: z.object({ database: z.string().nullable() }) },
  'vibe.import': { input: moveRequest, output: moveReport },
  'vibe.kept': { input: artifactReference, output: z.record(z.enum(KEPT_KINDS), z.array(keptRow)) },
} satisfies Contract;
