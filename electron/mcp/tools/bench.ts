import { benchRemarks, evaluationRemarks } from '../../../shared/formulas/remarks.ts';
import { contract } from '../../../shared/operations/bench.ts';
import { tool } from '../tool.ts';

export const BENCH_TOOLS = {
  evaluate_formula: tool({
    description:
      "Measure a factor formula's daily rank IC on a universe's prices, such as rank(-delta(close, 5)), without registering it. Each new formula counts as a trial, and raises the t-statistic that admission needs.",
    input: contract['bench.eval'].input.omit({ values: true }),
    writes: true,
    paged: null,
    async run({ call, say }, input) {
      const evaluation = await call('bench.eval', input);
      return { ...evaluation, remarks: evaluationRemarks(evaluation, say) };
    },
  }),
  run_bench: tool({
    description:
      "Record a reading for each finished period of a universe's registered formulas, or register a library's formulas and bench those. Scan afterwards to judge them.",
    input: contract['bench.run'].input,
    writes: true,
    paged: ['skipped', 'without_readings'],
    async run({ call, say }, input) {
      const result = await call('bench.run', input);
      return { ...result, remarks: benchRemarks({ ...result, skipped: [], without_readings: [] }, say) };
    },
  }),
};
