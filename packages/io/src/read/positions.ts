// Finds the columns that hold positions, and checks what they hold.
import type { Space } from "@trajkit/geometry";
import { checkChoice, formatCount, pointFault } from "@trajkit/geometry/internal";
import { InputError, quote } from "../errors.js";
import { type Log, note } from "../log.js";
import { degreeReader, liesFarFromZero, namesSide } from "../table/degrees.js";
import { geometryColumn, kindOf, readShape } from "../table/geometry.js";
import type { HeaderTest } from "../table/layout.js";
import {
  columnsMeant,
  columnsNamed,
  columnsWhere,
  describeHeader,
  givenColumn,
  keyOf,
  NAMES,
  wordsOf,
} from "../table/names.js";
import { looseNumber, numberReader } from "../table/numbers.js";
import { type Row, sampleOf, type Table } from "../table/table.js";
import type { PositionOptions } from "./options.js";

export const NO_POSITION = "rows without a position";
const OFF_THE_GLOBE = "positions off the globe";
const NMEA_REMEDY = "If 4807.5 stands for 48°07.5′, as in NMEA, convert the columns to degrees.";
const AT_ZERO = "rows with 0, 0 for a position";

const WORDS = { lon: /^(gps)?(lon|lng|long|longitude)$/, lat: /^(gps)?(lat|latitude)$/ };
// Rare junk is dropped. More than this share means that the columns are not what they seem.
const MOST_JUNK = 0.01;

/** The columns that could hold an axis: those with its best name, or else with its word. */
function axisColumns(header: readonly string[], axis: "lon" | "lat" | "x" | "y"): number[] {
  const named = columnsNamed(header, NAMES[axis]);
  if (named.length > 0)
    return named.filter((column) => keyOf(header[column]) === keyOf(header[named[0]]));
  if (axis === "x" || axis === "y") return [];
  const worded = columnsWhere(header, (name) =>
    wordsOf(name).some((word) => WORDS[axis].test(word)),
  );
  const degrees = worded.filter((column) => !namesSide(header[column]));
  return degrees.length > 0 ? degrees : worded;
}

function pairOf(
  header: readonly string[],
  space: Space,
  { lon, lat }: PositionOptions,
): number[][] | undefined {
  const across =
    lon === undefined
      ? axisColumns(header, space === "sphere" ? "lon" : "x")
      : columnsMeant(header, lon);
  const up =
    lat === undefined
      ? axisColumns(header, space === "sphere" ? "lat" : "y")
      : columnsMeant(header, lat);
  return across.length > 0 && up.length > 0 && across[0] !== up[0] ? [across, up] : undefined;
}

/** Knows a header by its coordinate columns, or by geometry in the row below it. */
export function positionHeader(options: PositionOptions): HeaderTest {
  const named = (given: unknown): string | undefined =>
    /^\d*$/.test(`${given ?? ""}`) ? undefined : `${given}`;
  const names = { lon: named(options.lon), lat: named(options.lat) };
  return (cells, next) => {
    const isWhole = (cell: string): boolean =>
      kindOf(cell) !== undefined && /([)\]}]|EMPTY)$/i.test(cell);
    if (cells.length === next.length && next.some(isWhole) && !cells.some(kindOf)) return true;
    return [names, {}].some(
      (given) => pairOf(cells, "sphere", given) ?? pairOf(cells, "plane", given),
    );
  };
}

/** The space of a table's geometry or named columns. */
export function spaceFor(table: Table, options: PositionOptions, usual: Space = "sphere"): Space {
  return checkChoice("space", options.space ?? (table.projected ? "plane" : usual), [
    "plane",
    "sphere",
  ]);
}

/** Reads the position of one row after another into `x` and `y`. */
export interface PositionReader {
  readonly space: Space;
  /** Whether the table's own names or format say that it holds degrees. */
  readonly inDegrees: boolean;
  readonly columns: readonly number[];
  /** Further columns that `read` needs, which hold the hemispheres. */
  readonly sides?: readonly number[];
  /** The columns' names by role. */
  readonly roles: Record<string, string>;
  readonly check: PositionCheck;
  readonly position: Float64Array;
  /** Fills `position`, or gives the reason to drop the row. */
  read(row: Row): string | undefined;
}

/** A reader for a pair of coordinate columns or a column of points, if the table has either. */
export function positionReader(
  table: Table,
  options: PositionOptions,
  log: Log,
): PositionReader | undefined {
  const isGiven = options.lon !== undefined || options.lat !== undefined;
  if (options.lon !== undefined) givenColumn(table, options.lon, "--lon");
  if (options.lat !== undefined) givenColumn(table, options.lat, "--lat");
  const degrees = pairOf(table.header, "sphere", options);
  const points =
    isGiven || (degrees && table.format !== "GeoJSON") ? undefined : geometryColumn(table, "point");
  if (points !== undefined) return pointReader(table, points, spaceFor(table, options));

  const pair = degrees ?? pairOf(table.header, "plane", options);
  if (!pair) return undefined;
  if (pair.some((columns) => columns.length > 1)) {
    throw new InputError(
      `${table.name} has several columns that could be its coordinates. Choose with --lon and --lat. ${describeHeader(table)}`,
    );
  }
  const columns = pair.flat();
  const space = spaceFor(table, options, degrees ? "sphere" : "plane");
  if (!degrees && !options.space && looksLikeDegrees(table, columns)) {
    note(
      log,
      "x and y are taken as planar. If they are longitude and latitude, give --space sphere.",
    );
  }
  const inDegrees = space === "sphere" || axisColumns(table.header, "lon").includes(columns[0]);
  const [across, up] = (["lon", "lat"] as const).map((axis, at) =>
    inDegrees
      ? degreeReader(table, columns[at], axis)
      : { read: numberReader(table, columns[at]), sides: [] },
  );
  const [readX, readY] = [across.read, up.read];
  const sides = [...across.sides, ...up.sides];
  if (sides.length > 0) {
    const names = sides.map((column) => quote(table.header[column])).join(" and ");
    note(log, `Took the hemispheres from ${names}.`);
  }
  const zeroIsNoFix = space === "sphere" && liesFarFromZero(table, columns);
  const [x, y] = columns.map((column) => table.header[column]);
  const check = new PositionCheck(
    table,
    space,
    `give --lon ${columnFlag(y)} --lat ${columnFlag(x)}`,
    sides.length > 0 ? NMEA_REMEDY : undefined,
  );
  const position = new Float64Array(2);
  return {
    ...{ space, inDegrees, columns, sides, check, position },
    roles: space === "sphere" ? { lon: x, lat: y } : { x, y },
    read(row) {
      position[0] = readX(row);
      position[1] = readY(row);
      if (zeroIsNoFix && position[0] === 0 && position[1] === 0) return AT_ZERO;
      return check.fault(position[0], position[1]);
    },
  };
}

const columnFlag = (name: string): string =>
  /^[\w:.-]+$/.test(name) ? name : JSON.stringify(name);

function pointReader(table: Table, column: number, space: Space): PositionReader {
  const check = new PositionCheck(table, space);
  const position = new Float64Array(2);
  return {
    ...{ space, check, position },
    inDegrees: !table.projected,
    columns: [column],
    roles: { point: table.header[column] },
    read(row) {
      const shape = readShape(table, column, row[column]);
      if (!shape || (shape.kind === "point" && shape.parts.length === 0)) return NO_POSITION;
      if (shape.kind !== "point" || shape.parts.length > 1 || shape.parts[0].length > 1)
        return "rows that are not single points";
      [position[0], position[1]] = shape.parts[0][0];
      return check.fault(position[0], position[1]);
    },
  };
}

/** Degrees of a town or a country: fine decimals, in a small part of the globe away from 0, 0. */
function looksLikeDegrees(table: Table, columns: readonly number[]): boolean {
  return columns.every((column, axis) => {
    const values = sampleOf(table, column).map(looseNumber);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const isFine = values.some((value) => /\.\d{4}/.test(`${value}`));
    return (
      isFine && least * most > 0 && most - least < 2 && Math.abs(most) <= (axis === 0 ? 180 : 90)
    );
  });
}

/** The error for a table without coordinates. */
export function noPositionsError(table: Table): InputError {
  if (geometryColumn(table, "other") !== undefined)
    return new InputError(`${table.name} holds areas or collections, not lines or points.`);
  const has = (axis: "lon" | "lat" | "x" | "y"): boolean =>
    axisColumns(table.header, axis).length > 0;
  const missing = has("lon")
    ? "lat column"
    : has("lat")
      ? "lon column"
      : has("x")
        ? "y column"
        : has("y")
          ? "x column"
          : "columns such as lon and lat, or x and y";
  return new InputError(
    `${table.name} has no ${missing}. ${describeHeader(table)} Name the coordinates with --lon and --lat.`,
  );
}

/** Tells junk, which is dropped, from swapped or projected coordinates, which are an error. */
export class PositionCheck {
  private count = 0;
  private offCount = 0;
  private first = "";
  private couldBeSwapped = true;
  private readonly mostX: number;
  private readonly mostY: number;

  constructor(
    private readonly input: Pick<Table, "place">,
    private readonly space: Space,
    private readonly howToSwap = "save them with the longitude first",
    private readonly otherRemedy = "If the coordinates are projected, give --space plane.",
  ) {
    // Longitudes may also run from 0 to 360.
    [this.mostX, this.mostY] = space === "sphere" ? [360, 90] : [1e50, 1e50];
  }

  /** The reason to drop a position, if any. */
  fault(x: number, y: number): string | undefined {
    this.count++;
    return Math.abs(x) <= this.mostX && Math.abs(y) <= this.mostY ? undefined : this.explain(x, y);
  }

  private explain(x: number, y: number): string | undefined {
    if (Number.isNaN(x) || Number.isNaN(y)) return NO_POSITION;
    if (this.space === "plane") {
      const fault = pointFault(x, y, "plane");
      if (fault) throw new InputError(`${this.input.place()}: the position ${fault}.`);
      return undefined;
    }
    // AIS sends these for "not available".
    if (x === 181 && y === 91) return NO_POSITION;
    // Scientific archives fill both cells with nines, as in -999.
    if (x === y && /^-?9{3,5}(\.9+)?$/.test(`${x}`)) return NO_POSITION;
    if (this.offCount++ === 0) this.first = `${this.input.place()}: longitude ${x}, latitude ${y}`;
    this.couldBeSwapped &&= Math.abs(x) <= 90 && Math.abs(y) <= 360;
    if (this.offCount >= 10_000 && 2 * this.offCount > this.count) this.finish();
    return OFF_THE_GLOBE;
  }

  /** Throws if too many positions were off the globe to be junk. */
  finish(): void {
    if (this.offCount <= MOST_JUNK * this.count) return;
    const others =
      this.offCount > 1 ? `, like ${formatCount(this.offCount - 1, "other position")}` : "";
    const remedy = this.couldBeSwapped
      ? `If longitude and latitude are swapped, ${this.howToSwap}. If they are projected, give --space plane.`
      : this.otherRemedy;
    throw new InputError(`${this.first} is off the globe${others}. ${remedy}`);
  }
}
