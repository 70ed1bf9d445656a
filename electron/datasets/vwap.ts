import { unitOf } from './findings.ts';
import { missingColumn, type PanelData } from './panel.ts';

/**
 * The money traded over the shares traded, whatever powers of ten the two are counted in.
 * `fits` is false where it often falls outside the day's range, as when prices are adjusted and amounts are not.
 */
export function impliedVwap({ fields }: PanelData): { vwap: Float64Array; fits: boolean } | undefined {
  const { amount, volume, high, low, close } = fields;
  if (!amount || !volume || !high || !low || !close) return undefined;
  const vwap = missingColumn(close.length);
  let [inside, outside] = [0, 0];
  for (let cell = 0; cell < close.length; cell++) {
    const average = amount[cell]! / volume[cell]!;
    const price = average * unitOf(close[cell]! / average);
    if (price >= low[cell]! * 0.995 && price <= high[cell]! * 1.005) {
      vwap[cell] = price;
      inside++;
    } else if (price > 0) outside++;
  }
  return { vwap, fits: inside > 50 * outside };
}
