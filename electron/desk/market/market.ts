// A universe's bars as a desk meets them: orders trade at the prices as traded, and research reads adjusted ones.
import { type Day, toDate } from '../../../shared/days.ts';
import type { MarketName } from '../../../shared/desk/settings.ts';
import type { Panel } from '../../datasets/panel.ts';
import { type Band, type Board, boardOf, priceBand } from './rules.ts';

export const HISTORY_BARS = 120;
export const MARKET_FIELDS = [
  'open',
  'high',
  'low',
  'close',
  'volume',
  'amount',
  'pre_close',
  'member',
  'is_st',
  'limit_up',
  'limit_down',
];

export interface Bar {
  date: string;
  open: number;
  high: number;
  low: number;
  close: number;
  /** In shares. NaN where the data has none. */
  volume: number;
}

const SHARES_IN_A_LOT = 100;

/** A row is a place in `dates`. Nothing here reads a row later than the one it is given. */
export class Market {
  readonly name: MarketName;
  readonly version: number;
  readonly dates: readonly string[];
  readonly symbols: readonly string[];
  readonly #traded: Panel;
  readonly #adjustedClose: Float64Array;
  readonly #columns: Map<string, number>;

  constructor(name: MarketName, traded: Panel, adjustedClose: Float64Array) {
    this.name = name;
    this.version = traded.version;
    this.dates = Array.from(traded.days, toDate);
    this.symbols = traded.symbols;
    this.#traded = traded;
    this.#adjustedClose = adjustedClose;
    this.#columns = new Map(traded.symbols.map((symbol, column) => [symbol, column]));
  }

  day(row: number): Day {
    return this.#traded.days[row] as Day;
  }

  board(symbol: string): Board {
    return boardOf(this.name, symbol);
  }

  /** -1 for a symbol that is not in the data. */
  column(symbol: string): number {
    return this.#columns.get(symbol) ?? -1;
  }

  sector(symbol: string): string | null {
    return this.#traded.sectors[this.column(symbol)] ?? null;
  }

  /** Whether the symbol has a bar and belongs to the universe on that day. */
  isTradable(row: number, symbol: string): boolean {
    const cell = this.#cell(row, symbol);
    return this.#hasBar(cell) && this.#value('member', cell) !== 0;
  }

  adjustedClose(row: number, symbol: string): number {
    return this.#adjustedClose[this.#cell(row, symbol)] ?? Number.NaN;
  }

  bar(row: number, symbol: string): Bar | undefined {
    const cell = this.#cell(row, symbol);
    return this.#hasBar(cell) ? this.#barAt(row, cell, 1) : undefined;
  }

  /** The bars of the last 120 days, oldest first, adjusted so that the newest is as it traded. */
  history(row: number, symbol: string): Bar[] {
    const bars: Bar[] = [];
    let newestRatio: number | undefined;
    for (let at = row; at > row - HISTORY_BARS && at >= 0; at--) {
      const cell = this.#cell(at, symbol);
      if (!this.#hasBar(cell)) continue;
      newestRatio ??= this.#ratio(cell);
      bars.push(this.#barAt(at, cell, this.#ratio(cell) / newestRatio));
    }
    return bars.reverse();
  }

  /** The close before a bar, less any split or dividend that the bar begins. NaN without both bars. */
  previousClose(row: number, symbol: string): number {
    if (!this.#hasBar(this.#cell(row, symbol))) return Number.NaN;
    const stated = this.#value('pre_close', this.#cell(row, symbol));
    if (stated > 0) return stated;
    for (let at = row - 1; at >= 0; at--) {
      const cell = this.#cell(at, symbol);
      if (this.#hasBar(cell))
        return this.#value('close', cell) * (this.#ratio(cell) / this.#ratio(this.#cell(row, symbol)));
    }
    return Number.NaN;
  }

  /** Limit prices in the data come before the board's rules. */
  band(row: number, symbol: string): Band {
    const cell = this.#cell(row, symbol);
    const { lower, upper } = priceBand(this.board(symbol), {
      date: this.dates[row] as string,
      previousClose: this.previousClose(row, symbol),
      barsListed: this.#barsListed(row, symbol),
      specialTreatment: this.#value('is_st', cell) === 1,
    });
    return { lower: this.#value('limit_down', cell) || lower, upper: this.#value('limit_up', cell) || upper };
  }

  #barsListed(row: number, symbol: string): number {
    const first = this.dates.findIndex((_, at) => this.#hasBar(this.#cell(at, symbol)));
    return first === 0 ? Number.POSITIVE_INFINITY : row - first + 1;
  }

  #cell(row: number, symbol: string): number {
    const column = this.column(symbol);
    return column < 0 || row < 0 ? -1 : row * this.symbols.length + column;
  }

  #value(field: string, cell: number): number {
    return this.#traded.fields[field]?.[cell] ?? Number.NaN;
  }

  #ratio(cell: number): number {
    return (this.#adjustedClose[cell] as number) / this.#value('close', cell);
  }

  #hasBar(cell: number): boolean {
    return this.#value('close', cell) > 0 && (this.#adjustedClose[cell] as number) > 0;
  }

  #barAt(row: number, cell: number, scale: number): Bar {
    const close = this.#value('close', cell);
    const open = this.#value('open', cell) || close;
    return {
      date: this.dates[row] as string,
      open: open * scale,
      high: (this.#value('high', cell) || Math.max(open, close)) * scale,
      low: (this.#value('low', cell) || Math.min(open, close)) * scale,
      close: close * scale,
      volume: this.#shares(cell, close) / scale,
    };
  }

  /** Chinese vendors count volume in lots. Turnover gives that away, whether it is in yuan or in thousands. */
  #shares(cell: number, close: number): number {
    const volume = this.#value('volume', cell);
    const implied = this.name === 'cn' ? this.#value('amount', cell) / (volume * close) : 1;
    return implied > 30 || (implied > 0.03 && implied < 0.3) ? volume * SHARES_IN_A_LOT : volume;
  }
}
