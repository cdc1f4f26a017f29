// Keeps further columns of the input, and hands them to the finished set. A record is a row whose
// attributes were kept. They are numbered from 1 through all files, so that 0 stands for none.
import { type Column, InputError, type TrajectorySet } from "@trajkit/geometry";
import { FEATURE_ID } from "../formats/features.js";
import { quote } from "../quote.js";
import { kindOf } from "../table/geometry.js";
import { columnsMeant, describeHeader, givenColumn } from "../table/names.js";
import { firstCell, type Row, type Table } from "../table/table.js";
import { uniqueNames } from "../unique.js";
import { AttributeColumn } from "./attribute-column.js";
import { NumberList } from "./number-list.js";
import type { ColumnName, Recorder } from "./options.js";

/** A column that changes at more than this share of the rows is a measurement, as a speed is. */
const MAX_CHANGES_PER_ROW = 0.1;
/** Fewer changes cost little to keep, and may be those of a few unusual tracks. */
const MIN_CHANGES = 20_000;

export class Attributes implements Recorder {
  /** Null for a measurement that was left out. */
  private readonly columns = new Map<string, AttributeColumn | null>();
  /** The columns of the current table, and the names of those that may be left out. */
  private current: AttributeColumn[] = [];
  private readonly optional = new Map<AttributeColumn, string>();
  /** The track of each record, numbered through all files. */
  private readonly tracks = new NumberList(Int32Array);
  private firstTrack = 1;
  private trackCount = 1;
  private readonly found = new Set<ColumnName>();
  private lastHeader = "";

  constructor(
    private readonly wanted: true | readonly ColumnName[],
    private readonly measurements?: readonly ColumnName[],
  ) {
    this.tracks.push(0);
  }

  open(table: Table, used: readonly number[]): number[] {
    this.lastHeader = ` ${describeHeader(table)}`;
    this.firstTrack = this.trackCount;
    const needed = this.measurements?.flatMap((name) => columnsMeant(table.header, name));
    this.current = [...new Map(this.select(table, used))].flatMap(([name, index]) => {
      if (!this.columns.has(name)) this.columns.set(name, new AttributeColumn());
      const column = this.columns.get(name);
      if (!column) return [];
      if (this.wanted === true && needed && !needed.includes(index))
        this.optional.set(column, name);
      column.open(table, index);
      return [column];
    });
    return this.current.map(({ index }) => index);
  }

  add(row: Row, track: number): number {
    const { current, tracks } = this;
    const record = tracks.length;
    tracks.push(this.firstTrack + track);
    this.trackCount = Math.max(this.trackCount, this.firstTrack + track + 1);
    for (const column of current) {
      const cell = row[column.index] ?? null;
      const last = column.lastCells[track];
      if (cell === last || (Number.isNaN(cell) && Number.isNaN(last))) continue;
      column.add(record, track, cell);
      if (column.changes > Math.max(MIN_CHANGES, MAX_CHANGES_PER_ROW * record)) this.omit(column);
    }
    return record;
  }

  private omit(column: AttributeColumn): void {
    const name = this.optional.get(column);
    if (name === undefined) return;
    this.optional.delete(column);
    this.columns.set(name, null);
    this.current = this.current.filter((other) => other !== column);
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
    const isAttribute = (column: number): boolean =>
      !used.includes(column) &&
      !["", FEATURE_ID].includes(header[column]) &&
      !kindOf(firstCell(table, column));
    return uniqueNames(header).flatMap((name, column) =>
      isAttribute(column) ? [[name, column]] : [],
    );
  }

  /** The columns of a set, given each point's record. `ids` name those that turned out to be ids. */
  columnsOf(
    offsets: Uint32Array,
    ids: readonly string[],
    records: Uint32Array = new Uint32Array(),
  ): Pick<TrajectorySet, "tripColumns" | "pointColumns"> {
    const { wanted, columns } = this;
    if (wanted === true) for (const name of ids) columns.delete(name);
    const absent = wanted === true ? undefined : wanted.find((name) => !this.found.has(name));
    if (absent !== undefined) {
      const fault = `The input has no column ${quote(absent)}.`;
      throw new InputError("missing-data", fault + this.lastHeader);
    }
    const tracks = this.tracks.into(new Int32Array(this.tracks.length));
    const firstRecords = offsets.slice(0, -1).map((point) => records[point] ?? 0);
    const hasSameTracks = isConstant(offsets, records, (record) => tracks[record]);
    const [perTrip, perPoint]: [string, Column][][] = [[], []];
    for (const [name, column] of columns) {
      if (!column) continue;
      const valueAt = column.expand(tracks, this.trackCount);
      const isPerTrip =
        (hasSameTracks && column.changes === 0) || isConstant(offsets, records, valueAt);
      const chosen = isPerTrip ? firstRecords : records;
      const values = new Float64Array(chosen.length);
      for (let at = 0; at < values.length; at++) values[at] = valueAt(chosen[at]);
      (isPerTrip ? perTrip : perPoint).push([name, column.decode(values)]);
    }
    return { tripColumns: Object.fromEntries(perTrip), pointColumns: Object.fromEntries(perPoint) };
  }
}

/** Whether the records of every track have one value. */
function isConstant(
  offsets: Uint32Array,
  records: Uint32Array,
  valueAt: (record: number) => number,
): boolean {
  for (let track = 0; offsets[track] < records.length; track++) {
    const first = valueAt(records[offsets[track]]);
    for (let point = offsets[track] + 1; point < offsets[track + 1]; point++)
      if (!Object.is(valueAt(records[point]), first)) return false;
  }
  return true;
}
