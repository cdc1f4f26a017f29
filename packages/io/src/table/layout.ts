// Finds how a text file is laid out: its separator, its header, and what lies above that.
import Papa from "papaparse/papaparse.min.js";
import { looseNumber } from "./numbers.js";
import { isMissing, MAX_COLUMNS } from "./table.js";

export interface Layout {
  readonly format: string;
  /** A space stands for any run of spaces and tabs. */
  readonly separator: string;
  readonly header: readonly string[];
  /** The number of lines before the first row of data. */
  readonly start: number;
  /** How many of those lines are a title or remarks. */
  readonly titleLines?: number;
  /** Whether spaces stand between a separator and an opening quote. */
  readonly padded?: boolean;
}

/** Whether `cells` are the header that a reader looks for. `below` gives each column's first value. */
export type HeaderTest = (cells: readonly string[], below: () => readonly string[]) => boolean;

/** How many lines are searched for the header. */
export const LAYOUT_LINES = 500;
/** A longer line is no header, and is judged by its two ends. */
export const MAX_HEADER_LENGTH = 1_000_000;

// The comma comes late because it also marks decimals.
const FORMATS: Readonly<Record<string, string>> = {
  "\t": "tab-separated",
  ";": "semicolon-separated",
  "|": "bar-separated",
  ",": "CSV",
  " ": "space-separated",
};

/** Rewrites text with extra spaces into what a CSV parser expects. */
export function tidy(
  text: string,
  { separator, padded }: Pick<Layout, "separator" | "padded">,
): string {
  if (separator === " ") return text.replace(/[ \t]{2,}|\t/g, " ").replace(/^ | $/gm, "");
  return padded ? text.replace(new RegExp(`(^|[${separator}]) +"`, "gm"), '$1"') : text;
}

/** A line that is not empty. A quoted line break makes it span several. */
interface Line {
  readonly text: string;
  readonly end: number;
}

function linesOf(text: string): Line[] {
  const ends = (line: string): string => line.slice(0, MAX_COLUMNS) + line.slice(-MAX_COLUMNS);
  const raw = text
    .split("\n", LAYOUT_LINES)
    .map((line) => (line.length > MAX_HEADER_LENGTH ? ends(line) : line));
  const isOpen = (line: string): boolean => line.includes('"') && line.split('"').length % 2 === 0;
  const lines: Line[] = [];
  for (let at = 0; at < raw.length; at++) {
    const length = isOpen(raw[at]) ? raw.slice(at + 1, at + 5).findIndex(isOpen) + 2 : 1;
    const line = raw.slice(at, at + length).join("\n");
    at += length - 1;
    if (/[^\s,;|"]/.test(line)) lines.push({ text: line, end: at + 1 });
  }
  return lines;
}

/** The layout of a table that starts with `text`; undefined if that is blank. */
export function findLayout(
  text: string,
  isHeader: HeaderTest,
  separators: readonly string[] = Object.keys(FORMATS),
): Layout | undefined {
  const lines = linesOf(text);
  if (lines.length === 0) return undefined;
  const split = new Map<string, string[]>();
  const cellsAt = (at: number, separator: string): string[] => {
    const key = `${at}${separator}`;
    if (at in lines && !split.has(key)) {
      const line = tidy(lines[at].text.replace(/^# */, ""), { separator, padded: true });
      const { data } = new Papa.Parser({ delimiter: separator }).parse(line, 0, false);
      split.set(
        key,
        (data[0] ?? []).map((cell: string) => cell.trim()),
      );
    }
    return split.get(key) ?? [];
  };
  const layoutAt = (at: number, separator: string, hasHeader: boolean): Layout => {
    const cells = cellsAt(at, separator);
    return {
      format: FORMATS[separator],
      separator,
      header: hasHeader ? cells : cells.map((_, column) => `${column + 1}`),
      start: hasHeader ? lines[at].end : (lines[at - 1]?.end ?? 0),
      titleLines: at,
      padded: lines.slice(at).some((line) => /(^|[,;|\t]) +"[^",;|\t]/.test(line.text)),
    };
  };

  const firstValues = (at: number, separator: string): string[] => {
    const width = cellsAt(at, separator).length;
    // A row of units, and a remark or a broken row, may stand between the header and the data.
    let next = at + (isUnits(cellsAt(at + 1, separator)) ? 2 : 1);
    if (cellsAt(next, separator).length < width) next++;
    let values: string[] = [];
    while (cellsAt(next, separator).length === width) {
      values = cellsAt(next++, separator).map((cell, k) =>
        isMissing(values[k]) ? cell : values[k],
      );
      if (!values.some(isMissing)) break;
    }
    return values;
  };

  // A title may hold the right words too, so a header with rows of its own width below is better.
  let fallback: Layout | undefined;
  for (let at = 0; at < lines.length; at++) {
    for (const separator of separators) {
      const cells = cellsAt(at, separator);
      if (cells.length > MAX_COLUMNS || !isHeader(cells, () => firstValues(at, separator)))
        continue;
      const below = [1, 2, 3].map((step) => cellsAt(at + step, separator));
      const fits = (row: string[]): boolean =>
        row.length === cells.length && row.some((cell) => /\d|\[]/.test(cell));
      if (below.some(fits) && (separator !== " " || below[0].some(isNumber)))
        return layoutAt(at, separator, true);
      if (separator !== " ") fallback ??= layoutAt(at, separator, true);
    }
  }
  if (fallback) return fallback;

  // Without known names, the table is the last lines' shape, from where that shape begins.
  const last = lines
    .map((_, at) => at)
    .slice(lines.length > 3 ? -21 : 0, lines.length > 3 ? -1 : undefined);
  const widthOf = (separator: string): number =>
    last.map((at) => cellsAt(at, separator).length).sort((a, b) => a - b)[(last.length - 1) >> 1];
  const separator = separators.find((candidate) => widthOf(candidate) > 1) ?? ",";
  const width = widthOf(separator);
  const fitting = (at: number): boolean => cellsAt(at, separator).length === width;
  const first = lines.findIndex((_, at) => fitting(at));
  const data = lines.findIndex((_, at) => fitting(at) && cellsAt(at, separator).some(isNumber));
  if (data === first) return layoutAt(first, separator, false);
  const above = data - (isUnits(cellsAt(data - 1, separator)) ? 2 : 1);
  return layoutAt(Math.max(first, above), separator, true);
}

const isNumber = (cell: string): boolean => !Number.isNaN(looseNumber(cell));

const UNIT = /^(deg|°|[([].*[)\]]$|(m|km|utc|units?|-)$)/i;

/** Whether a row holds the units of the columns, and no values. */
export function isUnits(row: readonly string[]): boolean {
  const isValue = (cell: string): boolean => /^\W*\d|\d,|^\[]$/.test(cell);
  return row.some((cell) => UNIT.test(cell.trim())) && !row.some(isValue);
}
