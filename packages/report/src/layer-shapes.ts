// Turns a layer's data into flat shapes, and cuts down what is too large to draw smoothly.
import { type Point, pack, type Space } from "@trajkit/geometry";
import { pointFault, sampleIndices, seededRandom } from "@trajkit/geometry/internal";
import type { Layer } from "./types.js";
import { type Shapes, singles } from "./wire.js";

/** The most items that one layer draws. A larger one draws a sample of this size. */
const MOST_DRAWN = { lines: 20_000, points: 100_000, polygons: Infinity } as const;

/** The most points in a layer of lines, their ends aside. */
const MOST_VERTICES = 1_500_000;

/** All of a layer's items, checked, with the labels that its data carries. */
export function shapesOf(layer: Layer, space: Space): Shapes & { ids?: readonly string[] } {
  if (layer.type === "lines") {
    const { coordinates, offsets, ids } = pack(layer.data, { space });
    return { coordinates, runs: offsets, items: singles(offsets.length - 1), ids };
  }
  const shapes = layer.type === "points" ? pointShapes(layer.data) : polygonShapes(layer.data);
  const { coordinates } = shapes;
  for (let at = 0; at < coordinates.length; at += 2) {
    const fault = pointFault(coordinates[at], coordinates[at + 1], space);
    if (fault) throw new RangeError(`Point ${at / 2} of the layer "${layer.name}" ${fault}.`);
  }
  return shapes;
}

function flatten(points: readonly Point[]): Float64Array {
  const coordinates = new Float64Array(2 * points.length);
  for (let at = 0; at < coordinates.length; at++) coordinates[at] = points[at >> 1][at & 1] ?? NaN;
  return coordinates;
}

function offsetsOf(parts: readonly { length: number }[]): Uint32Array {
  const offsets = new Uint32Array(parts.length + 1);
  for (let i = 0; i < parts.length; i++) offsets[i + 1] = offsets[i] + parts[i].length;
  return offsets;
}

function pointShapes(points: readonly Point[] | Float64Array): Shapes {
  const coordinates = points instanceof Float64Array ? points : flatten(points);
  const offsets = singles(coordinates.length >> 1);
  return { coordinates, runs: offsets, items: offsets };
}

export function polygonShapes(polygons: readonly (readonly (readonly Point[])[])[]): Shapes {
  const rings = polygons.flat();
  return { coordinates: flatten(rings.flat()), runs: offsetsOf(rings), items: offsetsOf(polygons) };
}

/** The part of a layer that is drawn. */
export interface Drawn {
  readonly shapes: Shapes;
  /** The items in the sample, if one was needed. */
  readonly sample?: Int32Array;
  /** Lines keep one point in this many. */
  readonly stride: number;
}

export function drawnPart(shapes: Shapes, type: Layer["type"]): Drawn {
  const { coordinates, runs } = shapes;
  const count = shapes.items.length - 1;
  if (type === "polygons") return { shapes, stride: 1 };

  const kept = sampleIndices(count, MOST_DRAWN[type], seededRandom());
  const vertices = kept.reduce((sum, item) => sum + runs[item + 1] - runs[item], 0);
  const stride = Math.ceil(vertices / MOST_VERTICES) || 1;
  const sample = kept.length < count ? kept : undefined;
  if (!sample && stride === 1) return { shapes, stride };

  const thinned = new Float64Array(2 * (Math.ceil(vertices / stride) + 2 * kept.length));
  const offsets = new Uint32Array(kept.length + 1);
  let size = 0;
  const copy = (point: number): void => {
    thinned[size++] = coordinates[2 * point];
    thinned[size++] = coordinates[2 * point + 1];
  };
  kept.forEach((item, index) => {
    const last = runs[item + 1] - 1;
    for (let point = runs[item]; point < last; point += stride) copy(point);
    copy(last);
    offsets[index + 1] = size / 2;
  });
  const items = singles(kept.length);
  return {
    shapes: { coordinates: thinned.subarray(0, size), runs: offsets, items },
    sample,
    stride,
  };
}
