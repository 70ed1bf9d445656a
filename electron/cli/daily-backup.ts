import { spawn } from 'node:child_process';
import { claimDailyBackup } from '../backups/due.ts';
import type { Terminal } from './terminal.ts';

/** Leaves the daily backup, when one is due, to a process of its own, so that no command waits for it. */
export function startDailyBackup({ engine, options }: Terminal): void {
  if (options.sample || !claimDailyBackup(engine.home, new Date())) return;
  const command = [...process.argv.slice(1, 2), 'backup', 'daily', '--lang', options.lang];
  spawn(process.execPath, command, { detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', console.error)
    .unref();
}
