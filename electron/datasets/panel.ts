/** A universe's prices on one calendar. */
export interface Panel {
  universe: string;
  /** Rises with every import that changes the data. */
  version: number;
  /** The union of the symbols' dates, oldest first, as days from 1970-01-01. */
  days: Int32Array;
  symbols: string[];
  /** Each symbol's sector, where it is known. */
  sectors: (string | null)[];
  /** Each field holds `days.length` rows of `symbols.length` values in shared memory. NaN is missing. */
  fields: Record<string, Float64Array>;
}

/** What is imported, before it has a name and a version. Days and symbols are distinct, and days rise. */
export type PanelData = Omit<Panel, 'universe' | 'version'>;

export function sharedColumn(length: number): Float64Array {
  return new Float64Array(new SharedArrayBuffer(length * Float64Array.BYTES_PER_ELEMENT));
}

export function missingColumn(length: number): Float64Array {
  return sharedColumn(length).fill(Number.NaN);
}
