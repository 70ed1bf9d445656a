// The same security is spelled 600000.SH, sh.600000 or 600000, and a spreadsheet turns 000001 into 1.

const EXCHANGES: Record<string, string> = { SS: 'SH', XSHG: 'SH', SHSE: 'SH', XSHE: 'SZ', SZSE: 'SZ' };

/** Drops invisible characters, and what a spreadsheet adds to a code: '600519, 600519.0 or 600,519. */
export function cleanSymbol(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/\p{C}/gu, (character) => (/\s/.test(character) ? ' ' : ''))
    .replace(/^'(?=\d)|(?<=^\d+)\.0$/g, '')
    .replace(/(?<=^\d{1,3})[, ](?=\d{3}$)/, '')
    .trim();
}

function parts(symbol: string): { code: string; exchange: string } {
  const upper = symbol.toUpperCase().replace(/\.$/, '');
  const [, before, digits, after] = /^(?:(S[HZ]|BJ|SHSE|SZSE)[.#]?)?(\d+)(?:[._]([A-Z]+))?$/.exec(upper) ?? [];
  const exchange = before ?? after ?? '';
  return { code: digits?.replace(/^0+(?=\d)/, '') ?? upper, exchange: EXCHANGES[exchange] ?? exchange };
}

/** Equal for two spellings that differ in nothing but case, leading zeros or the way the exchange is written. */
export function spellingKey(symbol: string): string {
  return Object.values(parts(symbol)).join(' ');
}

/**
 * Finds the one of `known` that a symbol plainly is. With `anyExchange`, a code without an exchange
 * also matches one with it, which is unsafe for prices: 000001.SH is an index and 000001.SZ a bank.
 */
export function twinFinder(known: readonly string[], anyExchange: boolean): (symbol: string) => string | undefined {
  const byCode = Map.groupBy(known, (symbol) => parts(symbol).code);
  return (symbol) => {
    const { code, exchange } = parts(symbol);
    const twins = (byCode.get(code) ?? []).filter((other) => {
      const its = parts(other).exchange;
      return its === exchange || (anyExchange && !(its && exchange));
    });
    return twins.length === 1 ? twins[0] : twins.find((twin) => twin === symbol);
  };
}

/** Maps each of `incoming` to its twin in `known`, unless another claims the same one. */
export function matchSymbols(
  incoming: readonly string[],
  known: readonly string[],
  anyExchange: boolean,
): Map<string, string> {
  const [exact, given] = [new Set(known), new Set(incoming)];
  const twinOf = twinFinder(
    known.filter((symbol) => !given.has(symbol)),
    anyExchange,
  );
  const claims = Map.groupBy(incoming, (symbol) => (exact.has(symbol) ? symbol : twinOf(symbol)));
  return new Map([...claims].flatMap(([target, [symbol, rival]]) => (target && !rival ? [[symbol!, target]] : [])));
}
