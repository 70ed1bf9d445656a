import { type ColumnData, type FileMetaData, parquetMetadata, parquetRead, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { Fault } from '../../shared/fault.ts';
import { cellText, LIMITS, type Row, type Source } from './source.ts';

const BATCH_CELLS = 20_000;

/** Parquet holds instants in UTC. pandas records the zone that they belong to, and so their calendar date. */
function zoneOf(metadata: FileMetaData): string | undefined {
  const pandas = metadata.key_value_metadata?.find(({ key }) => key === 'pandas')?.value ?? '';
  return /"timezone":\s*"([^"]+)"/.exec(pandas)?.[1];
}

/** A panel repeats each date for every symbol, so each is put into words once. */
function timeWriter(timeZone: string | undefined): (milliseconds: number) => string {
  const written = new Map<number, string>();
  const local = timeZone && new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  return (milliseconds) => {
    const text = written.get(milliseconds) ?? (local ? local.format(milliseconds) : cellText(new Date(milliseconds)));
    written.set(milliseconds, text);
    return text;
  };
}

export async function parquet(file: string, bytes: Buffer): Promise<Source> {
  const buffer = bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length) as ArrayBuffer;
  const metadata = parquetMetadata(buffer);
  const schema = parquetSchema(metadata).children.map(({ element }) => element);
  const length = Number(metadata.num_rows);
  if (length * schema.length > LIMITS.parquetCells) {
    throw new Fault('table_too_large', { file, limit: `${LIMITS.parquetCells.toLocaleString('en')} cells` });
  }

  const [time, date] = [timeWriter(zoneOf(metadata)), timeWriter(undefined)];
  const chunks: ColumnData[] = [];
  await parquetRead({
    file: buffer,
    metadata,
    compressors,
    onChunk: (chunk) => chunks.push(chunk),
    parsers: {
      timestampFromMilliseconds: (count) => time(Number(count)),
      timestampFromMicroseconds: (count) => time(Number(count / 1000n)),
      timestampFromNanoseconds: (count) => time(Number(count / 1_000_000n)),
      dateFromDays: (days) => date(days * 86_400_000),
    },
  });
  const byName = Map.groupBy(chunks, ({ columnName }) => columnName);
  const columns = schema.map(({ name }) => byName.get(name) ?? []);
  const step = Math.ceil(BATCH_CELLS / schema.length);

  function rowsFrom(start: number, end: number): Row[] {
    const rows = Array.from({ length: end - start }, (_, at): Row => ({ cells: [], line: start + at + 2 }));
    columns.forEach((parts, column) => {
      for (const { columnData, rowStart, rowEnd } of parts) {
        for (let at = Math.max(start, rowStart); at < Math.min(end, rowEnd); at++) {
          (rows[at - start] as Row).cells[column] = cellText(columnData[at - rowStart]);
        }
      }
    });
    return rows;
  }

  return {
    headed: true,
    notes: [],
    *batches() {
      // pandas gives this name to an index that had none.
      yield {
        rows: [{ cells: schema.map(({ name }) => name.replace(/^__index_level_\d+__$/, '')), line: 1 }],
        share: 0,
      };
      for (let start = 0; start < length; start += step) {
        yield { rows: rowsFrom(start, Math.min(length, start + step)), share: start / length };
      }
    },
  };
}
