import { spawn } from 'node:child_process';
import { claimDailyBackup } from '../backups/due.ts';
import { ownCommand } from '../engine/self.ts';
import type { Terminal } from './terminal.ts';

/** Leaves the daily backup, when one is due, to a process of its own, so that no command waits for it. */
export function startDailyBackup({ engine, options }: Terminal): void {
  if (options.sample || !claimDailyBackup(engine.home, new Date())) return;
  const { command, args, env } = ownCommand(engine.home, ['backup', 'daily', '--lang', options.lang]);
  spawn(command, args, { env: { ...process.env, ...env }, detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', console.error)
    .unref();
}
