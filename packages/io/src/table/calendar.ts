// A time that is spread over several columns.
import { clockFormatter, dayFormatter } from "./clock.js";
import { looseNumber } from "./numbers.js";
import { firstCell, type Row, sampleOf, type Table } from "./table.js";

/** A cell as at least two digits, however it was saved: 6, 06 or 6.0. A month's name stays. */
function partOf(cell: unknown): string {
  const count = looseNumber(cell);
  if (!(count >= 0)) return `${cell}`.trim();
  return count < 10 ? `0${count}` : `${count}`;
}

/** Writes a row's year, month and day as one date. With points, the day is known to come first. */
export function dateOfParts(row: Row, [year, month, day]: readonly number[]): string {
  return `${partOf(row[day])}.${partOf(row[month])}.${partOf(row[year])}`;
}

/** Whether a column holds AM or PM. */
export function holdsHalfOfDay(table: Table, column: number): boolean {
  const cells = sampleOf(table, column);
  return cells.length > 0 && cells.every((cell) => /^\s*[ap]\.?m\.?\s*$/i.test(`${cell}`));
}

/**
 * Writes a row's time as one text. The columns are a date, or a year, month and day; and then a
 * time of day, or an hour, minute and second; and then AM or PM.
 */
export function timeFormatter(table: Table, columns: readonly number[]): (row: Row) => string {
  const last = columns[columns.length - 1];
  if (columns.length > 1 && holdsHalfOfDay(table, last)) {
    const textOf = timeFormatter(table, columns.slice(0, -1));
    return (row) => `${textOf(row)} ${row[last]}`;
  }
  const hasYear = columns.length > 2 && looseNumber(firstCell(table, columns[0])) < 10_000;
  const dayOf = dayFormatter(table, columns[0]);
  const dateOf = (row: Row): string =>
    hasYear ? dateOfParts(row, columns) : dayOf(row[columns[0]]);
  const clock = columns.slice(hasYear ? 3 : 1);
  if (clock.length === 0) return dateOf;
  if (clock.length > 1)
    return (row) => `${dateOf(row)} ${clock.map((column) => partOf(row[column])).join(":")}`;
  const clockOf =
    clockFormatter(table, clock[0], hasYear) ?? ((cell: unknown): string => `${cell}?`);
  return (row) => `${dateOf(row)} ${clockOf(row[clock[0]])}`;
}
