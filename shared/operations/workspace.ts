import { z } from 'zod';
import { type Contract, nothing, path } from './contract.ts';

export const contract = {
  'workspace.saveCsv': {
    input: z.strictObject({ path, rows: z.array(z.array(z.union([z.string(), z.number(), z.null()]))) }),
    output: nothing,
  },
} satisfies Contract;
