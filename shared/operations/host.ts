// What only the desktop app can do. The main process answers these itself.
import { z } from 'zod';
import { preferences } from '../preferences.ts';
import { type Contract, label, nothing, path } from './contract.ts';

const secrets = z.object({ available: z.boolean(), stored: z.array(z.string()) });

export const contract = {
  'host.preferences': { input: preferences.partial(), output: preferences },
  'host.choose': {
    input: z.strictObject({
      kind: z.enum(['file', 'folder', 'save']),
      extensions: z.array(label).default([]),
      /** The file name that a save dialog proposes. */
      name: label.optional(),
    }),
    output: z.object({ path: z.string().nullable() }),
  },
  'host.savePdf': { input: z.strictObject({ path, html: z.string() }), output: nothing },
  'host.copy': { input: z.strictObject({ text: z.string().max(1_000_000) }), output: nothing },
  'host.showHome': { input: nothing, output: nothing },
  /** Names alone: a key's value never comes back. */
  'host.secrets': { input: nothing, output: secrets },
  'host.setSecret': {
    input: z.strictObject({
      name: z.string().regex(/^[A-Z][A-Z0-9_]{0,99}$/),
      value: z.string().min(1).max(4096).nullable(),
    }),
    output: secrets,
  },
} satisfies Contract;
