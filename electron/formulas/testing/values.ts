import { bindFields } from '../../../shared/formulas/fields.ts';
import type { Dialect } from '../../../shared/formulas/names.ts';
import { parseFormula } from '../../../shared/formulas/parser.ts';
import type { Panel } from '../../datasets/panel.ts';
import { compile, MEMBER } from '../program.ts';
import { runProgram } from '../run.ts';

/**
 * A formula's values over a panel, laid out like one of its fields, from the row `from` on.
 * No row depends on a later one. Throws a fault if the text is wrong or the panel lacks what it needs.
 */
export function formulaValues(panel: Panel, text: string, dialect?: Dialect | null, from = 0): Float64Array {
  const { fields, sectors, days } = panel;
  const available = { fields: Object.keys(fields), hasSectors: sectors.some((sector) => sector !== null) };
  const program = compile([bindFields(parseFormula(text, dialect), available).expression], MEMBER in fields);
  const values = new Float64Array((days.length - from) * sectors.length);
  runProgram(
    program,
    { fields, sectors, firstBar: 0 },
    { from, to: days.length, onResult: (_, bar, row) => values.set(row, (bar - from) * row.length) },
  );
  return values;
}
