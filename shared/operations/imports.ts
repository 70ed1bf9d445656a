import { z } from 'zod';
import { readingCounts } from '../reading.ts';
import { IMPORT_KINDS, SERIES_UNITS } from '../vocabulary.ts';
import { type Contract, label, path } from './contract.ts';
import { tableOptions } from './tables.ts';

export type ImportKind = (typeof IMPORT_KINDS)[number];
export type SeriesUnit = (typeof SERIES_UNITS)[number];

const importRequest = z.strictObject({
  path,
  kind: z.enum(IMPORT_KINDS),
  /** For rows that name none. */
  universe: label.optional(),
  unit: z.enum(SERIES_UNITS).optional(),
  /** The series to take from a return file, if not all. */
  columns: z.array(label).optional(),
  /** For a file of one series. */
  name: label.optional(),
  /** Does all of it, reports, and stores nothing. */
  preview: z.boolean().default(false),
  ...tableOptions,
});
export type ImportRequest = z.infer<typeof importRequest>;

const importReport = z.object({
  registered: z.int(),
  edited: z.int(),
  readings: readingCounts,
  /** What each column of the file was taken for. Null means that it was left out. */
  meanings: z.array(z.string().nullable()),
  notes: z.array(z.string()),
});
export type ImportReport = z.infer<typeof importReport>;

export const contract = {
  'imports.inspect': {
    input: z.strictObject({ path, ...tableOptions }),
    output: z.object({
      file: z.string(),
      /** What its columns suggest. */
      kind: z.enum([...IMPORT_KINDS, 'prices']),
      has_universe: z.boolean(),
      header: z.array(z.string()),
      rows: z.array(z.array(z.string())),
    }),
  },
  'imports.run': { input: importRequest, output: importReport },
} satisfies Contract;
