import { z } from 'zod';

/**
 * A subject's operations, each named `subject.verb`.
 * An input called `path` is a place on disk, which the window may name only after the user has chosen it.
 */
export type Contract = Record<`${string}.${string}`, { input: z.ZodType; output: z.ZodType }>;

export const date = z.iso.date('expected a date as YYYY-MM-DD');
export const label = z
  .string()
  .trim()
  .min(1, 'must not be blank')
  .max(200)
  .refine((text) => !/\p{Cc}/u.test(text), 'must be one line of plain text');
export const reason = z.string().trim().min(1, 'must not be blank').max(2000);
export const path = z.string().min(1).max(4096);
export const figure = z.number().nullable();
export const nothing = z.strictObject({});
