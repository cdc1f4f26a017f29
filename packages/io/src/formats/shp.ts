// The .shp file of a shapefile, after Esri's Shapefile Technical Description (1998).
import type { Geometry, Position } from "geojson";
import { damagedError, type Source } from "../source.js";
import { ByteReader } from "./byte-reader.js";
import { nestRings } from "./rings.js";

const [FILE_HEADER_BYTES, RECORD_HEADER_BYTES] = [100, 8];
/** A type's last digit. 10 is added for heights with measures, and 20 for measures alone. */
const [POINT, POLYLINE, POLYGON, MULTIPOINT] = [1, 3, 5, 8];
/** A record starts with its type and, but for a point, its box. */
const [AFTER_TYPE, AFTER_BOX] = [4, 36];
/** The least and the greatest value stand before a list of heights or measures. */
const RANGE_BYTES = 16;
/** Less than this stands for no measure. */
const MIN_MEASURE = -1e38;
const SHAPES_PER_BATCH = 1000;

/** The shapes in batches; null for an empty one. A measure comes third in a line's positions. */
export async function* readShapes(source: Source): AsyncGenerator<(Geometry | null)[]> {
  const reader = new ByteReader(source, "shape");
  await reader.fill(FILE_HEADER_BYTES);
  // Lengths are big-endian, and count words of two bytes.
  let left = 2 * reader.takeView(FILE_HEADER_BYTES).getUint32(24) - FILE_HEADER_BYTES;
  let batch: (Geometry | null)[] = [];
  while (left > 0) {
    if (!reader.has(RECORD_HEADER_BYTES)) await reader.fill(RECORD_HEADER_BYTES);
    const length = 2 * reader.takeView(RECORD_HEADER_BYTES).getUint32(4);
    if (!reader.has(length)) await reader.fill(length);
    left -= RECORD_HEADER_BYTES + length;
    try {
      batch.push(parseShape(reader.takeView(length)));
    } catch (error) {
      throw damagedError(source.name, "shape", error);
    }
    if (batch.length < SHAPES_PER_BATCH) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

function parseShape(record: DataView): Geometry | null {
  const integer = (at: number): number => record.getUint32(at, true);
  const type = integer(0);
  const kind = type < 30 ? type % 10 : undefined;
  if (type === 0) return null;
  if (kind === POINT) return { type: "Point", coordinates: positionsAt(record, AFTER_TYPE, 1)[0] };
  if (kind === MULTIPOINT)
    return {
      type: "MultiPoint",
      coordinates: positionsAt(record, AFTER_BOX + 4, integer(AFTER_BOX)),
    };
  if (kind !== POLYLINE && kind !== POLYGON)
    throw new Error(`shapes of type ${type} cannot be read`);

  const [partCount, count] = [integer(AFTER_BOX), integer(AFTER_BOX + 4)];
  const startsAt = AFTER_BOX + 8;
  const positions = positionsAt(record, startsAt + 4 * partCount, count);
  const heightBytes = type > 10 && type < 20 ? RANGE_BYTES + 8 * count : 0;
  const measuresAt = startsAt + 4 * partCount + 16 * count + heightBytes + RANGE_BYTES;
  if (kind === POLYLINE && measuresAt + 8 * count <= record.byteLength) {
    positions.forEach((position, k) => {
      const measure = record.getFloat64(measuresAt + 8 * k, true);
      if (measure > MIN_MEASURE) position.push(measure);
    });
  }
  const parts: Position[][] = [];
  for (let part = 0, end = 0; part < partCount; part++) {
    const start = end;
    end = part + 1 < partCount ? integer(startsAt + 4 * part + 4) : count;
    if (end < start) throw new Error("the parts of a shape are out of order");
    parts.push(positions.slice(start, end));
  }
  return kind === POLYGON
    ? { type: "MultiPolygon", coordinates: nestRings(parts) }
    : { type: "MultiLineString", coordinates: parts };
}

function positionsAt(record: DataView, start: number, count: number): Position[] {
  const positions: Position[] = [];
  for (let at = start; positions.length < count; at += 16)
    positions.push([record.getFloat64(at, true), record.getFloat64(at + 8, true)]);
  return positions;
}
