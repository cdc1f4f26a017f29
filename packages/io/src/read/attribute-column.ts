// The values of one attribute, stored only where they differ from the last row of the same track.
// A vessel's name then costs a comparison a row, and no memory.
import type { Column } from "@trajkit/geometry";
import { isoTime } from "../table/dates.js";
import { decimalMark, plainDecimal } from "../table/numbers.js";
import { isMissing, sampleOf, type Table } from "../table/table.js";
import { idText } from "./ids.js";
import { NumberList } from "./number-list.js";
import { detached, TextIndex } from "./text-index.js";

/** As a number, 007 would lose its zeros, and a long id its last digits. */
const CODE = /^(0\d|-?\d{16,}$)/;
/** Without the sign, 4e12 may be hexadecimal. */
const SCIENTIFIC = /^-?\d(\.\d+)?e[+-]\d+$/i;

/** A cell as a number; NaN if it is empty, and undefined if it is text. */
export function numberOf(cell: unknown, mark?: number): number | undefined {
  if (typeof cell === "number") return cell;
  const text = typeof cell === "object" ? idText(cell) : `${cell}`.trim();
  const value = plainDecimal(text, mark);
  if (!Number.isNaN(value)) return CODE.test(text) ? undefined : value;
  return isMissing(text) ? NaN : SCIENTIFIC.test(text) ? Number(text) : undefined;
}

export class AttributeColumn {
  /** How often a cell has differed from the last one of its track. */
  changes = 0;
  /** The column's place in the current table, and the last cell of each track there. */
  index = 0;
  lastCells: unknown[] = [];
  private readonly records = new NumberList(Int32Array);
  /** Numbers until a cell is text, and codes of `texts` from then on. NaN stands for no value. */
  private values = new NumberList();
  private texts?: TextIndex;
  private mark?: number;
  private isTimestamp = false;

  /** Goes on with a column of another table. */
  open(table: Table, index: number): void {
    this.index = index;
    this.lastCells = [];
    this.mark = decimalMark(table, index);
    this.isTimestamp = table.declared?.[index]?.type === "timestamp";
    if (sampleOf(table, index).some((cell) => numberOf(cell, this.mark) === undefined))
      this.useTexts();
  }

  /** Adds a cell that is its track's first, or differs from the last. */
  add(record: number, track: number, cell: unknown): void {
    if (this.lastCells[track] !== undefined) this.changes++;
    this.lastCells[track] = typeof cell === "string" ? detached(cell) : cell;
    const shown = this.isTimestamp && cell !== null ? isoTime(cell as number) : cell;
    const value = (this.texts ? undefined : numberOf(shown, this.mark)) ?? this.codeOf(shown);
    this.records.push(record);
    this.values.push(value);
  }

  /** The value of each record, given its track. It can be called once. */
  expand(tracks: Int32Array, trackCount: number): (record: number) => number {
    const [records, values] = [this.records.toArray(), this.values.toArray()];
    const latest = new Float64Array(trackCount).fill(NaN);
    if (this.changes === 0) {
      for (let at = 0; at < records.length; at++) latest[tracks[records[at]]] = values[at];
      return (record) => latest[tracks[record]];
    }
    const all = new Float64Array(tracks.length);
    for (let record = 0, at = 0; record < all.length; record++) {
      if (records[at] === record) latest[tracks[record]] = values[at++];
      all[record] = latest[tracks[record]];
    }
    return (record) => all[record];
  }

  /** Values from `expand` as the numbers or texts that they stand for. */
  decode(values: Float64Array): Column {
    const texts = this.texts?.texts;
    return texts ? Array.from(values, (code) => texts[code] ?? "") : values;
  }

  private useTexts(): TextIndex {
    if (this.texts) return this.texts;
    this.texts = new TextIndex();
    const numbers = this.values.toArray();
    this.values = new NumberList();
    for (const number of numbers) this.values.push(this.codeOf(number));
    return this.texts;
  }

  private codeOf(cell: unknown): number {
    const [texts, text] = [this.useTexts(), idText(cell)];
    if (text === "") return NaN;
    const code = texts.find(text);
    return code < 0 ? texts.add(text) : code;
  }
}
