// Well-known binary, as bytes or in hexadecimal. hyparquet decodes the ISO form, so PostGIS's
// extended form, which differs only in its type codes and an SRID, is presented to it as that.
import { wkbToGeojson } from "hyparquet/src/wkb.js";

export const GEOMETRY_TYPES = [
  "Point",
  "LineString",
  "Polygon",
  "MultiPoint",
  "MultiLineString",
  "MultiPolygon",
];
const [HAS_Z, HAS_M, HAS_SRID] = [0x80000000, 0x40000000, 0x20000000];
/** The byte order, the type, and at least a count. */
const HEADER_BYTES = 9;
const HEX = /^\s*(?:\\x|0x)?(0[01][\da-f]{16,})\s*$/i;

class IsoView extends DataView<ArrayBufferLike> {
  /** No count is large enough to have one of the flags. */
  override getUint32(at: number, littleEndian?: boolean): number {
    const word = super.getUint32(at, littleEndian);
    if (word < HAS_SRID) return word;
    return (word & 0xff) + (word & HAS_Z ? 1000 : 0) + (word & HAS_M ? 2000 : 0);
  }
}

function bytesOf(cell: unknown, limit = Infinity): Uint8Array | undefined {
  if (cell instanceof Uint8Array) return cell;
  const hex = typeof cell === "string" ? HEX.exec(cell.slice(0, 4 * limit))?.[1] : undefined;
  if (hex === undefined) return undefined;
  const bytes = new Uint8Array(hex.length >> 1);
  return bytes.map((_, at) => Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16));
}

/** The GeoJSON type of a cell that starts like WKB. */
export function wkbType(cell: unknown): string | undefined {
  const bytes = bytesOf(cell, HEADER_BYTES);
  if (!bytes || bytes.length < HEADER_BYTES || bytes[0] > 1) return undefined;
  const code = new IsoView(bytes.buffer, bytes.byteOffset).getUint32(1, bytes[0] === 1);
  return code < 4000 ? GEOMETRY_TYPES[(code % 1000) - 1] : undefined;
}

/** A GeoJSON geometry, with any SRID as its `crs`. Throws if the cell is malformed. */
export function parseWkb(cell: string | Uint8Array): object {
  let bytes = bytesOf(cell) as Uint8Array;
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  let crs: number | undefined;
  if (header.getUint32(1, bytes[0] === 1) & HAS_SRID) {
    crs = header.getUint32(5, bytes[0] === 1) || undefined;
    bytes = new Uint8Array(bytes).copyWithin(4, 0, 5).subarray(4);
  }
  const view = new IsoView(bytes.buffer, bytes.byteOffset, bytes.length);
  const geometry = wkbToGeojson({ view, offset: 0 });
  return crs ? { ...geometry, crs } : geometry;
}
