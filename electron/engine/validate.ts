import type { z } from 'zod';
import { Fault } from '../../shared/fault.ts';

/** Checks a value against its schema, and names what is wrong with it. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 5).map(({ path, message }) => [...path, message].join(': '));
  throw new Fault('invalid_input', { problems: problems.join('; ') });
}
