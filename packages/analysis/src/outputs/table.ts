// Prepared trips as a table, and the files that give them back to the user.
import {
  type Column,
  InputError,
  pathLengths,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { pickOptions } from "@trajkit/geometry/internal";
import {
  type Field,
  fieldChunks,
  geoJsonChunks,
  geoParquetChunks,
  hasDates,
  type Rows,
  tripFeatures,
} from "@trajkit/io";
import type { Host } from "../host.js";
import { geometryFile, ROWS_FILE } from "../kinds.js";
import type { FileContent, RunOptions } from "../result.js";
import { type LoadDefaults, originOf, type TripInput } from "../trips/load.js";
import { READ_NAMES, type TripOptions } from "../trips/options.js";
import { type Loaded, type Origin, prepareTrips } from "../trips/prepare.js";
import { tripAttributes } from "./attributes.js";
import { attributeFields, endFields, stopFields, tripFields } from "./fields.js";
import type { OutputOptions } from "./options.js";
import { labelledRows, rowsOfFixes } from "./rows.js";

export interface TripTable {
  readonly loaded: Loaded;
  readonly lengths: Float64Array;
  readonly attributes: ReadonlyMap<string, Column>;
  /** The first and the last time, in ISO 8601, if the times are dates. */
  readonly period: readonly [string, string] | null;
  /** Reads the input's rows again, if `labelRows` asks for them. */
  readonly readRows?: () => Promise<Rows>;
}

/** A row of trips.csv or stops.csv. Times are `Date`s, and a missing value is null. */
export type TableRow = Readonly<Record<string, string | number | boolean | Date | null>>;

type Options = TripOptions & OutputOptions & RunOptions & { readonly by?: string };

/** Reads and prepares trips, with their attributes. */
export async function loadTable(
  host: Host,
  input: TripInput,
  options: Options,
  defaults: LoadDefaults,
): Promise<TripTable> {
  const { attributes: named, by } = options;
  const wanted =
    by !== undefined && named !== undefined && named !== true
      ? { attributes: [named || [], by].flat() }
      : {};
  const origin = await originOf(
    host,
    input,
    { ...options, ...wanted },
    { ...defaults, attributes: true },
  );
  const readRows = options.labelRows ? await rowReader(host, origin, defaults) : undefined;
  const loaded = prepareTrips(origin, defaults);
  const { trips } = loaded;
  const attributes = tripAttributes(trips, by && columnName(trips, by));
  return { loaded, lengths: pathLengths(trips), attributes, period: periodOf(trips), readRows };
}

/** It reads once now, so that input which cannot be read again is refused before the work. */
async function rowReader(
  host: Host,
  { inputs, options, reading }: Origin,
  { expected }: LoadDefaults,
): Promise<() => Promise<Rows>> {
  const read = (): Promise<Rows | undefined> =>
    host.readRows(inputs, { ...pickOptions(options, READ_NAMES), expected });
  if (inputs.length > 0 && (await read())) return read as () => Promise<Rows>;
  return async () => rowsOfFixes(reading.set);
}

/** The attribute that the user means, in any letter case. */
export function columnName({ tripColumns, pointColumns }: TrajectorySet, given: string): string {
  const names = Object.keys({ ...tripColumns, ...pointColumns });
  const name = names.includes(given)
    ? given
    : names.find((one) => one.toLowerCase() === given.toLowerCase());
  if (name !== undefined) return name;
  const listed =
    names.length > 0 ? `are ${names.map((one) => JSON.stringify(one)).join(", ")}` : "are none";
  throw new InputError(
    "missing-data",
    `The input has no attribute ${JSON.stringify(given)} for \`by\`. Its attributes ${listed}.`,
  );
}

function periodOf(trips: TrajectorySet): TripTable["period"] {
  const { times } = trips;
  if (!times || !hasDates(trips)) return null;
  const iso = (pick: (a: number, b: number) => number): string =>
    new Date(1000 * times.reduce((a, b) => pick(a, b))).toISOString();
  return [iso(Math.min), iso(Math.max)];
}

/** What an analysis adds to the table. */
export interface Findings {
  /** The name of the geometry file without its ending, and the paths to put in it. */
  readonly name: string;
  readonly paths: TrajectorySet;
  readonly labels?: Int32Array;
  /** Further fields of the geometry file. */
  readonly fields?: readonly Field[];
}

/** The columns of trips.csv, and those of the geometry file. */
export function fieldsOf(
  table: TripTable,
  { labels, fields = [] }: Findings,
): [table: Field[], geometry: Field[]] {
  const { trips } = table.loaded;
  const [id, ...facts] = tripFields(trips, table.lengths);
  const ends = endFields(trips);
  const cluster: Field[] = labels
    ? [{ name: "cluster", type: "integer", at: (trip) => labels[trip] }]
    : [];
  const own = [id, ...facts, ...ends, ...cluster, ...fields].map(({ name }) => name);
  const attributes = attributeFields(table.attributes, [...own, "times", "geometry"]);
  return [
    [id, ...facts, ...ends, ...cluster, ...attributes],
    [id, ...cluster, ...fields, ...facts, ...attributes],
  ];
}

/** The rows of some fields, as objects. */
export function rowsOf(fields: readonly Field[], count: number): TableRow[] {
  function cellOf({ type, at }: Field, row: number): TableRow[string] {
    const value = at(row);
    if (value === "" || Number.isNaN(value)) return null;
    return type === "time" ? new Date(Math.round(1000 * (value as number))) : value;
  }
  return Array.from({ length: count }, (_, row) =>
    Object.fromEntries(fields.map((field) => [field.name, cellOf(field, row)])),
  );
}

/** trips.csv, stops.csv, the geometry file and any rows.csv. */
export function tableFiles(
  table: TripTable,
  findings: Findings,
  { format, onProgress }: Options,
): Record<string, FileContent> {
  const { loaded, readRows } = table;
  const { paths, labels } = findings;
  const count = trajectoryCount(paths);
  const [columns, [id, ...properties]] = fieldsOf(table, findings);
  // The geometry takes most of the time, and each trip's id is asked for once.
  const watched: Field = {
    ...id,
    at(trip) {
      onProgress?.(trip + 1, count, "writing");
      return id.at(trip);
    },
  };
  const fields = [watched, ...properties];
  async function* rows(read: () => Promise<Rows>): AsyncGenerator<string> {
    yield* labelledRows(await read(), loaded.trips, labels);
  }
  return {
    "trips.csv": fieldChunks(columns, count),
    "stops.csv": fieldChunks(stopFields(loaded), loaded.stops.length),
    [geometryFile(findings.name, format)]:
      format === "geoparquet"
        ? geoParquetChunks(paths, fields)
        : geoJsonChunks(tripFeatures(paths, fields), { space: paths.space }),
    ...(readRows && { [ROWS_FILE]: rows(readRows) }),
  };
}
