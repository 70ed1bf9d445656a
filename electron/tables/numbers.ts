import type { DecimalMark } from '../../shared/operations/tables.ts';

const BLANK = /^(|n\/?a|n\.a\.?|<na>|nan|nat|null|none|nil|\\n|[-–—]+|\.|无|停牌)$/i;
const BROKEN = /^(#(n\/a.*|div\/0!|value!|ref!|num!|name\?|null!|error.*)|[-+]?(inf|infinity|∞))$/i;
const WRITTEN = /^(\()?([-+])?([\d.,]*\d[.,]?)(?:e([-+]?\d{1,3}))?(%|k|mm?|mn|bn?|t|千|万|亿|万亿)?(-)?(\))?$/i;
const DIGITS = {
  point: /^([1-9]\d{0,2}(,\d{2,3})*,\d{3}|\d*)(\.\d*)?$/,
  comma: /^([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d*)?$/,
};
const POWERS: Record<string, number> = {
  ...{ '%': -2, k: 3, m: 6, mm: 6, mn: 6, b: 9, bn: 9, t: 12 },
  ...{ 千: 3, 万: 4, 亿: 8, 万亿: 12 },
};
const TENS = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/** A spreadsheet error or an infinity: missing, but worth a mention. */
export function isBroken(cell: string): boolean {
  return BROKEN.test(cell);
}

export function isMissing(cell: string): boolean {
  return BLANK.test(cell) || BROKEN.test(cell);
}

/** The common case, such as -12.5, and NaN for all else. Up to 15 digits the one division rounds correctly. */
export function plainNumber(cell: string): number {
  const start = cell.charCodeAt(0) === 45 ? 1 : 0;
  let [digits, point] = [0, -1];
  for (let at = start; at < cell.length; at++) {
    const digit = cell.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (digit === -2 && point < 0) point = at;
    else return Number.NaN;
  }
  const count = cell.length - start - (point < 0 ? 0 : 1);
  if (count === 0) return Number.NaN;
  if (count > 15) return count > 300 ? Number.NaN : Number(cell);
  const value = point < 0 ? digits : digits / (TENS[cell.length - point - 1] as number);
  return start ? -value : value;
}

/** A number as people write it, or undefined. A percentage comes back as a fraction. */
export function parseNumber(cell: string, mark: DecimalMark): number | undefined {
  if (cell.length > 64) return undefined;
  const bare = cell
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/(US|HK)?\p{Sc}|\b(USD|EUR|GBP|CNY|RMB|HKD|JPY|CHF)\b|元$/gu, '')
    .replace(/(?<=\d)[ '’](?=\d{3}(?!\d))|(?<!\d) | (?!\d)/g, '');
  const [, open, sign, digits, exponent = 0, unit = '', trailing, close] = WRITTEN.exec(bare) ?? [];
  if (!digits || !DIGITS[mark].test(digits) || !open !== !close) return undefined;
  const plain = mark === 'point' ? digits.replaceAll(',', '') : digits.replaceAll('.', '').replace(',', '.');
  const value = Number(`${plain}e${Number(exponent) + (POWERS[unit.toLowerCase()] ?? 0)}`);
  if (!Number.isFinite(value)) return undefined;
  return open || trailing || sign === '-' ? -value : value;
}

export function isNumber(cell: string): boolean {
  return !Number.isNaN(plainNumber(cell)) || (parseNumber(cell, 'point') ?? parseNumber(cell, 'comma')) !== undefined;
}

/** The decimal mark of a cell that can be read in one way only: 12,5 tells, 1,234 does not. */
export function markShownBy(cell: string): DecimalMark | undefined {
  if (!/\d[.,]|[.,]\d/.test(cell)) return undefined;
  const [point, comma] = [parseNumber(cell, 'point') !== undefined, parseNumber(cell, 'comma') !== undefined];
  if (point === comma) return undefined;
  return point ? 'point' : 'comma';
}
