// What a Parquet file declares about its columns: their logical types, and the metadata of
// GeoParquet, Arrow and pandas.
import { type FileMetaData, parquetSchema, type SchemaElement } from "hyparquet";
import type { CrsDefinition } from "../crs.js";
import { DAY, isoTime } from "../table/dates.js";
import type { Declaration } from "../table/table.js";
import { GEOMETRY_TYPES, wkbType } from "../table/wkb.js";
import { durationUnits } from "./arrow-schema.js";

interface ParquetColumn extends Declaration {
  /** Turns a value from the library into a cell. It is not called for null. */
  readonly convert?: (value: never) => unknown;
}

interface GeoMetadata {
  readonly primary_column?: string;
  readonly columns?: Record<string, { encoding?: string; crs?: CrsDefinition | null }>;
}

const UNITS_PER_SECOND: Readonly<Record<string, number>> = { MILLIS: 1e3, MICROS: 1e6, NANOS: 1e9 };
/** A float holds this many decimal digits exactly. */
const FLOAT_DIGITS = 15;

/**
 * Describes the top-level columns, and tells the library to leave alone the types that it would
 * round or refuse.
 */
export function describeColumns(metadata: FileMetaData): {
  header: string[];
  declared: ParquetColumn[];
} {
  const elements = parquetSchema(metadata).children.map((field) => field.element);
  const entry = (key: string): string | undefined =>
    metadata.key_value_metadata?.find((each) => each.key === key)?.value;
  const geo: GeoMetadata = JSON.parse(entry("geo") ?? "{}");
  const indexes: unknown[] = JSON.parse(entry("pandas") ?? "{}").index_columns ?? [];
  const arrow = entry("ARROW:schema");
  // Writers before 2019 used another prefix, and had no durations.
  const durations = arrow?.startsWith("/////") ? durationUnits(arrow) : [];

  const declared = elements.map((element, column): ParquetColumn => {
    const { name, logical_type: logical } = element;
    const geometry = geo.columns?.[name];
    if (geometry) {
      const type = GEOMETRY_TYPES.find((each) => each.toLowerCase() === geometry.encoding);
      return {
        role: name === geo.primary_column ? "geometry" : undefined,
        crs: geometry.crs,
        convert: type ? (value) => ({ type, coordinates: geoArrowPositions(value) }) : undefined,
      };
    }
    if (logical?.type === "GEOMETRY" || logical?.type === "GEOGRAPHY") {
      const text = logical.crs?.replace(/^projjson:(.*)/, (whole, key) => entry(key) ?? whole);
      return { crs: text?.startsWith("{") ? JSON.parse(text) : text || undefined };
    }
    const typed = describeType(element);
    const perSecond = durations[column];
    if (perSecond) return { convert: (count) => Number(count) / perSecond };
    // An index of numbers only counts rows.
    const isLabel = indexes.includes(name) && element.type === "BYTE_ARRAY";
    return isLabel ? { ...typed, role: "index" } : typed;
  });
  return { header: elements.map(({ name }) => name), declared };
}

function describeType(element: SchemaElement): ParquetColumn {
  const { type, converted_type: converted, logical_type: logical } = element;
  const [kind, unit] = logical
    ? [logical.type, (logical as { unit?: string }).unit]
    : (converted?.split("_") ?? []);
  if (kind === "TIMESTAMP" || type === "INT96") return { type: "timestamp" };
  if (kind === "DATE") {
    element.converted_type = kind;
    return { type: "date" };
  }
  if (kind === "TIME") {
    const perSecond = UNITS_PER_SECOND[unit as string];
    const clockOf = (count: number): string =>
      isoTime(Math.floor(count / perSecond)).slice(11, 20) +
      `${perSecond + (count % perSecond)}`.slice(1);
    return { type: "time", convert: (count) => clockOf(Number(count)) };
  }
  if (kind === "DECIMAL") {
    const { precision = 0, scale = 0 } = logical?.type === kind ? logical : element;
    if (converted && precision <= FLOAT_DIGITS) return {};
    element.converted_type = undefined;
    return { convert: (value) => decimalText(value, scale) };
  }
  if (kind === "INTERVAL" || kind === "BSON") {
    element.converted_type = undefined;
    return { convert: (bytes) => (kind === "BSON" ? null : intervalSeconds(bytes)) };
  }
  if (kind !== undefined && kind !== "ENUM") return {};
  // Old writers do not mark their text, and others do not mark their WKB.
  const decoder = new TextDecoder();
  const asText = (bytes: Uint8Array): unknown => (wkbType(bytes) ? bytes : decoder.decode(bytes));
  return { convert: type === "BYTE_ARRAY" ? asText : undefined };
}

/** An interval is months, days and milliseconds. Months have no length in seconds. */
function intervalSeconds({ buffer, byteOffset }: Uint8Array): number {
  const view = new DataView(buffer, byteOffset);
  const [months, days, milliseconds] = [0, 4, 8].map((at) => view.getUint32(at, true));
  return months > 0 ? NaN : days * DAY + milliseconds / 1000;
}

/** All the digits of a decimal, which may be an id. Its bytes are big-endian two's complement. */
function decimalText(value: number | bigint | Uint8Array, scale: number): string {
  const unscaled =
    value instanceof Uint8Array
      ? BigInt.asIntN(
          8 * value.length,
          value.reduce((sum, byte) => 256n * sum + BigInt(byte), 0n),
        )
      : BigInt(value);
  const digits = `${unscaled < 0 ? -unscaled : unscaled}`.padStart(scale + 1, "0");
  const point = digits.length - scale;
  const fraction = `.${digits.slice(point)}`.replace(/\.?0*$/, "");
  return `${unscaled < 0 ? "-" : ""}${digits.slice(0, point)}${fraction}`;
}

/** GeoArrow nests lists as GeoJSON does, with a struct for each position. */
function geoArrowPositions(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(geoArrowPositions);
  if (typeof value !== "object" || value === null) return value;
  const { x, y, m } = value as Record<string, number | undefined>;
  return m === undefined ? [x ?? NaN, y ?? NaN] : [x, y, m];
}
