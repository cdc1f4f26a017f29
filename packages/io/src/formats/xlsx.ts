// Excel workbooks through read-excel-file. A sheet is written out as CSV, with its dates in ISO
// form, so that its title, header, units and totals are found as those of any text table are.
import { InputError } from "@trajkit/geometry";
import { sum } from "@trajkit/geometry/internal";
import Papa from "papaparse/papaparse.min.js";
import readWorkbook, { type Row } from "read-excel-file/universal";
import { damagedError, readBytes, readSmallText, type Source, withSource } from "../source.js";
import { DAY, isoTime } from "../table/dates.js";
import { openDelimited } from "../table/delimited.js";
import { findLayout } from "../table/layout.js";
import type { FormatSource, Layers, Member, Request } from "./format.js";

/** A sheet's XML has to fit in one string. A million rows of ten columns do. */
const MAX_MEGABYTES = 500;
const REMEDY = "Save the sheet as CSV.";
const ROWS_PER_PIECE = 200;
/** A spreadsheet keeps 15 digits, so a longer id has lost its last ones. */
const MAX_EXACT = 1e15;
/** The library fills in every cell above and to the left of the last, however few have a value. */
const MAX_CELLS = 50_000_000;
/** The reference of a row, or of a cell that is not empty. */
const REFERENCE = /\sr=["'](?:([A-Z]+)(?=[^>]*[^/]>))?(\d+)/g;
/** A time of day is stored as a time on the first day, of the 1900 or the 1904 system. */
const FIRST_DAY = /^(1899-12-30|1904-01-01)T/;
const DAYS_FROM_1900_TO_1904 = 1462;

export async function openWorkbook(source: FormatSource, { isHeader }: Request): Promise<Layers> {
  const { name, members = [] } = source;
  await checkSize(name, members);
  const settings = members.find(({ path }) => path === "xl/workbook.xml") as Member;
  // The library, whose version is pinned for this, knows Excel's "1" but not LibreOffice's "true".
  const isMisread = /date1904=["']true/.test(await readSmallText(settings.open()));
  const shift = isMisread ? DAYS_FROM_1900_TO_1904 * DAY : 0;
  const bytes = await readBytes(source, MAX_MEGABYTES, REMEDY);
  const sheets = await readWorkbook(bytes.buffer).catch((error) => {
    throw damagedError(name, "Excel", error);
  });
  return {
    names: sheets.map(({ sheet }) => sheet),
    async open(layer, name, log) {
      const pieces = linesOf(sheets.find(({ sheet }) => sheet === layer)?.data ?? [], shift);
      const layoutOf = (text: string): ReturnType<typeof findLayout> =>
        findLayout(text, isHeader, [","]);
      const table = await openDelimited({ name, pieces }, layoutOf, log);
      return table && { ...table, format: "Excel" };
    },
  };
}

async function checkSize(name: string, members: readonly Member[]): Promise<void> {
  const refuse = (limit: string): InputError =>
    new InputError("limit-exceeded", `${name} is over its format's limit of ${limit}. ${REMEDY}`);
  if (sum(members.map(({ size }) => size)) > MAX_MEGABYTES * 1e6)
    throw refuse(`${MAX_MEGABYTES} MB, once it is unpacked`);
  let cells = 0;
  for (const sheet of members.filter(({ path }) => /sheet[^/]*\.xml$/i.test(path)))
    cells += await withSource(sheet.open(), countCells);
  if (cells > MAX_CELLS) throw refuse("50 million cells, up to the last that has a value");
}

/** The cells in the rectangle that a sheet uses. */
async function countCells({ chunks }: Source): Promise<number> {
  const decoder = new TextDecoder();
  let [rows, columns, rest] = [0, 1, ""];
  for await (const chunk of chunks) {
    const text = rest + decoder.decode(chunk);
    for (const [, letters, row] of text.matchAll(REFERENCE)) {
      rows = Math.max(rows, Number(row));
      let column = 0;
      for (const letter of letters ?? "") column = 26 * column + Number.parseInt(letter, 36) - 9;
      columns = Math.max(columns, column);
    }
    // A tag may go on in the next chunk.
    rest = text.slice(-200);
  }
  return rows * columns;
}

/** A line for each row, so that messages have the sheet's own numbers. */
async function* linesOf(rows: readonly Row[], shift: number): AsyncGenerator<string> {
  for (let start = 0; start < rows.length; start += ROWS_PER_PIECE) {
    const cells = rows
      .slice(start, start + ROWS_PER_PIECE)
      .map((row) => row.map((cell) => textOf(cell, shift)));
    yield `${Papa.unparse(cells, { newline: "\n" })}\n`;
  }
}

/** `shift` is the seconds to add to a date. */
function textOf(cell: unknown, shift: number): string {
  if (typeof cell === "number" && Math.abs(cell) >= MAX_EXACT)
    return cell.toExponential().toUpperCase();
  if (!(cell instanceof Date)) return `${cell ?? ""}`.replace(/\s*[\r\n]\s*/g, " ");
  // The library rounds down to milliseconds, which turns some whole seconds into 59.999.
  const seconds = Math.round(cell.getTime() / 10) / 100 + shift;
  const text = isoTime(seconds).replace(/(\.000)?Z$/, "");
  return text.replace(FIRST_DAY, "");
}
