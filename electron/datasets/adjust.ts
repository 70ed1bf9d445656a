export const ADJUSTED_CLOSE = 'adj_close';
export const ADJUSTMENT_FACTOR = 'adj_factor';
export const PRICE_FIELDS: readonly string[] = ['open', 'high', 'low', 'close', 'vwap'];

/** Scales a price field in place by each bar's ratio of adjusted to traded close. */
export function scalePrices(prices: Float64Array, ratios: Float64Array): void {
  for (let cell = 0; cell < prices.length; cell++) prices[cell]! *= ratios[cell]!;
}

/**
 * A symbol with no ratio at all keeps its traded prices. One that has some loses the bars that have none,
 * because a traded price among adjusted ones would invent a return.
 */
export function adjustmentRatios(
  { close, [ADJUSTED_CLOSE]: adjusted, [ADJUSTMENT_FACTOR]: factor }: Record<string, Float64Array | undefined>,
  width: number,
): Float64Array {
  const ratios = new Float64Array((adjusted ?? factor)!.length);
  const known = new Uint8Array(width);
  for (let cell = 0; cell < ratios.length; cell++) {
    const ratio = adjusted && close ? adjusted[cell]! / close[cell]! : Number.NaN;
    ratios[cell] = Number.isFinite(ratio) ? ratio : (factor?.[cell] ?? Number.NaN);
    if (!Number.isNaN(ratios[cell])) known[cell % width] = 1;
  }
  known.forEach((isKnown, symbol) => {
    if (!isKnown) for (let cell = symbol; cell < ratios.length; cell += width) ratios[cell] = 1;
  });
  return ratios;
}
