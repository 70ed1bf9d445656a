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
  const [, before, digits, after] = /^(?:(S[HZ]|BJ|SHSE|SZSE)[.#]?)?(\d+)(?:\.([A-Z]+))?$/.exec(upper) ?? [];
  const exchange = before ?? after ?? '';
  return { code: digits?.replace(/^0+(?=\d)/, '') ?? upper, exchange: EXCHANGES[exchange] ?? exchange };
}

/** Equal for two spellings that differ in nothing but case, leading zeros or the way the exchange is written. */
export function spellingKey(symbol: string): string {
  return Object.values(parts(symbol)).join(' ');
}

/**
 * Maps each of `incoming` that is plainly one of `known` to that one. With `anyExchange`, a code without
 * an exchange also matches one with it, which is unsafe for prices: 000001.SH is an index and 000001.SZ a bank.
 */
export function matchSymbols(
  incoming: readonly string[],
  known: readonly string[],
  anyExchange: boolean,
): Map<string, string> {
  const [exact, given] = [new Set(known), new Set(incoming)];
  const byCode = Map.groupBy(
    known.filter((symbol) => !given.has(symbol)),
    (symbol) => parts(symbol).code,
  );
  const twinOf = (symbol: string): string | undefined => {
    const { code, exchange } = parts(symbol);
    const twins = (byCode.get(code) ?? []).filter((other) => {
      const its = parts(other).exchange;
      return its === exchange || (anyExchange && !(its && exchange));
    });
    return twins.length === 1 ? twins[0] : undefined;
  };
  const claims = Map.groupBy(incoming, (symbol) => (exact.has(symbol) ? symbol : twinOf(symbol)));
  return new Map([...claims].flatMap(([target, [symbol, rival]]) => (target && !rival ? [[symbol!, target]] : [])));
}
