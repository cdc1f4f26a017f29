// Geometry in a cell: WKT, WKB, GeoJSON, or a JSON list of positions such as Porto's POLYLINE.
import { type CrsDefinition, crsName } from "../crs.js";
import { declaredCrs, type Json, parseJson } from "../json.js";
import { looseNumber, plainDecimal } from "./numbers.js";
import { cellError, firstCell, isMissing, sampleOf, type Table } from "./table.js";
import { parseWkb, wkbType } from "./wkb.js";

/** A geometry as parts, each a list of positions. Areas and collections have none. */
export interface Shape {
  readonly kind: "point" | "line" | "other";
  readonly parts: readonly (readonly (readonly number[])[])[];
  /** The system that the cell itself names. */
  crs?: CrsDefinition;
}

const WKT =
  /^\s*(?:SRID=(\d+);\s*)?(MULTI)?(POINT|LINESTRING|POLYGON|GEOMETRYCOLLECTION) ?(?:ZM|Z|M)?\s*(?=\(|EMPTY)/i;
const POSITIONS = /^\s*\[\s*([[(]\s*[-\d]|]\s*$)/;
const GEOJSON = /^\s*\{.*"coordinates"/s;
/** The lengths of a cell that Excel has cut short. */
const CUT_CELL = { min: 32_750, max: 32_767 };
const OTHER: Shape = { kind: "other", parts: [] };
/** About as many as a row of real coordinates can hold. */
const MAX_POSITIONS = 4_000_000;

/** What kind of geometry a cell looks like, if any. */
export function kindOf(cell: unknown): Shape["kind"] | undefined {
  let type = wkbType(cell) ?? (cell as { type?: unknown } | undefined)?.type;
  if (typeof cell === "string") {
    if (POSITIONS.test(cell)) return "line";
    type ??= GEOJSON.test(cell) ? /Point|LineString|$/.exec(cell)?.[0] : WKT.exec(cell)?.[3];
  } else if (Array.isArray(cell) && (cell.length === 0 || isPosition(cell[0]))) return "line";
  return typeof type === "string" ? kindOfType(type) : undefined;
}

function kindOfType(type: string): Shape["kind"] {
  return /point$/i.test(type) ? "point" : /linestring$/i.test(type) ? "line" : "other";
}

/** The column with geometry of a kind: the main one if it has lines or points, or else the first. */
export function geometryColumn(table: Table, kind: Shape["kind"]): number | undefined {
  const holds = (column: number, wanted = kind): boolean =>
    [firstCell(table, column), table.sample.at(-1)?.[column]].some(kindOf) &&
    sampleOf(table, column).some(
      (cell) => kindOf(cell) === wanted && cell !== "[]" && (cell as unknown[]).length !== 0,
    );
  const main = table.declared?.findIndex((declared) => declared?.role === "geometry") ?? -1;
  if (main >= 0 && holds(main)) return main;
  if (main >= 0 && (holds(main, "line") || holds(main, "point"))) return undefined;
  return [...table.header.keys()].find((column) => holds(column));
}

/** Reads a column of geometry. */
interface ShapeReader {
  /** The system that the column's first cell names, or else the one that the file declares. */
  readonly crs?: CrsDefinition | null;
  /** The geometry in a cell of the row being visited; undefined for an empty cell. */
  read(cell: unknown): Shape | undefined;
}

export function shapeReader(table: Table, column: number): ShapeReader {
  const crs = shapeOf(firstCell(table, column))?.crs ?? table.declared?.[column]?.crs;
  function read(cell: unknown): Shape | undefined {
    const shape = shapeOf(cell);
    if (shape?.crs && shape.crs !== crs && crsName(shape.crs) !== crsName(crs ?? "")) {
      const fault = `which is in ${crsName(shape.crs)}, unlike the first. Save all in one system`;
      throw cellError(table, column, cell, fault);
    }
    if (shape || isMissing(cell)) return shape;
    const cut =
      typeof cell === "string" && cell.length >= CUT_CELL.min && cell.length <= CUT_CELL.max;
    const fault = cut
      ? "which a spreadsheet has cut short"
      : "which is not WKT, WKB, GeoJSON or a list of up to 4 million [lon, lat] pairs";
    throw cellError(table, column, cell, fault);
  }
  return { crs, read };
}

/** Undefined for a cell that is malformed. */
export function shapeOf(cell: unknown): Shape | undefined {
  const pairs = typeof cell === "string" && plainPairs(cell);
  if (pairs) return { kind: "line", parts: [pairs] };
  const wkt = typeof cell === "string" ? WKT.exec(cell) : null;
  if (wkt) {
    const [start, srid, multi, type] = wkt;
    const shape = shapeOfWkt(
      kindOfType(type),
      multi !== undefined,
      wkt.input.slice(start.length).trim(),
    );
    return shape && Number(srid) > 0 ? { ...shape, crs: Number(srid) } : shape;
  }
  try {
    if (wkbType(cell)) return shapeOfValue(parseWkb(cell as string | Uint8Array));
    if (typeof cell !== "string") return shapeOfValue(cell);
    if (isHuge(cell, "(") || isHuge(cell, ")")) return undefined;
    // Python prints positions as tuples.
    const json = cell.includes("(") ? cell.replaceAll("(", "[").replaceAll(")", "]") : cell;
    return shapeOfValue(
      json.length < MAX_POSITIONS ? JSON.parse(json) : parseJson(json, "The cell"),
    );
  } catch {
    return undefined;
  }
}

/** The positions of `[[1.5,2],[3,4]]`, at twice the speed of `JSON.parse`. Undefined for other text. */
function plainPairs(text: string): number[][] | undefined {
  if (!text.startsWith("[[") || text.length > MAX_POSITIONS) return undefined;
  const pairs: number[][] = [];
  for (let start = 2; ; ) {
    const comma = text.indexOf(",", start);
    const end = text.indexOf("]", comma);
    const x = plainDecimal(text, undefined, start, comma);
    const y = plainDecimal(text, undefined, comma + 1, end);
    if (Number.isNaN(x + y)) return undefined;
    pairs.push([x, y]);
    if (end + 2 === text.length && text[end + 1] === "]") return pairs;
    if (text[end + 1] !== "," || text[end + 2] !== "[") return undefined;
    start = end + 3;
  }
}

/** Whether a text has too many positions to parse, by a mark that each of them has. */
function isHuge(text: string, mark: string): boolean {
  return text.length > MAX_POSITIONS && text.split(mark, MAX_POSITIONS).length === MAX_POSITIONS;
}

function shapeOfWkt(kind: Shape["kind"], isMulti: boolean, body: string): Shape | undefined {
  if (kind === "other") return OTHER;
  if (/^EMPTY$/i.test(body)) return { kind, parts: [] };
  if (!body.endsWith(")") || isHuge(body, ",")) return undefined;
  const inner = body.slice(1, -1).trim();
  const lists =
    isMulti && /^\(.*\)$/s.test(inner) ? inner.slice(1, -1).split(/\)\s*,\s*\(/) : [inner];
  const parts = lists.map((list) => list.split(",").map(wktPosition));
  const size = parts[0][0].length;
  const isValid = (position: number[]): boolean =>
    position.length === size && position.every(Number.isFinite);
  return size >= 2 && size <= 4 && parts.every((part) => part.every(isValid))
    ? { kind, parts }
    : undefined;
}

function wktPosition(text: string): number[] {
  const pair = text.trim();
  const space = pair.indexOf(" ");
  const position = [plainDecimal(pair.slice(0, space)), plainDecimal(pair.slice(space + 1))];
  return space > 0 && !Number.isNaN(position[0] + position[1])
    ? position
    : pair.split(/\s+/, 5).map(looseNumber);
}

function shapeOfValue(value: unknown): Shape | undefined {
  const geometry = Array.isArray(value) ? { type: "LineString", coordinates: value } : value;
  const { type, coordinates } = (geometry ?? {}) as Json;
  if (typeof type !== "string") return undefined;
  if (/^((Multi)?Polygon|GeometryCollection)$/.test(type)) return OTHER;
  if (!/^(Multi)?(Point|LineString)$/.test(type) || !Array.isArray(coordinates)) return undefined;
  const isEmpty = coordinates.length === 0;
  const parts =
    isEmpty || type === "MultiLineString"
      ? coordinates
      : type === "Point"
        ? [[coordinates]]
        : [coordinates];
  if (!parts.every(isLine)) return undefined;
  return { kind: kindOfType(type), parts, crs: declaredCrs(value) };
}

/** WKB writes an empty point as NaN, which is dropped later like any missing position. */
function isLine(part: unknown): boolean {
  if (!Array.isArray(part)) return false;
  for (const position of part)
    if (typeof position?.[0] !== "number" || typeof position[1] !== "number") return false;
  return true;
}

/** Whether a value is a GeoJSON position: two finite numbers, and perhaps more. */
export function isPosition(value: unknown): value is number[] {
  return Array.isArray(value) && Number.isFinite(value[0]) && Number.isFinite(value[1]);
}
