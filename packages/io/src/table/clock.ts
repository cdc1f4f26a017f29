// A date column beside a column with the time of day, which is often a bare number.
import { DAY, isDate, isoTime, spreadsheetTime } from "./dates.js";
import { wordsOf } from "./names.js";
import { looseNumber } from "./numbers.js";
import { sampleOf, type Table } from "./table.js";

/** Writes a column's cells as dates, less a time of zero. Digits run together get their marks. */
export function dayFormatter(table: Table, column: number): (cell: unknown) => string {
  const dayOf = (text: string): string => text.replace(/[T ]0?0:00(:00(\.0+)?)?Z?$/, "");
  if (table.declared?.[column]?.type === "timestamp")
    return (cell) => dayOf(isoTime(cell as number));
  const cells = sampleOf(table, column);
  const digits = (cell: unknown, count = 0): string => `${cell}`.trim().padStart(count, "0");
  const all = (form: RegExp): boolean => cells.every((cell) => form.test(digits(cell)));
  if (all(/^\d{5}$/)) return (cell) => dayOf(isoTime(spreadsheetTime(looseNumber(cell))));
  if (all(/^\d{5,6}$/)) return (cell) => digits(cell, 6).replace(/\d\d(?=\d)/g, "$&-");
  if (
    all(/^\d{3,4}(19|20)\d\d$/) &&
    !cells.every((cell) => /^(19|20)/.test(digits(cell)) && isDate(cell))
  )
    return (cell) => digits(cell, 8).replace(/^(\d\d)(\d\d)/, "$1/$2/");
  return (cell) => dayOf(digits(cell));
}

/** Writes a column's cells as clock times; undefined if they cannot be times of day. */
export function clockFormatter(
  table: Table,
  column: number,
  followsDayColumn = false,
): ((cell: unknown) => string) | undefined {
  const cells = sampleOf(table, column).map((cell) => `${cell}`.trim());
  const counts = cells.map(looseNumber);
  if (counts.some(Number.isNaN))
    return cells[0].includes(":") ? (cell) => `${cell}`.trim() : undefined;

  // Digits run together lose their leading zeros in a spreadsheet: 600 is 06:00.
  const max = Math.max(...counts);
  const whole = (cell: unknown): string => `${cell}`.trim().replace(/[.,]\d*$/, "");
  const digits = max < 2400 && cells.every((cell) => cell.replace(/\.0+$/, "").length <= 4) ? 4 : 6;
  const padded = (cell: unknown): string => whole(cell).padStart(digits, "0");
  const isRunTogether = cells.every((cell) => /^([01]\d|2[0-3])([0-5]\d){1,2}$/.test(padded(cell)));
  const isPadded = cells.every((cell) => whole(cell).length === digits);
  const isLarge = max >= DAY || (max >= 100 && counts.every(Number.isInteger));
  if (table.format === "HURDAT2" || (isRunTogether && (isPadded || isLarge))) {
    return (cell) =>
      padded(cell).replace(/\d\d(?=\d)/g, "$&:") + (/[.,]\d*[1-9]/.exec(`${cell}`)?.[0] ?? "");
  }

  const isHours =
    wordsOf(table.header[column]).some((word) => /^(h(ou)?rs?|hh)$/.test(word)) ||
    (followsDayColumn && max >= 1 && max < 24);
  const unit = isHours ? 3600 : max < 1 ? DAY : 1;
  if (max * unit >= DAY || counts.some((count) => count < 0)) return undefined;
  return (cell) => {
    const seconds = unit * looseNumber(cell);
    if (!(seconds >= 0 && seconds < DAY)) return `${cell}?`;
    return isoTime(seconds).slice(11, 23);
  };
}
