import { InputError } from "@trajkit/geometry";
import { type ColumnData, parquetMetadataAsync, parquetRead } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { randomAccessOf, type Source } from "../source.js";
import { DAY, isoTime } from "../table/dates.js";
import { type Row, SAMPLE_ROWS, type Table, tableOfBatches } from "../table/table.js";
import { describeColumns } from "./parquet-columns.js";

const parsers = {
  timestampFromMilliseconds: (count: bigint): number => Number(count) / 1e3,
  timestampFromMicroseconds: (count: bigint): number => Number(count) / 1e6,
  timestampFromNanoseconds: (count: bigint): number => Number(count / 1000n) / 1e6,
  dateFromDays: (days: number): string => isoTime(days * DAY).slice(0, 10),
};

/** A Parquet file as a table, read a row group at a time and only in the columns that are used. */
export async function openParquet(source: Source): Promise<Table> {
  const file = await randomAccessOf(source);
  const refuse = (error: Error): never => {
    const message = `${source.name} cannot be read as Parquet: ${error.message}.`;
    throw new InputError("invalid-data", message, { cause: error });
  };
  const { metadata, header, declared } = await parquetMetadataAsync(file)
    .then((metadata) => ({ metadata, ...describeColumns(metadata) }))
    .catch(refuse);
  const reading = { file, metadata, compressors, parsers, utf8: false };

  /** Rows from `rowStart` up to `rowEnd`. The same array is filled again for each. */
  async function read(
    columns: readonly number[],
    rowStart: number,
    rowEnd: number,
  ): Promise<Iterable<Row>> {
    const chunks: ColumnData[] = [];
    await parquetRead({
      ...reading,
      rowStart,
      rowEnd,
      columns: columns.map((column) => header[column]),
      onChunk: (chunk) => void chunks.push(chunk),
    }).catch(refuse);
    chunks.sort((a, b) => a.rowStart - b.rowStart);
    const pieces = header.map((name) =>
      chunks.filter((chunk) => chunk.columnName === name).map((chunk) => chunk.columnData),
    );
    return rowsOf(pieces, columns, rowEnd - rowStart);
  }

  function* rowsOf(
    pieces: ArrayLike<unknown>[][],
    columns: readonly number[],
    count: number,
  ): Generator<Row> {
    const row: unknown[] = header.map(() => undefined);
    const cursors = columns.map((column) => ({
      column,
      convert: declared[column].convert,
      piece: 0,
      at: 0,
    }));
    for (let index = 0; index < count; index++) {
      for (const cursor of cursors) {
        const own = pieces[cursor.column];
        while (cursor.at === own[cursor.piece]?.length)
          Object.assign(cursor, { piece: cursor.piece + 1, at: 0 });
        if (cursor.piece >= own.length) refuse(new Error("a column has too few values"));
        const value = own[cursor.piece][cursor.at++] ?? null;
        row[cursor.column] =
          cursor.convert && value !== null ? cursor.convert(value as never) : value;
      }
      yield row;
    }
  }

  const first = await read([...header.keys()], 0, Math.min(SAMPLE_ROWS, Number(metadata.num_rows)));
  const sample = Array.from(first, (row) => [...row]);
  const about = { name: source.name, format: "Parquet", header, declared, sample };
  return tableOfBatches(about, "row", async function* (columns) {
    let start = 0;
    for (const group of metadata.row_groups) {
      const end = start + Number(group.num_rows);
      if (end > start) yield read([...new Set(columns)], start, end);
      start = end;
    }
  });
}
