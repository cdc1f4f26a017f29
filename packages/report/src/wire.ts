// What the library writes into a page, and the page's scripts read back.
import type { Space } from "@trajkit/geometry";
import { boxOf } from "@trajkit/geometry/internal";
import type { Atlas, Basemap, Layer, LineLayer, PointLayer, Value } from "./types.js";

/** Runs of points in flat arrays. A line or a point is one run, and a polygon one for each ring. */
export interface Shapes {
  readonly coordinates: Float64Array;
  /** Run `r` holds the points from `runs[r]` up to `runs[r + 1]`. */
  readonly runs: Uint32Array;
  /** Item `i` holds the runs from `items[i]` up to `items[i + 1]`. */
  readonly items: Uint32Array;
}

/** Shapes as text. Coordinates are whole steps from the corner of their bounding box. */
export interface EncodedShapes {
  readonly corner: readonly [number, number];
  readonly step: number;
  readonly coordinates: string;
  /** Left out when each run is one point. */
  readonly runs?: string;
  /** Left out when each item is one run. */
  readonly items?: string;
}

type StyleOf<Kind> = Omit<Kind, "type" | "data" | "groups" | "sizes" | "attributes" | "periods">;

export interface WireLayer extends StyleOf<LineLayer>, StyleOf<PointLayer> {
  readonly type: Layer["type"];
  /** An index into the page's list of shapes, which layers with the same data share. */
  readonly shapes: number;
  readonly groups?: readonly number[];
  readonly sizes?: readonly number[];
  readonly attributes?: Readonly<Record<string, readonly Value[]>>;
  /** In whole seconds. JSON has `null` for a time that is missing. */
  readonly periods?: Readonly<Record<"starts" | "ends", readonly (number | null)[]>>;
}

export interface WireGroup {
  readonly group: number;
  readonly name: string;
  /** Its items in the layer that counts the most, drawn or not. */
  readonly count?: number;
}

export interface WireMap {
  readonly space: Space;
  readonly layers: readonly WireLayer[];
  /** How many of the layers, from the first, are the report's overlays. */
  readonly overlays: number;
  readonly groups: readonly WireGroup[];
  readonly unit?: string;
  readonly coastlines: boolean;
  readonly panels?: boolean;
  readonly basemap?: Basemap;
}

/** What the maps of a page share. */
export interface WirePage {
  readonly shapes: readonly EncodedShapes[];
  readonly atlas?: Atlas;
}

/** The offsets of `count` parts of size one. */
export function unitOffsets(count: number): Uint32Array {
  const offsets = new Uint32Array(count + 1);
  for (let index = 0; index <= count; index++) offsets[index] = index;
  return offsets;
}

function toBase64({ buffer, byteOffset, byteLength }: Uint32Array): string {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  const latin: string[] = [];
  // A call takes only so many arguments.
  for (let at = 0; at < byteLength; at += 8192) {
    latin.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192)));
  }
  return btoa(latin.join(""));
}

function fromBase64(text: string): Uint32Array {
  const latin = atob(text);
  const bytes = new Uint8Array(latin.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = latin.charCodeAt(at);
  return new Uint32Array(bytes.buffer);
}

/** Keeps 32 bits of each coordinate: a centimetre, on shapes that span the globe. */
export function encodeShapes({ coordinates, runs, items }: Shapes): EncodedShapes {
  const [left, bottom, right, top] = coordinates.length > 0 ? boxOf([coordinates]) : [0, 0, 0, 0];
  const corner = [left, bottom] as const;
  const step = Math.max(right - left, top - bottom) / (2 ** 32 - 1) || 1;
  const steps = new Uint32Array(coordinates.length);
  for (let at = 0; at < steps.length; at++) {
    steps[at] = Math.round((coordinates[at] - corner[at & 1]) / step);
  }
  const unlessUnit = (offsets: Uint32Array): string | undefined =>
    offsets.every((offset, index) => offset === index) ? undefined : toBase64(offsets);
  return {
    corner,
    step,
    coordinates: toBase64(steps),
    runs: unlessUnit(runs),
    items: unlessUnit(items),
  };
}

export function decodeShapes(encoded: EncodedShapes): Shapes {
  const steps = fromBase64(encoded.coordinates);
  const coordinates = new Float64Array(steps.length);
  for (let at = 0; at < steps.length; at++) {
    coordinates[at] = encoded.corner[at & 1] + steps[at] * encoded.step;
  }
  const runs = encoded.runs ? fromBase64(encoded.runs) : unitOffsets(steps.length / 2);
  const items = encoded.items ? fromBase64(encoded.items) : unitOffsets(runs.length - 1);
  return { coordinates, runs, items };
}
