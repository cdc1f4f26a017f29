// Streams a text table through Papa Parse, and keeps count of lines for messages.
import { InputError } from "@trajkit/geometry";
import { formatCount } from "@trajkit/geometry/internal";
import type { ParseResult } from "papaparse";
import Papa from "papaparse/papaparse.min.js";
import { drop, type Log, note } from "../log.js";
import { peek, reaches } from "../peek.js";
import { lineEndsIn, type TextSource } from "../text.js";
import { isUnits, LAYOUT_LINES, type Layout, MAX_HEADER_LENGTH, tidy } from "./layout.js";
import { MAX_COLUMNS, RowError, SAMPLE_ROWS, type Table, tooWideError } from "./table.js";

const MAX_ROW_LENGTH = 100_000_000;
/** Enough beyond that for a row whose quote is left open to be over it in whole lines. */
const MAX_PENDING_LENGTH = MAX_ROW_LENGTH + 1_000_000;
/** The characters to find the layout from, if they hold `MIN_SAMPLE_ROWS`. */
const SAMPLE_LENGTH = 1_000_000;
const MIN_SAMPLE_ROWS = 5;
/** Bounds the memory of one parse, as an empty row takes over a hundred bytes. */
const MAX_BATCH_ROWS = 100_000;
const MAX_QUOTES = 1_000_000;
const TOTAL = /^(grand )?(totals?|sum)\b/i;
// A spreadsheet's errors, such as #N/A and #REF!, are values.
const COMMENT = /^#(?!N\/A$|[A-Z/0]+[!?]$)/;
/** A line of dashes or the like is no row. */
const RULE = /^([^\p{L}\p{N}])\1\1+$/u;
const HASH = 35;

interface Batch {
  readonly rows: string[][];
  readonly firstLine: number;
  readonly length: number;
  /** The error of the line after the rows, if that cannot be split into cells. */
  readonly fault?: RowError;
}

/** Opens a text table. `layoutOf` gets its first lines. Gives undefined for a blank file. */
export async function openDelimited(
  { name, pieces }: Pick<TextSource, "name" | "pieces">,
  layoutOf: (text: string) => Layout | undefined,
  log: Log,
): Promise<Table | undefined> {
  let text = "";
  let blankLines = 0;
  for (let lines = 0; lines < LAYOUT_LINES; ) {
    if (lines >= MIN_SAMPLE_ROWS && text.length >= SAMPLE_LENGTH) break;
    const next = await pieces.next();
    if (next.done) break;
    const blank = text === "" ? next.value.lastIndexOf("\n", next.value.search(/\S|$/)) + 1 : 0;
    blankLines += lineEndsIn(next.value.slice(0, blank));
    text += next.value.slice(blank);
    lines += lineEndsIn(next.value.slice(blank));
    if (text.length > MAX_ROW_LENGTH) throw longRowError(name, blankLines + lines + 1);
  }
  const layout = layoutOf(text);
  if (!layout) return undefined;
  const { header, titleLines } = layout;
  const above = text.split("\n", layout.start);
  if (header.length > MAX_COLUMNS) throw tooWideError(name);
  if (above.some((line) => line.length > MAX_HEADER_LENGTH))
    throw new InputError("limit-exceeded", `${name}: the header is over the limit of 1 MB.`);
  if (titleLines) note(log, `Skipped ${formatCount(titleLines, "line")} above the table.`);

  const start = above.reduce((length, line) => length + line.length + 1, 0);
  const batches = batchesOf(name, text.slice(start), pieces, layout, blankLines + layout.start + 1);
  let rows: string[][] = [];
  const [isLong, hasManyRows] = [reaches(4 * SAMPLE_LENGTH), reaches(MAX_BATCH_ROWS)];
  const faults: RowError[] = [];
  const { first, all } = await peek(batches, (next) => {
    if (next.fault) faults.push(next.fault);
    rows = rows.concat(next.rows.filter((row) => !isBlank(row)));
    const isLarge = isLong(next) || hasManyRows(next.rows);
    return rows.length + faults.length >= (isLarge ? MIN_SAMPLE_ROWS : SAMPLE_ROWS);
  });
  if (rows.length === 0 && faults.length > 0) throw faults[0];
  // If every whole row starts with #, that is part of its first cell.
  const hasComments =
    rows.some((row) => !COMMENT.test(row[0])) || rows.every((row) => row.length < header.length);
  const isComment = (row: string[]): boolean => hasComments && COMMENT.test(row[0]);
  rows = rows.filter((row) => !isComment(row));
  rows = rows.slice(0, SAMPLE_ROWS);

  const units = isUnits(rows[0] ?? []) ? rows.shift() : undefined;
  if (units) note(log, "Skipped the row of units below the header.");
  // R writes row names without a heading.
  const named =
    rows.length > 0 &&
    rows.every((row, at) => row.length === header.length + 1 && row[0] === `${at + 1}`);
  const columns = named && rows.length > 1 ? ["", ...header] : header;
  const width = columns.findLastIndex((column) => column !== "") + 1;
  const isShort = (row: string[]): boolean => row.length < width;
  const isHeader = (row: string[]): boolean =>
    row.length >= width && columns.every((column, at) => (row[at] ?? "").trim() === column);
  // Some programs leave off empty cells at the end. A lone short row has lost a cell somewhere.
  const ragged = rows.filter((row) => isShort(row) && row.length > 1).length > 1;

  let batch = first[0];
  let index = 0;
  const place = (): string => `${name}, line ${lineOf(batch, index)}`;

  async function scan(...[, visit, skip]: Parameters<Table["scan"]>): Promise<void> {
    const marker = Math.max(width - 1, 0);
    const scanBatch = (current: Batch, isLast: boolean): void => {
      batch = current;
      const end = isLast ? batch.rows.findLastIndex((row) => !isBlank(row)) : -1;
      for (index = 0; index < batch.rows.length; index++) {
        const row = batch.rows[index];
        const last = row[marker];
        // Nearly every row has the right width, and a last cell that is neither empty nor a heading.
        if (
          row.length !== columns.length ||
          last.length <= 1 ||
          last === columns[marker] ||
          row[0].charCodeAt(0) === HASH ||
          row === units ||
          index === end
        ) {
          if (row === units || isBlank(row) || (isShort(row) && RULE.test(row.join()))) continue;
          if (isComment(row)) drop(log, "rows commented out with #");
          else if (isHeader(row)) note(log, "Skipped the header where it is repeated.");
          else if (index === end && isTotal(row, batch.rows[end - 1]))
            note(log, "Skipped the row of totals below the table.");
          else if (isShort(row) && (!ragged || row.length === 1)) skip("rows with too few cells");
          else if (row.length <= columns.length || isBlank(row.slice(columns.length))) visit(row);
          else skip(wideRowError(place(), row.length, columns.length, layout as Layout));
        } else visit(row);
      }
      if (batch.fault) skip(batch.fault);
    };
    let held: Batch | undefined;
    for await (const next of all) {
      if (held) scanBatch(held, false);
      held = next;
    }
    if (held) scanBatch(held, true);
  }

  const sample = rows.filter((row) => (ragged || !isShort(row)) && !isHeader(row));
  return { name, format: layout.format, header: columns, sample, place, scan };
}

/** Parses text as it comes. A batch of nothing but blank rows is left out. */
async function* batchesOf(
  name: string,
  start: string,
  pieces: AsyncIterable<string>,
  layout: Layout,
  firstLine: number,
): AsyncGenerator<Batch> {
  const parser = new Papa.Parser({
    delimiter: layout.separator,
    newline: "\n",
    preview: MAX_BATCH_ROWS,
    // Fast mode splits strings, which is the slower way in V8.
    fastMode: false,
  });
  let pending = start;
  let line = firstLine;

  function* parse(end: number, isLast: boolean): Generator<Batch> {
    if (end > MAX_HEADER_LENGTH)
      checkWidth(
        pending,
        layout.separator,
        (at) => `${name}, line ${line + lineEndsIn(pending.slice(0, at))},`,
      );
    let text = tidy(pending.slice(0, end), layout);
    for (let hasMore = true; hasMore; ) {
      const blank = text.lastIndexOf("\n", text.search(/\S|$/)) + 1;
      line += lineEndsIn(text.slice(0, blank));
      text = text.slice(blank);
      const { data, errors, meta } = parser.parse(text, 0, !isLast) as ParseResult<string[]>;
      let batch: Batch = { rows: data, firstLine: line, length: meta.cursor };
      const isOverlong = data.length === 0 && text.length > MAX_ROW_LENGTH && text.includes("\n");
      if (errors.length > 0 || isOverlong)
        batch = upToBadQuote(name, text, batch, errors[0]?.row ?? 0);
      line += text.includes('"') ? lineEndsIn(text.slice(0, batch.length)) : data.length;
      text = text.slice(batch.length);
      hasMore = data.length >= MAX_BATCH_ROWS || batch.fault !== undefined;
      if (batch.fault || !data.every(isBlank)) yield batch;
    }
    pending = text + pending.slice(end);
  }

  // An unfinished row is parsed again only when it has doubled, so that long rows take linear time.
  let unfinished = 0;
  for await (const piece of pieces) {
    pending += piece;
    if (pending.length < Math.min(2 * unfinished, MAX_PENDING_LENGTH)) continue;
    yield* parse(pending.lastIndexOf("\n") + 1, false);
    if (pending.length >= MAX_PENDING_LENGTH) throw longRowError(name, line);
    unfinished = pending.length;
  }
  yield* parse(pending.length, true);
}

/** The rows before one whose quotes do not pair up. Only its first line is lost: parsing goes on below. */
function upToBadQuote(name: string, text: string, batch: Batch, row: number): Batch {
  const line = lineOf(batch, row);
  let length = 0;
  for (let at = batch.firstLine; at <= line; at++)
    length = text.indexOf("\n", length) + 1 || text.length;
  const fault = new RowError(
    `${name}, line ${line}: a quoted cell is not closed properly. A quote inside a cell is written twice.`,
  );
  return { ...batch, rows: batch.rows.slice(0, row), length, fault };
}

/** Counts cells and quotes without parsing, since millions in one row would exhaust the memory. */
function checkWidth(text: string, separator: string, place: (at: number) => string): void {
  for (let at = 0, cells = 0, quotes = 0; at < text.length; at++) {
    if (text[at] === "\n") cells = quotes = 0;
    else if (text[at] === separator && ++cells > MAX_COLUMNS) throw tooWideError(place(at));
    else if (text[at] === '"') {
      at = text.indexOf('"', at + 1);
      if (at < 0) return;
      if (++quotes > MAX_QUOTES)
        throw new InputError("limit-exceeded", `${place(at)} has over a million quotes.`);
    }
  }
}

function lineOf({ rows, firstLine }: Batch, index: number): number {
  return firstLine + index + lineEndsIn(rows.slice(0, index).join());
}

function isBlank(row: readonly string[]): boolean {
  for (const cell of row) if (cell.trim() !== "") return false;
  return true;
}

function isTotal(row: readonly string[], previous: readonly string[] = []): boolean {
  const at = row.findIndex((cell) => cell.trim() !== "");
  return (
    TOTAL.test(row[at].trim()) && row[at].trim().length <= 12 && !TOTAL.test(previous[at] ?? "")
  );
}

function wideRowError(
  place: string,
  cells: number,
  columns: number,
  { separator }: Layout,
): RowError {
  const cause = separator === "," ? "a comma, even a decimal comma," : "the separator";
  return new RowError(
    `${place} has ${cells} cells, but the table has ${columns} columns. A cell that holds ${cause} needs quotes.`,
  );
}

function longRowError(name: string, line: number): InputError {
  return new InputError(
    "limit-exceeded",
    `${name}, line ${line}: the row is over the limit of 100 MB. Is a quote left open?`,
  );
}
