import { InputError, type Space } from "@trajkit/geometry";
import { FEATURE_ID } from "../formats/features.js";
import { drop, emptyLog, type Log } from "../log.js";
import { readOnlyDataset } from "../open/datasets.js";
import { entryOfInput } from "../open/inputs.js";
import { quote } from "../quote.js";
import type { Entry, Input } from "../source.js";
import { geometryColumn } from "../table/geometry.js";
import {
  columnsNamed,
  columnsWhere,
  describeHeader,
  givenColumn,
  keyOf,
  NAMES,
  wordsOf,
} from "../table/names.js";
import { looseNumber, numberReader } from "../table/numbers.js";
import { cellError, firstCell, type Row, sampleOf, type Table } from "../table/table.js";
import { rejectingRows } from "./bad-rows.js";
import { emptyError } from "./empty.js";
import { fitsGlobe } from "./frame.js";
import { idText } from "./ids.js";
import { NumberList } from "./number-list.js";
import {
  type CoordinateSummary,
  checkReadOptions,
  POINT_READ_OPTIONS,
  type PointReadOptions,
} from "./options.js";
import { checkSize } from "./part.js";
import { NO_POSITION } from "./position-check.js";
import { noPositionsError, type PositionReader, positionReader } from "./positions.js";
import { pointRequest } from "./requests.js";

const NO_WEIGHT = "rows without a weight";

/** Points in the order of their rows. */
export interface PointReading extends Log, CoordinateSummary {
  readonly space: Space;
  readonly dimensions: number;
  /** `dimensions` numbers for each point. */
  readonly coordinates: Float64Array;
  /** A name for each dimension: that of its column, or an axis of a column of geometry. */
  readonly columns: readonly string[];
  /** The number of rows in the input, dropped ones included. Blank lines are not rows. */
  readonly rowCount: number;
  /** The row of each point, from 0. A row that is not listed was dropped. */
  readonly rows: Uint32Array;
  /** An id for each row of the input, if it has an id column. */
  readonly ids?: readonly string[];
  /** The weight of each point, if `weight` names a column. */
  readonly weights?: Float64Array;
}

/**
 * Reads a table, a layer of points, or GPX waypoints. Its coordinates are longitude and latitude, or `x`, `y`
 * and any `z`, or else all columns of numbers other than labels and ids.
 */
export async function readPoints(
  input: Input,
  options: PointReadOptions = {},
): Promise<PointReading> {
  return readPointEntry(entryOfInput(input), options);
}

export async function readPointEntry(
  entry: Entry,
  options: PointReadOptions,
): Promise<PointReading> {
  checkReadOptions(options, POINT_READ_OPTIONS);
  const log = emptyLog();
  const points = await readOnlyDataset(entry, pointRequest(options), log, ({ source, table }) => {
    if (!table?.sample.length) throw emptyError(source.name, "points", log);
    return readPointTable(rejectingRows(table, options, log), options, log);
  });
  return { ...points, ...log };
}

async function readPointTable(
  table: Table<string>,
  options: PointReadOptions,
  log: Log,
): Promise<Omit<PointReading, keyof Log>> {
  const [id] =
    options.id === undefined
      ? columnsNamed(table.header, ["id", keyOf(FEATURE_ID)])
      : [givenColumn(table, options.id, "id")];
  const weight =
    options.weight === undefined ? undefined : givenColumn(table, options.weight, "weight");
  const others = [id, weight].filter((column) => column !== undefined);
  const reader = await coordinateReader(table, options, others, log);
  const readWeight = weight === undefined ? undefined : weightReader(table, weight);
  const { position, frame } = reader;
  const [coordinates, rows, weights] = [new NumberList(), new NumberList(), new NumberList()];
  const ids: string[] = [];
  let rowCount = 0;
  function finishRow(fault: string | undefined, row: Row): void {
    const ownWeight = fault ? undefined : readWeight?.(row);
    if (fault || Number.isNaN(ownWeight)) drop(log, fault ?? NO_WEIGHT);
    else {
      if (ownWeight !== undefined) weights.push(ownWeight);
      for (let axis = 0; axis < position.length; axis++) coordinates.push(position[axis]);
      rows.push(rowCount);
    }
    if (id !== undefined) ids.push(idText(row[id]));
    checkSize(table.name, ++rowCount, 0);
  }
  await table.scan(
    [...reader.columns, ...others],
    (row) => finishRow(reader.read(row), row),
    (reason) => finishRow(reason, []),
  );
  reader.check?.finish();
  if (rows.length === 0) throw emptyError(table.name, "points", log);
  const values = coordinates.toArray();
  return {
    space: frame.space,
    degrees: frame.degrees && (frame.space === "sphere" || fitsGlobe(values)),
    ...(frame.from && { crs: frame.from.name }),
    dimensions: position.length,
    coordinates: values,
    columns: reader.names,
    rowCount,
    rows: rows.into(new Uint32Array(rows.length)),
    ...(id !== undefined && { ids }),
    ...(readWeight && { weights: weights.toArray() }),
  };
}

/** Reads a weight, or NaN from an empty cell. */
function weightReader(table: Table, column: number): (row: Row) => number {
  const read = numberReader(table, column);
  return (row) => {
    const weight = read(row);
    if (weight < 0) throw cellError(table, column, row[column], "but a weight cannot be negative");
    return weight;
  };
}

interface CoordinateReader extends Pick<PositionReader, "frame" | "columns" | "read"> {
  readonly names: readonly string[];
  readonly position: Float64Array;
  readonly check?: PositionReader["check"];
}

function fromPositions(reader: PositionReader): CoordinateReader {
  const { roles, frame, check } = reader;
  // A geometry, and a column that is converted, has no name for the numbers that it gives.
  const axes = frame.degrees ? ["lon", "lat"] : ["x", "y"];
  const names = "point" in roles || frame.from ? axes : Object.values(roles);
  return { ...reader, names, position: check.position };
}

async function coordinateReader(
  table: Table,
  options: PointReadOptions,
  others: readonly number[],
  log: Log,
): Promise<CoordinateReader> {
  let columns = options.columns?.map((name) => givenColumn(table, name, "columns"));
  if (!columns) {
    const pair = await positionReader(table, options, log);
    const isBare = pair?.columns.map((column) => keyOf(table.header[column])).join() === "x,y";
    const third =
      isBare && pair?.frame.space === "plane" && options.lon === undefined
        ? columnsNamed(table.header, ["z"]).filter((column) => !others.includes(column))
        : [];
    if (pair && third.length === 0) return fromPositions(pair);
    if (!pair && (options.lon ?? options.lat) !== undefined) throw noPositionsError(table);
    if (!pair) refuseNonPoints(table);
    columns = pair
      ? [...pair.columns, third[0]]
      : numberColumns(table).filter((column) => !others.includes(column));
  }
  if (columns.length < (options.columns ? 1 : 2)) {
    throw new InputError(
      "missing-data",
      `${table.name} has fewer than two columns of coordinates. ${describeHeader(table)} Name them with \`lon\` and \`lat\`.`,
    );
  }
  const inDegrees =
    columns.length === 2 &&
    columnsNamed(table.header, NAMES.lon).includes(columns[0]) &&
    columnsNamed(table.header, NAMES.lat).includes(columns[1]);
  if (options.space === "sphere" || inDegrees || (options.crs !== undefined && !options.space)) {
    const [lon, lat] = columns.map((column) => column + 1);
    const pair =
      columns.length === 2 && (await positionReader(table, { ...options, lon, lat }, log));
    if (pair) return fromPositions(pair);
    throw new InputError(
      "invalid-option",
      `${table.name}: the sphere takes two columns, not ${columns.length}. Name them with \`lon\` and \`lat\`.`,
    );
  }
  const readers = columns.map((column) => numberReader(table, column));
  const position = new Float64Array(columns.length);
  return {
    columns,
    position,
    frame: { space: "plane", degrees: false },
    names: columns.map((column) => table.header[column]),
    read(row) {
      for (let axis = 0; axis < readers.length; axis++) position[axis] = readers[axis](row);
      return position.some(Number.isNaN) ? NO_POSITION : undefined;
    },
  };
}

const TWO_DEGREES = /^\s*[([]?-?\d{1,3}\.\d+[,; ]{1,3}-?\d{1,3}\.\d+[)\]]?\s*$/;

/** Other columns of numbers must not stand in for a place that is there in part or as a shape. */
function refuseNonPoints(table: Table): void {
  if (geometryColumn(table, "line") !== undefined)
    throw new InputError("missing-data", `${table.name} holds lines, not points.`);
  const [both] = columnsWhere(table.header, (_, column) =>
    TWO_DEGREES.test(`${firstCell(table, column)}`),
  );
  if (both !== undefined) {
    throw new InputError(
      "ambiguous-data",
      `${table.name}: column ${quote(table.header[both])} holds two coordinates in an unknown order. Split it into lon and lat, or name other columns with \`columns\`.`,
    );
  }
  const hasHalf = columnsNamed(table.header, ["lon", "longitude", "lat", "latitude"]).length > 0;
  if (hasHalf || geometryColumn(table, "other") !== undefined) throw noPositionsError(table);
}

function numberColumns(table: Table): number[] {
  return columnsWhere(table.header, (name, column) => {
    const words = wordsOf(name);
    if (
      words.length === 0 ||
      (table.declared?.[column]?.type ?? table.declared?.[column]?.role) ||
      NAMES.label.includes(words.join("")) ||
      /^(id|label)$/.test(words.at(-1) ?? "")
    )
      return false;
    const cells = sampleOf(table, column);
    return 2 * cells.filter((cell) => Number.isFinite(looseNumber(cell))).length > cells.length;
  });
}
