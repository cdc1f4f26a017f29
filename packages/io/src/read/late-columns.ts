// Columns are judged by a table's first rows, but a logger may write many before it knows the time.
import { columnsNamed, columnsWhere, NAMES } from "../table/names.js";
import { firstCell, type Table } from "../table/table.js";
import type { ReadOptions } from "./options.js";

/** The columns that are empty so far, and could yet give a table the `time` or the id that it lacks. */
export function lateColumns(
  table: Table,
  options: ReadOptions,
  time: readonly number[],
  hasId: boolean,
): number[] {
  const { header, declared } = table;
  const typed = columnsWhere(header, (_, column) => declared?.[column]?.type !== undefined);
  const lacksTime = time.length === 0 && options.time !== "none";
  const lacksId = !hasId && options.id === undefined;
  return [
    ...(lacksTime ? [...columnsNamed(header, [...NAMES.time, ...NAMES.date]), ...typed] : time),
    ...(lacksId ? columnsNamed(header, [...NAMES.trip, "id", ...NAMES.mover]) : []),
  ].filter((column) => firstCell(table, column) === undefined);
}
