// Streams a text table through Papa Parse, and keeps count of lines for messages.
import { formatCount } from "@trajkit/geometry/internal";
import Papa from "papaparse";
import { InputError } from "../errors.js";
import { type Log, note } from "../log.js";
import { type Source, textOf } from "../source.js";
import { isUnits, LAYOUT_LINES, type Layout, tidy } from "./layout.js";
import { SAMPLE_ROWS, type Table } from "./table.js";

const LONGEST_ROW = 100_000_000;
const ENOUGH_TO_JUDGE = 1_000_000;
const TOTAL = /^(grand )?(totals?|sum)\b/i;

interface Batch {
  readonly rows: string[][];
  readonly firstLine: number;
  readonly length: number;
}

/** Opens a text table. `layoutOf` gets its first lines. Gives undefined for a blank file. */
export async function openDelimited(
  source: Source,
  layoutOf: (text: string) => Layout | undefined,
  log: Log,
): Promise<Table | undefined> {
  const { name } = source;
  const pieces = textOf(source);
  let text = "";
  for (let lines = 0; lines < LAYOUT_LINES && (lines < 5 || text.length < ENOUGH_TO_JUDGE); ) {
    const next = await pieces.next();
    if (next.done) break;
    text += next.value;
    lines += lineEndsIn(next.value);
    if (text.length > LONGEST_ROW) throw longRowError(name, lines + 1);
  }
  const layout = layoutOf(text);
  if (!layout) return undefined;
  const { header, titleLines } = layout;
  if (titleLines) note(log, `Skipped ${formatCount(titleLines, "line")} above the table.`);

  const above = text
    .split("\n", layout.start)
    .reduce((length, line) => length + line.length + 1, 0);
  const batches = batchesOf(name, text.slice(above), pieces, layout);
  const first: Batch[] = [];
  let rows: string[][] = [];
  for (
    let length = 0;
    rows.length < SAMPLE_ROWS && (rows.length < 5 || length < 4 * ENOUGH_TO_JUDGE);
  ) {
    const next = await batches.next();
    if (next.done) break;
    first.push(next.value);
    rows = rows.concat(next.value.rows.filter((row) => !isBlank(row)));
    length += next.value.length;
  }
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
          row === units ||
          index === end
        ) {
          if (row === units || isBlank(row) || row[0] === "```") continue;
          if (isHeader(row)) note(log, "Skipped the header where it is repeated.");
          else if (index === end && isTotal(row, batch.rows[end - 1]))
            note(log, "Skipped the row of totals below the table.");
          else if (isShort(row) && (!ragged || row.length === 1)) skip("rows with too few cells");
          else if (row.length <= columns.length || isBlank(row.slice(columns.length))) visit(row);
          else throw wideRowError(place(), row.length, columns.length, layout as Layout);
        } else visit(row);
      }
    };
    let held: Batch | undefined;
    for (const stream of [first, batches]) {
      for await (const next of stream) {
        if (next.rows.every(isBlank)) continue;
        if (held) scanBatch(held, false);
        held = next;
      }
    }
    if (held) scanBatch(held, true);
  }

  const sample = rows.filter((row) => (ragged || !isShort(row)) && !isHeader(row));
  return { name, format: layout.format, header: columns, sample, place, scan };
}

async function* batchesOf(
  name: string,
  start: string,
  pieces: AsyncIterable<string>,
  layout: Layout,
): AsyncGenerator<Batch> {
  // Fast mode splits strings, which is the slower way in V8.
  const parser = new Papa.Parser({ delimiter: layout.separator, newline: "\n", fastMode: false });
  let pending = start;
  let line = layout.start + 1;

  function parse(end: number, isLast: boolean): Batch {
    const text = tidy(pending.slice(0, end), layout);
    const { data, errors, meta } = parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;
    const batch = { rows: data, firstLine: line, length: meta.cursor };
    if (errors.length > 0) {
      const place = `${name}, line ${lineOf(batch, errors[0].row ?? 0)}`;
      throw new InputError(
        `${place}: a quoted cell is not closed properly. A quote inside a cell is written twice.`,
      );
    }
    line += text.includes('"') ? lineEndsIn(text.slice(0, meta.cursor)) : data.length;
    pending = text.slice(meta.cursor) + pending.slice(end);
    return batch;
  }

  // An unfinished row is parsed again only when it has doubled, so that long rows take linear time.
  let unfinished = 0;
  for await (const piece of pieces) {
    pending += piece;
    if (pending.length > LONGEST_ROW) throw longRowError(name, line);
    if (pending.length < 2 * unfinished) continue;
    yield parse(pending.lastIndexOf("\n") + 1, false);
    unfinished = pending.length;
  }
  yield parse(pending.length, true);
}

function lineOf({ rows, firstLine }: Batch, index: number): number {
  return firstLine + index + lineEndsIn(rows.slice(0, index).join());
}

function lineEndsIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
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
): InputError {
  const cause = separator === "," ? "a comma, even a decimal comma," : "the separator";
  return new InputError(
    `${place} has ${cells} cells, but the table has ${columns} columns. A cell that holds ${cause} needs quotes.`,
  );
}

function longRowError(name: string, line: number): InputError {
  return new InputError(
    `${name}, line ${line}: the row is over the limit of 100 MB. Is a quote left open?`,
  );
}
