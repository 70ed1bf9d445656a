import { type Command, Option } from 'commander';
import { DATE_ORDERS, DECIMAL_MARKS } from '../../shared/operations/tables.ts';

/** The flags for `tableOptions`, under the same names. */
export function withTableOptions(command: Command): Command {
  return command
    .option('--encoding <name>', 'text encoding, such as gbk or shift_jis, where it is misjudged')
    .option('--sheet <name>', 'sheet of a workbook, by name or number')
    .addOption(new Option('--date-order <order>', 'how to read 01/02/2024').choices(DATE_ORDERS))
    .addOption(
      new Option('--decimal <mark>', 'the decimal mark, where 1,234 could mean either').choices(DECIMAL_MARKS),
    );
}
