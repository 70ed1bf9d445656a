import { resolve } from 'node:path';
import type { Say } from '../../../shared/messages/index.ts';
import type { Output } from '../../../shared/operations/index.ts';
import { columnsOf, describeMove, KEPT_KINDS } from '../../../shared/vibe.ts';
import { table } from '../table.ts';
import type { Terminal } from '../terminal.ts';
import { artifactCommand } from './registry.ts';

function describeKept(kept: Output<'vibe.kept'>, say: Say): string {
  const sections = KEPT_KINDS.filter((kind) => kept[kind].length > 0).map((kind) => {
    const columns = columnsOf(kept[kind]);
    const rows = kept[kind].map((row) => columns.map((column) => row[column]));
    return `${say(`vibe.kept.${kind}`)}\n${table(columns, rows)}`;
  });
  return sections.join('\n\n') || say('common.none');
}

export function addCommands(terminal: Terminal): void {
  terminal
    .group('import', 'Bring files in')
    .command('vibe-trading')
    .description("Vibe-Trading's database or run folders, which are only read")
    .argument('[path]', 'a database, a run folder, or a folder of runs (default: its own database)')
    .option('--name <name>', 'the strategy that the runs belong to')
    .option('--universe <universe>', 'the universe of that strategy')
    .option('--preview', 'report what would happen, and store nothing')
    .action((path, options) =>
      terminal.run('vibe.import', { ...options, path: path && resolve(path) }, (report) =>
        [...describeMove(report, terminal.say), ...(options.preview ? [terminal.say('import.previewOnly')] : [])].join(
          '\n',
        ),
      ),
    );
  artifactCommand(terminal.program, 'vibe-history', "Print an artifact's rows as Vibe-Trading wrote them").action(
    (artifact, { universe }) =>
      terminal.run('vibe.kept', { artifact, universe }, (kept) => describeKept(kept, terminal.say)),
  );
}
