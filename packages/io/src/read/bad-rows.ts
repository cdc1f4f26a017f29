// A malformed row ends the reading, unless `skipBadRows` says to drop and count it.
import { InputError } from "@trajkit/geometry";
import { type Log, note } from "../log.js";
import { RowError, type Table } from "../table/table.js";

const MALFORMED = "rows that are malformed";

interface BadRowOptions {
  readonly skipBadRows?: boolean;
}

/** Throws the error of the row at `place`, with the remedy, or gives the reason to drop the row. */
export function rejectRow(
  error: RowError,
  place: string,
  { skipBadRows }: BadRowOptions,
  log: Log,
): string {
  if (!skipBadRows)
    throw new InputError(error.code, `${error.message} \`skipBadRows\` drops such rows.`);
  if (!log.dropped[MALFORMED]) note(log, `The first malformed row is at ${place}.`);
  return MALFORMED;
}

/** The same table, whose scan rejects the rows that it or the visitor finds malformed. */
export function rejectingRows(table: Table, options: BadRowOptions, log: Log): Table<string> {
  const reject = (error: RowError): string => rejectRow(error, table.place(), options, log);
  return {
    ...table,
    scan: (columns, visit, skip) =>
      table.scan(
        columns,
        (row) => {
          try {
            visit(row);
          } catch (error) {
            if (!(error instanceof RowError)) throw error;
            skip(reject(error));
          }
        },
        (reason) => skip(reason instanceof RowError ? reject(reason) : reason),
      ),
  };
}
