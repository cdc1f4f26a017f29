import { InputError, type Space } from "@trajkit/geometry";
import type { Feature } from "geojson";
import { type CrsDefinition, crsName } from "../crs.js";
import { JSON_FORMAT, type JsonItems, openJson } from "../formats/json.js";
import { declaredCrs, type Json } from "../json.js";
import { drop, emptyLog, type Log } from "../log.js";
import { readOnlyDataset } from "../open/datasets.js";
import { entryOfInput } from "../open/inputs.js";
import { quote } from "../quote.js";
import type { Entry, Input } from "../source.js";
import { isPosition } from "../table/geometry.js";
import { RowError } from "../table/table.js";
import { convertBox, type Frame, frameOf } from "./frame.js";
import {
  COORDINATE_OPTIONS,
  type CoordinateOptions,
  type CoordinateSummary,
  checkReadOptions,
} from "./options.js";
import { shapeRequest } from "./requests.js";
import { featuresOf } from "./table-features.js";

/** The features of a file, as GeoJSON. */
export interface GeoJsonReading extends Log, CoordinateSummary {
  /** Each has a well-formed geometry, and an object of properties. */
  readonly features: Feature[];
  /** Unless it is given, the plane if a position cannot be in degrees and names no projection. */
  readonly space: Space;
  /** The collection's other members, such as `name` or `bbox`. */
  readonly members: Record<string, unknown>;
}

/** How deep each type nests its positions, and how many its innermost lists need. */
const TYPES = new Map<unknown, readonly [depth: number, min: number]>([
  ["Point", [0, 0]],
  ["MultiPoint", [1, 0]],
  ["LineString", [1, 2]],
  ["MultiLineString", [2, 2]],
  ["Polygon", [2, 3]],
  ["MultiPolygon", [3, 3]],
]);
const MAX_COLLECTION_DEPTH = 20;

/**
 * Reads and checks features of any geometry, as GeoJSON. They may also come from a GeoPackage, a
 * shapefile, KML, or a table with a column of geometry.
 */
export function readGeoJson(
  input: Input,
  options: CoordinateOptions = {},
): Promise<GeoJsonReading> {
  return readGeoJsonEntry(entryOfInput(input), options);
}

export async function readGeoJsonEntry(
  entry: Entry,
  options: CoordinateOptions,
): Promise<GeoJsonReading> {
  checkReadOptions(options, COORDINATE_OPTIONS);
  const log = emptyLog();
  const reading = await readOnlyDataset(entry, shapeRequest(options), log, async (dataset) => {
    const { source, table } = dataset;
    const items =
      source.format === JSON_FORMAT ? await openJson(source) : table && featuresOf(table);
    if (items) return checkFeatures(source.name, items, options, log);
    throw new InputError("unsupported-format", `${source.name} is not GeoJSON: it is empty.`);
  });
  return { ...reading, ...log };
}

async function checkFeatures(
  name: string,
  { batches, members, crs }: JsonItems,
  options: CoordinateOptions,
  log: Log,
): Promise<Omit<GeoJsonReading, keyof Log>> {
  const frameFor = (system?: CrsDefinition | null): Promise<Frame> =>
    frameOf(name, system, options, log);
  const outer = await frameFor(crs);
  const frames = new Map<string, Frame>();
  let frame = outer;
  const features: Feature[] = [];
  let number = 0;
  let fitsGlobe = true;
  const refuse = (fault: string): InputError =>
    new InputError("invalid-data", `${name}, feature ${number}: ${fault}.`);

  function checkPositions(value: unknown, depth: number, min: number): void {
    if (depth === 0) {
      if (!isPosition(value))
        throw refuse(`${quote(value)} stands where a position of two numbers belongs`);
      const [x, y] = frame.from?.toLonLat(value[0], value[1]) ?? value;
      const fits = Math.abs(x) <= 360 && Math.abs(y) <= 90;
      fitsGlobe &&= fits;
      if (frame.from && !fits) throw refuse(`${quote(value)} is no position in ${frame.from.name}`);
      if (frame.from) value.splice(0, 2, x, y);
      return;
    }
    if (!Array.isArray(value))
      throw refuse(`${quote(value)} stands where a list of positions belongs`);
    for (const item of value) checkPositions(item, depth - 1, min);
    if (depth === 1 && value.length < min)
      throw refuse(`a line or ring has ${value.length} of the ${min} positions that it needs`);
    if (depth === 2 && value.length === 0) throw refuse("a polygon has no ring");
  }

  function checkGeometry(geometry: unknown, nesting: number): void {
    const { type, coordinates, geometries } = (geometry ?? {}) as Record<string, unknown>;
    convertMembers(geometry as Json, frame);
    const form = TYPES.get(type);
    if (form) checkPositions(coordinates, ...form);
    else if (
      type === "GeometryCollection" &&
      Array.isArray(geometries) &&
      nesting < MAX_COLLECTION_DEPTH
    ) {
      for (const part of geometries) checkGeometry(part, nesting + 1);
    } else
      throw refuse(
        type === undefined ? "it has no GeoJSON type" : `${quote(type)} is not a GeoJSON geometry`,
      );
  }

  for await (const items of batches) {
    for (const item of items as (Partial<Feature> | null)[]) {
      if (item instanceof RowError) throw item;
      number++;
      const feature = (
        item?.type === "Feature" ? item : { type: "Feature", geometry: item }
      ) as Feature;
      if (
        feature.geometry === null ||
        (feature.geometry as { coordinates?: unknown[] })?.coordinates?.length === 0
      ) {
        drop(log, "features without a geometry");
        continue;
      }
      // PostGIS names the system in each geometry.
      const own = declaredCrs(feature.geometry) ?? declaredCrs(feature);
      frame = own === undefined ? outer : (frames.get(crsName(own)) ?? (await frameFor(own)));
      if (own !== undefined) frames.set(crsName(own), frame);
      checkGeometry(feature.geometry, 0);
      convertMembers(feature as unknown as Json, frame);
      features.push({ ...feature, properties: feature.properties ?? {} });
    }
  }
  convertMembers(members, outer);
  const all = [outer, ...frames.values()];
  const degrees = fitsGlobe && all.every((each) => each.degrees);
  const from = all.find((each) => each.from)?.from;
  const space = options.space ?? (degrees ? "sphere" : "plane");
  return { features, space, degrees, ...(from && { crs: from.name }), members };
}

/** Converts the box of a GeoJSON object, and removes the name of the system that it was in. */
function convertMembers(object: Json | undefined, { from }: Frame): void {
  if (!from || typeof object !== "object" || object === null) return;
  if (isPosition(object.bbox)) object.bbox = convertBox(object.bbox, from);
  delete object.crs;
  delete object.proj;
}
