import { z } from 'zod';
import { type Contract, nothing } from './contract.ts';

const presence = z.object({ exists: z.boolean(), home: z.string() });

/** These run in the user's own workspace, and act on the sample beside it. */
export const contract = {
  'sample.status': { input: nothing, output: presence },
  'sample.create': { input: nothing, output: presence },
  'sample.remove': { input: nothing, output: presence },
} satisfies Contract;
