// Features and records as a table, with a column for each property of the first ones.
import type { CrsDefinition } from "../crs.js";
import type { Json } from "../json.js";
import { peek, reaches } from "../peek.js";
import {
  type Declaration,
  MAX_COLUMNS,
  type Row,
  RowError,
  SAMPLE_ROWS,
  type Table,
  tableOfBatches,
  tooWideError,
} from "../table/table.js";
import { isMoving, trajectoryOf } from "./moving-features.js";

/** The columns that a feature's own members go into, beside its properties. */
const GEOMETRY = "geometry";
export const FEATURE_ID = "feature id";

interface About {
  readonly name: string;
  /** By default, the kind of JSON that the items are. */
  readonly format?: string;
  /** What a message calls an item. */
  readonly unit?: string;
  readonly crs?: CrsDefinition | null;
  /** What the format says about properties, by their names. */
  readonly declared?: ReadonlyMap<string, Declaration>;
}

/** For records whose `time` is in seconds since 1970. */
export const TIMED: About["declared"] = new Map([["time", { type: "timestamp" }]]);

export async function tableOfFeatures(
  { name, format, unit, crs, declared }: About,
  batches: AsyncIterator<unknown[]> | Iterator<unknown[]>,
): Promise<Table> {
  const { first, all } = await peek(batches, reaches(SAMPLE_ROWS));
  const start = first.flatMap((items) => items.slice(0, SAMPLE_ROWS)).slice(0, SAMPLE_ROWS);
  const sample = start.filter((item) => !(item instanceof RowError));
  if (sample.length === 0 && start.length > 0) throw start[0];
  const features = sample.map(featureOf);
  const header = headerOf(name, features);
  function* rowsOf(
    items: readonly unknown[],
    columns: readonly number[],
  ): Generator<Row | RowError> {
    const row: unknown[] = header.map(() => undefined);
    for (const item of items) {
      const feature = featureOf(item);
      for (const column of columns) row[column] = cellOf(feature, header[column]);
      yield item instanceof RowError ? item : row;
    }
  }
  const isGeoJson =
    typeof (sample[0] as Json | undefined)?.type === "string" && header[0] === GEOMETRY;
  const about = {
    name,
    format: format ?? (isMoving(sample[0]) ? "MF-JSON" : isGeoJson ? "GeoJSON" : "JSON"),
    header,
    sample: features.map((feature) => header.map((key) => cellOf(feature, key))),
    declared: header.map((key) =>
      key === GEOMETRY && (isGeoJson || crs)
        ? ({ role: "geometry", crs } as const)
        : declared?.get(key),
    ),
  };
  return tableOfBatches(about, unit ?? (isGeoJson ? "feature" : "item"), async function* (columns) {
    for await (const items of all) yield rowsOf(items, columns);
  });
}

function headerOf(name: string, features: readonly Json[]): string[] {
  const keys = new Set([GEOMETRY]);
  for (const { properties } of features) {
    if (typeof properties === "object") for (const key in properties) keys.add(key);
    if (keys.size > MAX_COLUMNS) throw tooWideError(name);
  }
  return [...keys.add(FEATURE_ID)].filter((key) =>
    features.some((feature) => cellOf(feature, key) !== undefined),
  );
}

/** An item as a feature. A record is all properties. */
function featureOf(item: unknown): Json {
  const value = (item ?? {}) as Json;
  if (isMoving(value)) return trajectoryOf(value);
  if (value.type === "Feature" || ("properties" in Object(value) && GEOMETRY in value))
    return value;
  const isGeometry =
    typeof value.type === "string" && ("coordinates" in value || "geometries" in value);
  return isGeometry || Array.isArray(item) || typeof item !== "object"
    ? { geometry: item }
    : { properties: value, geometry: value.geometry };
}

function cellOf({ id, geometry, properties }: Json, key: string): unknown {
  if (key === GEOMETRY) return geometry;
  if (key === FEATURE_ID) return id;
  return properties && Object.hasOwn(properties, key) ? (properties as Json)[key] : undefined;
}
