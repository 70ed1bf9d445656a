import { z } from 'zod';
import { LANGUAGES } from './vocabulary.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export const GAIN_COLOURS = ['blue', 'green', 'red'] as const;

export const preferences = z.object({
  language: z.enum(LANGUAGES),
  theme: z.enum(THEMES),
  /** The colour of a gain. Red means up in Chinese markets. */
  gain: z.enum(GAIN_COLOURS),
  /** Whether the window shows the generated sample instead of the user's data. */
  sample: z.boolean(),
  window: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() }).optional(),
});
export type Preferences = z.infer<typeof preferences>;
