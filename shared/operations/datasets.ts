import { z } from 'zod';
import { FREQUENCIES } from '../vocabulary.ts';
import { type Contract, date, nothing } from './contract.ts';

const dataset = z.object({
  universe: z.string(),
  version: z.int(),
  frequency: z.enum(FREQUENCIES),
  first: date,
  last: date,
  days: z.int(),
  symbols: z.int(),
  /** How many distinct sectors its symbols have. */
  sectors: z.int(),
  /** The names that a formula may use. */
  fields: z.array(z.string()),
  adjusted: z.boolean(),
  updated_at: z.string(),
});
export type Dataset = z.infer<typeof dataset>;

export const contract = {
  'datasets.list': { input: nothing, output: z.object({ datasets: z.array(dataset) }) },
} satisfies Contract;
