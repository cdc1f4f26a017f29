// GeoJSON, JSON arrays of records or lines, and either of them written a value a line.
import { InputError } from "@trajkit/geometry";
import type { CrsDefinition } from "../crs.js";
import { declaredCrs, type Json, parseJson } from "../json.js";
import { peek, reaches } from "../peek.js";
import { collect } from "../source.js";
import {
  MAX_COLUMNS,
  type Row,
  SAMPLE_ROWS,
  type Table,
  tableOfBatches,
  tooWideError,
} from "../table/table.js";
import { lineEndsIn, type TextSource } from "../text.js";
import type { Format } from "./format.js";

/** The columns that a feature's own members go into, beside its properties. */
const GEOMETRY = "geometry";
export const FEATURE_ID = "feature id";

const MAX_MEGABYTES = 250;
const RECORD_SEPARATOR = "\x1e";

export const JSON_FORMAT: Format = {
  name: "JSON",
  extensions: ["geojson", "geojsonl", "geojsons", "json", "jsonl", "jsons", "ndjson"],
  // JSON below a comment is still told as such, so that the error is about the comment.
  start: new RegExp(String.raw`^\s*(?:[/\x60].*\n)?(${RECORD_SEPARATOR}|\{\s*["}]|\[\s*[[{\]])`),
  openTable,
};

/** A file's features, records or lines, with the other members of the object around them. */
interface JsonItems {
  readonly batches: AsyncIterableIterator<unknown[]>;
  readonly members: Json;
  readonly crs?: CrsDefinition;
}

export async function openJson(source: TextSource): Promise<JsonItems> {
  const { name } = source;
  let separator = separatorOf(source.head);
  if (separator) return { batches: sequenceOf(name, source.pieces, separator), members: {} };
  const remedy = "Save it with a feature a line (ogr2ogr -f GeoJSONSeq), which has no such limit.";
  const pieces = await collect(source, source.pieces, MAX_MEGABYTES, remedy);
  const text = pieces.join("");
  // A first value that is longer than the head hides a sequence until now.
  separator = separatorOf(text);
  if (separator) return { batches: sequenceOf(name, pieces, separator), members: {} };
  pieces.length = 0;

  const value = parseJson(text, name);
  const { features, ...members } = (Array.isArray(value) ? {} : value) as Json;
  if (members.type === "Topology")
    throw new InputError("unsupported-format", `${name} is TopoJSON. Convert it to GeoJSON.`);
  if (members.type === "FeatureCollection" && !Array.isArray(features))
    throw new InputError(
      "invalid-data",
      `${name} is a FeatureCollection without a list of features.`,
    );
  async function* batches(): AsyncGenerator<unknown[]> {
    yield Array.isArray(value) ? value : (wrappedRecords(value as Json) ?? itemsOf(value));
  }
  return {
    batches: batches(),
    members: Array.isArray(features) ? members : {},
    crs: declaredCrs(members),
  };
}

/** What stands between the values of a sequence. In one JSON value, a comma parts any two objects. */
function separatorOf(text: string): string | RegExp | undefined {
  if (text.trimStart().startsWith(RECORD_SEPARATOR)) return RECORD_SEPARATOR;
  if (/^\s*\{.*\}[ \t]*\n\s*\{/.test(text)) return "\n";
  // Indented values one after another, as jq prints them.
  return /^\s*\{\n\s/.test(text) && /\n\}\n+\{/.test(text) ? /\n(?=\{)/ : undefined;
}

/** The records of an object that holds nothing else, such as `{"locations": [...]}`. */
function wrappedRecords(value: Json): unknown[] | undefined {
  const [only, ...others] = Object.values(value);
  const isRecords = Array.isArray(only) && only[0]?.constructor === Object;
  return isRecords && others.length === 0 ? only : undefined;
}

function itemsOf(value: unknown): unknown[] {
  const features = (value as Json | null)?.features;
  if (Array.isArray(features)) return features;
  // An object from ids to lines.
  const entries = Object.entries(value ?? {});
  const isLine = ([, line]: [string, unknown]): boolean =>
    Array.isArray(line) && line.every(Array.isArray);
  return entries.length > 1 && entries.every(isLine)
    ? entries.map(([id, line]) => ({ id, line }))
    : [value];
}

async function* sequenceOf(
  name: string,
  pieces: Iterable<string> | AsyncIterable<string>,
  separator: string | RegExp,
): AsyncGenerator<unknown[]> {
  const linesPerSeparator = separator === RECORD_SEPARATOR ? 0 : 1;
  let pending = "";
  let line = 1;
  function parse(texts: readonly string[]): unknown[] {
    const items: unknown[] = [];
    for (const text of texts) {
      if (text.trim() !== "")
        for (const item of itemsOf(parseJson(text, name, line))) items.push(item);
      line += lineEndsIn(text) + linesPerSeparator;
    }
    return items;
  }
  for await (const piece of pieces) {
    pending += piece;
    if (pending.length > MAX_MEGABYTES * 1e6)
      throw new InputError(
        "limit-exceeded",
        `${name}, line ${line}, is over the limit of ${MAX_MEGABYTES} MB.`,
      );
    if (piece.search(separator) < 0) continue;
    const texts = pending.split(separator);
    pending = texts.pop() ?? "";
    yield parse(texts);
  }
  yield parse(pending.split(separator));
}

/** An item as a feature. A record is all properties. */
function featureOf(item: unknown): Json {
  const value = (item ?? {}) as Json;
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

/** JSON as a table, with a column for each property of its first items. */
async function openTable(source: TextSource): Promise<Table> {
  const { batches, crs } = await openJson(source);
  const { first, all } = await peek(batches, reaches(SAMPLE_ROWS));
  const sample = first.flatMap((items) => items.slice(0, SAMPLE_ROWS)).slice(0, SAMPLE_ROWS);
  const features = sample.map(featureOf);
  const keys = new Set([GEOMETRY]);
  for (const { properties } of features) {
    if (typeof properties === "object") for (const key in properties) keys.add(key);
    if (keys.size > MAX_COLUMNS) throw tooWideError(source.name);
  }
  const header = [...keys.add(FEATURE_ID)].filter((key) =>
    features.some((feature) => cellOf(feature, key) !== undefined),
  );
  function* rowsOf(items: readonly unknown[], columns: readonly number[]): Generator<Row> {
    const row: unknown[] = header.map(() => undefined);
    for (const item of items) {
      const feature = featureOf(item);
      for (const column of columns) row[column] = cellOf(feature, header[column]);
      yield row;
    }
  }
  const isGeoJson =
    typeof (sample[0] as Json | undefined)?.type === "string" && header[0] === GEOMETRY;
  const about = {
    name: source.name,
    format: isGeoJson ? "GeoJSON" : "JSON",
    header,
    sample: features.map((feature) => header.map((key) => cellOf(feature, key))),
    declared:
      header[0] === GEOMETRY && (isGeoJson || crs)
        ? [{ role: "geometry", crs } as const]
        : undefined,
  };
  return tableOfBatches(about, isGeoJson ? "feature" : "item", async function* (columns) {
    for await (const items of all) yield rowsOf(items, columns);
  });
}
