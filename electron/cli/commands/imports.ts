import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { importCounts } from '../../../shared/explain.ts';
import type { ImportKind, ImportReport } from '../../../shared/operations/imports.ts';
import { withTableOptions } from '../table-options.ts';
import type { Terminal } from '../terminal.ts';

export function addCommands(terminal: Terminal): void {
  const describe = (kind: ImportKind, preview: boolean, report: ImportReport): string =>
    [
      ...importCounts(kind, report, terminal.say),
      ...report.notes,
      ...(preview ? [terminal.say('import.previewOnly')] : []),
    ].join('\n');
  const importer = (kind: ImportKind, description: string): Command =>
    withTableOptions(terminal.group('import', 'Bring files in').command(kind))
      .description(description)
      .argument('<file>', 'CSV, TSV, xlsx or Parquet')
      .option('--preview', 'report what would happen, and store nothing')
      .action((file, { percent, fraction, levels, ...options }) => {
        const unit = (percent && 'percent') || (fraction && 'fraction') || (levels && 'levels');
        return terminal.run('imports.run', { ...options, path: resolve(file), kind, unit }, (report) =>
          describe(kind, options.preview, report),
        );
      });

  importer('artifacts', 'Columns name, universe, type, then any artifact field').option(
    '--universe <universe>',
    'for rows that name none',
  );
  importer('readings', 'Columns name, universe, period_end, then any metric').option(
    '--universe <universe>',
    'for rows that name none',
  );
  importer('returns', 'A date column, then a column for each strategy; new ones are registered')
    .requiredOption('--universe <universe>', 'the universe of the strategies')
    .addOption(new Option('--percent', 'the numbers are percent: 1 is 1%').conflicts(['fraction', 'levels']))
    .addOption(new Option('--fraction', 'the numbers are fractions, however large').conflicts('levels'))
    .option('--levels', 'the numbers are equity or prices')
    .option('--columns <name...>', 'take only these series')
    .option('--name <name>', 'the name of a lone series');
}
