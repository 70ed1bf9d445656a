import { z } from 'zod';
import { BACKUP_KINDS } from '../backups.ts';
import { type Contract, label, nothing } from './contract.ts';

const backup = z.object({
  id: z.string(),
  at: z.string(),
  kind: z.enum(BACKUP_KINDS),
  /** Null where its store could not be read, as when a restore kept a damaged one. */
  artifacts: z.int().nullable(),
  bytes: z.int(),
});
export type Backup = z.infer<typeof backup>;

export const contract = {
  'backups.list': {
    input: nothing,
    output: z.object({
      folder: z.string(),
      /** Newest first. */
      backups: z.array(backup),
      /** Why the last daily backup failed, if it did. */
      failure: z.string().nullable(),
    }),
  },
  'backups.create': { input: nothing, output: backup },
  /** Makes today's backup, unless another process has. */
  'backups.daily': { input: nothing, output: z.object({ backup: backup.nullable() }) },
  'backups.restore': {
    input: z.strictObject({ id: label }),
    /** `kept` holds what was replaced. */
    output: z.object({ restored: backup, kept: backup }),
  },
  /** Of a backup, or else of the data in use. */
  'backups.check': {
    input: z.strictObject({ id: label.optional() }),
    output: z.object({ ok: z.boolean(), problems: z.array(z.string()) }),
  },
} satisfies Contract;
