// Invented prices for the desk's tests and benchmarks.
import { toDate, toDay, weekday } from '../../../shared/days.ts';
import { seededRandom } from '../../../shared/random.ts';

export function weekdays(count, from = '2023-01-02') {
  const days = [];
  for (let day = toDay(from); days.length < count; day++) if (weekday(day) < 5) days.push(day);
  return days;
}

export const dateAt = (row) => toDate(weekdays(row + 1)[row]);

/** `barOf(symbol, row)` gives a close, the fields of a bar, or nothing. A bar opens at its close unless it says so. */
export function panelOf(symbols, length, barOf, sectorOf = () => null) {
  const fields = {};
  for (let row = 0; row < length; row++) {
    symbols.forEach((symbol, column) => {
      const given = barOf(symbol, row);
      if (!given) return;
      const { close, open = close, ...rest } = typeof given === 'number' ? { close: given } : given;
      const range = { high: Math.max(open, close) * 1.01, low: Math.min(open, close) * 0.99 };
      for (const [name, value] of Object.entries({ open, close, ...range, volume: 1e7, ...rest })) {
        fields[name] ??= new Float64Array(length * symbols.length).fill(Number.NaN);
        fields[name][row * symbols.length + column] = value;
      }
    });
  }
  return { days: Int32Array.from(weekdays(length)), symbols, sectors: symbols.map(sectorOf), fields };
}

/** Random walks with overnight gaps, missing days and uneven volume, in three sectors. */
export function randomPanel(symbols, length, seed, swing = 0.02) {
  const { normal, uniform } = seededRandom(seed);
  const last = new Map(symbols.map((symbol) => [symbol, 10 + 90 * uniform()]));
  const cents = (price) => Math.max(Math.round(price * 100), 50) / 100;
  const barOf = (symbol) => {
    const open = cents(last.get(symbol) * Math.exp((swing * normal()) / 2));
    const close = cents(open * Math.exp(swing * normal()));
    last.set(symbol, close);
    const range = { high: cents(Math.max(open, close) * 1.01), low: cents(Math.min(open, close) * 0.99) };
    return uniform() > 0.01 && { open, close, ...range, volume: Math.round(1e5 * Math.exp(1.5 * normal())) };
  };
  return panelOf(symbols, length, barOf, (_, column) => `sector ${column % 3}`);
}

export const tickers = (count) => Array.from({ length: count }, (_, at) => `S${String(at).padStart(3, '0')}`);

export function toCsv({ days, symbols, fields }) {
  const names = Object.keys(fields);
  const lines = Array.from(fields.close, (close, cell) => {
    const place = [toDate(days[Math.floor(cell / symbols.length)]), symbols[cell % symbols.length]];
    return Number.isNaN(close) ? [] : [...place, ...names.map((name) => fields[name][cell])].join(',');
  });
  return [['date', 'symbol', ...names].join(','), ...lines.flat()];
}
