import { megabytes } from '../../../shared/backups.ts';
import { localTime } from '../../../shared/format.ts';
import type { Say } from '../../../shared/messages/index.ts';
import type { Output } from '../../../shared/operations/index.ts';
import { table } from '../table.ts';
import type { Terminal } from '../terminal.ts';

function describeList({ folder, backups, failure }: Output<'backups.list'>, say: Say): string {
  const header = [say('backup.id'), say('event.when'), say('backup.kind'), say('backup.artifacts'), say('backup.size')];
  const rows = backups.map(({ id, at, kind, artifacts, bytes }) => [
    id,
    localTime(at),
    say(`backup.kind.${kind}`),
    artifacts ?? say('backup.unreadable'),
    megabytes(bytes),
  ]);
  const listing = rows.length > 0 ? `${folder}\n${table(header, rows)}` : say('backup.none');
  return failure === null ? listing : `${listing}\n${say('backup.failed', { failure })}`;
}

export function addCommands(terminal: Terminal): void {
  const backup = terminal.group('backup', 'Back up or restore the store, skills and datasets');
  backup
    .command('create')
    .description('Make a backup now')
    .action(() => terminal.run('backups.create', {}, ({ id }) => terminal.say('backup.created', { id })));
  backup.command('daily', { hidden: true }).action(async () => void (await terminal.call('backups.daily', {})));
  backup
    .command('list')
    .description('List the backups, newest first')
    .action(() => terminal.run('backups.list', {}, (list) => describeList(list, terminal.say)));
  backup
    .command('restore')
    .description('Go back to a backup; what it replaces is kept as another')
    .argument('<id>', 'as `backup list` prints it')
    .action((id) =>
      terminal.run('backups.restore', { id }, ({ kept }) => terminal.say('backup.restored', { id, kept: kept.id })),
    );
  terminal.program
    .command('check')
    .description('Look for damage in the store and datasets; exits with 1 if there is any')
    .option('--backup <id>', 'check this backup instead')
    .action(async ({ backup: id }) => {
      const { say } = terminal;
      const result = await terminal.call('backups.check', { id });
      const remedy = say(id ? 'fault.backup_damaged.remedy' : 'fault.store_damaged.remedy');
      terminal.print(result, ({ ok, problems }) => (ok ? say('backup.sound') : [...problems, remedy].join('\n')));
      if (!result.ok) process.exitCode = 1;
    });
}
