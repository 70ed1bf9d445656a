// Operators across the symbols of one bar.

import { RANKS, Ranker } from './ranker.ts';
import { finite, type Row, type Series, type Setup, type Step } from './series.ts';

function writeRanks(out: Row, x: Row, count: number): void {
  for (let i = 0, n = out.length | 0; i < n; i++) out[i] = RANKS[i]! / (2 * count + 0 * x[i]!);
}

export function rank({ inputs }: Setup): Step {
  const [x, ranker] = [inputs[0] as Series, new Ranker()];
  return (bar, out) => writeRanks(out, x(bar), ranker.rank(x(bar)));
}

export function scale({ inputs }: Setup): Step {
  return (bar, out) => {
    const x = inputs[0]!(bar);
    let total = 0;
    for (let i = 0, n = x.length | 0; i < n; i++) total += Number.isNaN(x[i]) ? 0 : Math.abs(x[i]!);
    for (let i = 0, n = x.length | 0; i < n; i++) out[i] = x[i]! / finite(total);
  };
}

/** Gives each present value the mean of its group. Group -1 is unknown, and gets none. */
function groupMeans(groups: Int32Array): (out: Row, x: Row) => void {
  const groupCount = groups.reduce((most, group) => Math.max(most, group + 1), 0);
  const [origins, totals, counts] = [0, 0, 0].map(() => new Float64Array(groupCount)) as [Row, Row, Row];
  return (out, x) => {
    totals.fill(0);
    counts.fill(0);
    for (let i = 0, n = x.length | 0; i < n; i++) {
      const group = groups[i]!;
      if (group < 0 || Number.isNaN(x[i])) continue;
      // Measured from one of its values, a constant group has exactly that mean.
      if (counts[group]!++ === 0) origins[group] = x[i]!;
      totals[group]! += x[i]! - origins[group]!;
    }
    for (let i = 0, n = x.length | 0; i < n; i++) {
      const group = groups[i]!;
      out[i] = group < 0 ? Number.NaN : finite(origins[group]! + totals[group]! / counts[group]!) + 0 * x[i]!;
    }
  };
}

export function universeMean({ inputs, width }: Setup): Step {
  const writeMeans = groupMeans(new Int32Array(width));
  return (bar, out) => writeMeans(out, inputs[0]!(bar));
}

export function demeanBySector(sectors: Setup['sectors']): (out: Row, x: Row) => void {
  const numbers = new Map([...new Set(sectors)].map((sector, number) => [sector, sector === null ? -1 : number]));
  const writeMeans = groupMeans(Int32Array.from(sectors, (sector) => numbers.get(sector)!));
  return (out, x) => {
    writeMeans(out, x);
    for (let i = 0, n = x.length | 0; i < n; i++) out[i] = finite(x[i]! - out[i]!);
  };
}

export function sectorDemean({ inputs, sectors }: Setup): Step {
  const demean = demeanBySector(sectors);
  return (bar, out) => demean(out, inputs[0]!(bar));
}
