// Geometry of any type in a cell, as GeoJSON. Tracks take the quicker way of geometry.ts.
import { parseJson } from "../json.js";
import { GEOMETRY_TYPES, parseWkb, wkbType } from "./wkb.js";

const SRID = /^\s*SRID=(\d+);/i;
const TAGGED = /^\s*([a-z]+?) ?(?:ZM|Z|M)?\s*(EMPTY|\(.*\))\s*$/is;
const POSITION = /[-+.\d][-+.\de]*(?:\s+[-+.\d][-+.\de]*)+/gi;

/** Undefined for a cell that is malformed. Positions are left for the caller to check. */
export function geoJsonOf(cell: unknown): unknown {
  try {
    if (wkbType(cell)) return parseWkb(cell as string | Uint8Array);
    if (typeof cell !== "string") return cell instanceof Uint8Array ? undefined : cell;
    if (cell.trimStart().startsWith("{")) return parseJson(cell, "The cell");
    const crs = Number(SRID.exec(cell)?.[1]);
    return { ...parseWkt(cell.replace(SRID, "")), ...(crs > 0 && { crs }) };
  } catch {
    return undefined;
  }
}

/** WKT nests its lists as GeoJSON does, so they are rewritten as JSON. */
function parseWkt(text: string): object {
  const [, tag, body] = TAGGED.exec(text) as RegExpExecArray;
  const isEmpty = !body.startsWith("(");
  if (/^GeometryCollection$/i.test(tag)) {
    const parts = isEmpty ? [] : body.slice(1, -1).split(/,\s*(?=[a-z])/i);
    return { type: "GeometryCollection", geometries: parts.map(parseWkt) };
  }
  const type = GEOMETRY_TYPES.find((each) => each.toLowerCase() === tag.toLowerCase()) ?? tag;
  if (isEmpty) return { type, coordinates: [] };
  const json = body
    .replace(POSITION, (position) => `[${position.split(/\s+/).map(Number)}]`)
    .replaceAll("(", "[")
    .replaceAll(")", "]");
  const lists = parseJson(json, "The cell") as unknown[][];
  if (type === "MultiPoint") return { type, coordinates: lists.map((point) => point.flat()) };
  return { type, coordinates: type === "Point" ? lists[0] : lists };
}
