// GeoParquet 1.1, a row group at a time.
import type { TrajectorySet } from "@trajkit/geometry";
import type { LineString, MultiLineString } from "geojson";
import type { SchemaElement } from "hyparquet-writer";
import type { Field } from "./fields.js";
import { conform } from "./geojson.js";
import { hasDates, tripFeatures } from "./trips.js";

const POINTS_PER_GROUP = 1_000_000;

const ELEMENTS: Record<Field["type"], Partial<SchemaElement>> = {
  text: { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } },
  integer: { type: "INT32" },
  number: { type: "DOUBLE" },
  boolean: { type: "BOOLEAN" },
  time: {
    type: "INT64",
    converted_type: "TIMESTAMP_MILLIS",
    logical_type: { type: "TIMESTAMP", isAdjustedToUTC: true, unit: "MILLIS" },
  },
};

function parquetValue(type: Field["type"], value: unknown): unknown {
  if (value === "" || Number.isNaN(value)) return null;
  return type === "time" ? BigInt(Math.round(1000 * (value as number))) : value;
}

/** One row a trip: its fields, the list `times` with one entry a vertex, and its `geometry`. */
export async function* geoParquetChunks(
  set: TrajectorySet,
  fields: readonly Field[],
): AsyncGenerator<Uint8Array> {
  const { ByteWriter, ParquetWriter, geojsonToWkb } = await import("hyparquet-writer");
  const timeType = hasDates(set) ? "time" : "number";
  const names = [...fields.map(({ name }) => name), ...(set.times ? ["times"] : []), "geometry"];
  const timeList: SchemaElement[] = [
    {
      name: "times",
      repetition_type: "OPTIONAL",
      converted_type: "LIST",
      logical_type: { type: "LIST" },
      num_children: 1,
    },
    { name: "list", repetition_type: "REPEATED", num_children: 1 },
    { name: "element", repetition_type: "OPTIONAL", ...ELEMENTS[timeType] },
  ];
  const schema: SchemaElement[] = [
    { name: "root", num_children: names.length },
    ...fields.map(
      ({ name, type }): SchemaElement => ({ name, repetition_type: "OPTIONAL", ...ELEMENTS[type] }),
    ),
    ...(set.times ? timeList : []),
    { name: "geometry", repetition_type: "OPTIONAL", type: "BYTE_ARRAY" },
  ];
  // Without `crs` the coordinates are longitude and latitude; null says that the system is unknown.
  const geometry = {
    encoding: "WKB",
    geometry_types: [],
    ...(set.space === "plane" && !set.degrees && { crs: null }),
  };
  const geo = { version: "1.1.0", primary_column: "geometry", columns: { geometry } };
  const bytes = new ByteWriter();
  const writer = new ParquetWriter({
    writer: bytes,
    schema,
    kvMetadata: [{ key: "geo", value: JSON.stringify(geo) }],
  });

  let rows: unknown[][] = [];
  async function writeGroup(): Promise<void> {
    const columnData = names.map((name, column) => ({
      name,
      data: rows.map((row) => row[column]),
      statistics: name !== "geometry",
    }));
    if (rows.length > 0) await writer.write({ columnData, rowGroupSize: rows.length });
    rows = [];
  }
  function takeBytes(): Uint8Array {
    const written = new Uint8Array(bytes.getBuffer());
    bytes.index = 0;
    return written;
  }

  let trip = 0;
  for (const feature of tripFeatures(set, [])) {
    const line = conform(feature.geometry, set.space) as LineString | MultiLineString;
    const parts = line.type === "LineString" ? [line.coordinates] : line.coordinates;
    const flat = parts.map((part) => part.map(([x, y]) => [x, y]));
    const times: number[] =
      feature.properties?.times ?? parts.flat().map((position) => position[3]);
    rows.push([
      ...fields.map((field) => parquetValue(field.type, field.at(trip))),
      ...(set.times ? [times.map((time) => parquetValue(timeType, time))] : []),
      geojsonToWkb(
        line.type === "LineString"
          ? { ...line, coordinates: flat[0] }
          : { ...line, coordinates: flat },
      ),
    ]);
    trip++;
    if (set.offsets[trip] - set.offsets[trip - rows.length] < POINTS_PER_GROUP) continue;
    await writeGroup();
    yield takeBytes();
  }
  await writeGroup();
  await writer.finish();
  yield takeBytes();
}
