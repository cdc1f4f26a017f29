// Keeps further columns of the input, a value for each row, and hands them to the finished set.
import { type Column, InputError, type TrajectorySet } from "@trajkit/geometry";
import { FEATURE_ID } from "../formats/json.js";
import { quote } from "../quote.js";
import { isoTime } from "../table/dates.js";
import { kindOf } from "../table/geometry.js";
import { columnsMeant, describeHeader, givenColumn } from "../table/names.js";
import { decimalMark, plainDecimal } from "../table/numbers.js";
import { firstCell, isMissing, type Row, sampleOf, type Table } from "../table/table.js";
import { uniqueNames } from "../unique.js";
import { idColumns, idText } from "./ids.js";
import type { ColumnName } from "./options.js";

/** As a number, 007 would lose its zeros, and a long id its last digits. */
const CODE = /^(0\d|-?\d{16,}$)/;
/** Without the sign, 4e12 may be hexadecimal. */
const SCIENTIFIC = /^-?\d(\.\d+)?e[+-]\d+$/i;
const MAX_SHARED_TEXTS = 1_000_000;

/** A cell as a number; NaN if it is empty, and undefined if it is text. */
function numberOf(cell: unknown, mark?: number): number | undefined {
  if (typeof cell === "number") return cell;
  const text = typeof cell === "object" ? idText(cell) : `${cell}`.trim();
  const value = plainDecimal(text, mark);
  if (!Number.isNaN(value)) return CODE.test(text) ? undefined : value;
  return isMissing(text) ? NaN : SCIENTIFIC.test(text) ? Number(text) : undefined;
}

/** Numbers until a cell is text, and texts from then on. */
class Values {
  list: (number | string)[] = [];
  isText = false;
  /** Equal texts share one string. */
  private readonly texts = new Map<unknown, string>();

  add(row: number, cell: unknown, mark?: number): void {
    if (this.list.length > row) return;
    const number = this.isText ? undefined : numberOf(cell, mark);
    if (number === undefined) this.makeText();
    this.padTo(row);
    this.list.push(number ?? this.texts.get(cell) ?? this.addText(cell));
  }

  makeText(): void {
    if (!this.isText) this.list = this.list.map(idText);
    this.isText = true;
  }

  padTo(length: number): void {
    while (this.list.length < length) this.list.push(this.isText ? "" : NaN);
  }

  at(rows: Uint32Array): Column {
    const { list } = this;
    if (this.isText) return Array.from(rows, (row) => list[row] as string);
    return new Float64Array(rows.length).map((_, at) => list[rows[at]] as number);
  }

  private addText(cell: unknown): string {
    const text = idText(cell);
    if (this.texts.size < MAX_SHARED_TEXTS) this.texts.set(text, text);
    return text;
  }
}

export class Attributes {
  /** The rows so far, through all files, dropped ones included. */
  rowCount = 0;
  private readonly columns = new Map<string, Values>();
  private readonly found = new Set<ColumnName>();
  private lastHeader = "";

  constructor(private readonly wanted: true | readonly ColumnName[]) {}

  /** The same table, whose scan also keeps the attributes. */
  record(table: Table): Table {
    this.lastHeader = ` ${describeHeader(table)}`;
    const scan: Table["scan"] = (used, visit, skip) => {
      const kept = this.select(table, used).map(([name, column]) => {
        const values = this.columns.get(name) ?? new Values();
        this.columns.set(name, values);
        const mark = decimalMark(table, column);
        if (sampleOf(table, column).some((cell) => numberOf(cell, mark) === undefined))
          values.makeText();
        return { column, values, mark, isTime: table.declared?.[column]?.type === "timestamp" };
      });
      const keep = (row: Row): void => {
        for (const { column, values, mark, isTime } of kept) {
          const cell = row[column];
          values.add(this.rowCount, isTime && cell !== null ? isoTime(cell as number) : cell, mark);
        }
        this.rowCount++;
        visit(row);
      };
      return table.scan([...used, ...kept.map(({ column }) => column)], keep, (reason) => {
        this.rowCount++;
        skip(reason);
      });
    };
    return { ...table, scan };
  }

  private select(table: Table, used: readonly number[]): [name: string, column: number][] {
    const { header } = table;
    if (this.wanted !== true) {
      return this.wanted
        .filter((name) => columnsMeant(header, name).length > 0)
        .map((name) => {
          this.found.add(name);
          const column = givenColumn(table, name, "attributes");
          return [/^\d+$/.test(`${name}`) ? header[column] : `${name}`, column];
        });
    }
    // Which of several columns is the id is known only at the end.
    const ids = Object.values(idColumns(table)).flat();
    return uniqueNames(header)
      .map((name, column): [string, number] => [name, column])
      .filter(([, column]) => ids.includes(column) || !used.includes(column))
      .filter(
        ([, column]) =>
          !["", FEATURE_ID].includes(header[column]) && !kindOf(firstCell(table, column)),
      );
  }

  /** A set that has `rows`, with its attributes. `ids` name the columns that turned out to be ids. */
  attach(set: TrajectorySet, ids: readonly string[]): TrajectorySet {
    const { wanted, columns } = this;
    if (wanted === true) for (const name of ids) columns.delete(name);
    const absent = wanted === true ? undefined : wanted.find((name) => !this.found.has(name));
    if (absent !== undefined)
      throw new InputError(
        "missing-data",
        `The input has no column ${quote(absent)}.${this.lastHeader}`,
      );
    const { offsets, rows = new Uint32Array() } = set;
    const firstRows = offsets.slice(0, -1).map((point) => rows[point]);
    const [perTrip, perPoint]: [string, Column][][] = [[], []];
    for (const [name, values] of columns) {
      values.padTo(this.rowCount);
      const { list } = values;
      const isConstant = firstRows.every((first, track) =>
        rows
          .subarray(offsets[track], offsets[track + 1])
          .every((row) => Object.is(list[row], list[first])),
      );
      (isConstant ? perTrip : perPoint).push([name, values.at(isConstant ? firstRows : rows)]);
    }
    return {
      ...set,
      tripColumns: Object.fromEntries(perTrip),
      pointColumns: Object.fromEntries(perPoint),
    };
  }
}
