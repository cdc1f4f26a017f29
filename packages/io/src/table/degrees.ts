// Longitudes and latitudes as receivers and loggers write them.
import { columnsWhere, wordsOf } from "./names.js";
import { type Axis, looseNumber, numberReader } from "./numbers.js";
import { cellError, isMissing, type Row, sampleOf, type Table } from "./table.js";

const SIDES = {
  lon: {
    name: /^(ew|we|eastwest)$/,
    word: /^(lon|lng|long|longitude)$/,
    any: /^(e|w|east|west)$/i,
  },
  lat: { name: /^(ns|sn|northsouth)$/, word: /^(lat|latitude)$/, any: /^(n|s|north|south)$/i },
};
const SIDE_WORD = /^(hem|hemi|hemisphere|ref|dir|direction|indicator|side|ns|ew)$/;

/** Whether a name such as `GPSLatitudeRef` is that of a hemisphere, and not of degrees. */
export function namesSide(name: string): boolean {
  return wordsOf(name)
    .slice(1)
    .some((word) => SIDE_WORD.test(word));
}

/** The column that says on which side an axis lies: `N/S`, `lat_ref`, or a bare letter beside it. */
function sideColumn(table: Table, column: number, axis: Axis): number | undefined {
  const { name, word, any } = SIDES[axis];
  return columnsWhere(table.header, (heading, at) => {
    const words = wordsOf(heading);
    const isNamed =
      name.test(words.join("")) ||
      (words.some((each) => SIDE_WORD.test(each)) && words.some((each) => word.test(each))) ||
      (at === column + 1 && /^(\d*|hem\w*)$/.test(words.join("")));
    const cells = isNamed ? sampleOf(table, at) : [];
    return cells.length > 0 && cells.every((cell) => any.test(`${cell}`.trim()));
  })[0];
}

/** Reads degrees, which may be scaled, as `latitudeE7` is, or have their sign in another column. */
export function degreeReader(
  table: Table,
  column: number,
  axis: Axis,
): { readonly read: (row: Row) => number; readonly sides: readonly number[] } {
  const readNumber = numberReader(table, column, axis);
  const power = /^e([567])$/.exec(wordsOf(table.header[column]).at(-1) ?? "")?.[1];
  const isScaled = power && sampleOf(table, column).map(looseNumber).every(Number.isInteger);
  const divisor = Number(`1e${power}`);
  const readSize = isScaled ? (row: Row): number => readNumber(row) / divisor : readNumber;
  const side = sideColumn(table, column, axis);
  if (side === undefined) return { read: readSize, sides: [] };

  function read(row: Row): number {
    const size = readSize(row);
    const cell = row[side as number];
    if (Number.isNaN(size) || size < 0) return size;
    if (isMissing(cell)) return NaN;
    const text = `${cell}`.trim();
    if (!SIDES[axis].any.test(text))
      throw cellError(table, side as number, cell, "which is not a hemisphere");
    return /^[sw]/i.test(text) ? -size : size;
  }
  return { read, sides: [side] };
}
