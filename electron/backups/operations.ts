import { Fault } from '../../shared/fault.ts';
import { contract } from '../../shared/operations/backups.ts';
import { implement } from '../engine/subject.ts';
import { exclusively } from '../store/exclusive.ts';
import { createBackup, createDailyBackup } from './create.ts';
import { lastFailure } from './due.ts';
import { checkBackup, checkWorkspace } from './integrity.ts';
import { restoreBackup } from './restore.ts';
import { backupFolder, listBackups } from './shelf.ts';

/** Outlasts a daily backup that happens to be under way. */
const PATIENCE_MS = 60_000;

async function alone<Value>(home: string, work: () => Value): Promise<Value> {
  const turn = await exclusively(home, 'backups', work, PATIENCE_MS);
  if (!turn) throw new Fault('backup_busy');
  return turn.value;
}

// Only making a backup opens the store through the context: the rest must work when it is damaged.
export const operations = implement(contract, {
  'backups.list': ({ home }) => ({
    folder: backupFolder(home),
    backups: listBackups(home),
    failure: lastFailure(home),
  }),
  'backups.create': (context) => alone(context.home, () => createBackup(context, 'manual')),
  'backups.daily': async (context) => ({ backup: await alone(context.home, () => createDailyBackup(context)) }),
  'backups.restore': (context, { id }) => alone(context.home, () => restoreBackup(context, id)),
  'backups.check': (context, { id }) => {
    const problems = id === undefined ? checkWorkspace(context) : checkBackup(context, id);
    return { ok: problems.length === 0, problems };
  },
});
