// Turns a layer's data into flat shapes, and cuts down what is too large to draw smoothly.
import { InputError, type Point, pack, type Space, type TrajectorySet } from "@trajkit/geometry";
import { pointFault, sampleIndices, seededRandom, take } from "@trajkit/geometry/internal";
import type { Layer } from "./types.js";
import { type Shapes, unitOffsets } from "./wire.js";

/** A layer with more items draws a sample of this size. */
const MAX_DRAWN = { lines: 20_000, points: 100_000, polygons: Infinity } as const;

/** In a layer of lines, their ends aside. */
const MAX_VERTICES = 1_500_000;

type NamedShapes = Shapes & Pick<TrajectorySet, "ids">;

/** All of a layer's items, checked, with the labels that its data carries. */
export function shapesOf(layer: Layer, space: Space): NamedShapes {
  if (layer.type === "lines") return lineShapes(pack(layer.data, { space }));
  const shapes = layer.type === "points" ? pointShapes(layer.data) : polygonShapes(layer.data);
  const { coordinates } = shapes;
  for (let at = 0; at < coordinates.length; at += 2) {
    const fault = pointFault(coordinates[at], coordinates[at + 1], space);
    if (fault)
      throw new InputError(
        "invalid-data",
        `Point ${at / 2} of the layer "${layer.name}" ${fault}.`,
      );
  }
  return shapes;
}

function lineShapes({ coordinates, offsets, ids }: TrajectorySet): NamedShapes {
  return { coordinates, runs: offsets, items: unitOffsets(offsets.length - 1), ids };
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
  const offsets = unitOffsets(coordinates.length >> 1);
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

export function drawnPart(shapes: Shapes, type: Layer["type"], space: Space): Drawn {
  const { coordinates, runs } = shapes;
  const count = shapes.items.length - 1;
  if (type === "polygons") return { shapes, stride: 1 };

  const kept = sampleIndices(count, MAX_DRAWN[type], seededRandom());
  const vertices = kept.reduce((sum, item) => sum + runs[item + 1] - runs[item], 0);
  const stride = Math.ceil(vertices / MAX_VERTICES) || 1;
  const sample = kept.length < count ? kept : undefined;
  if (!sample && stride === 1) return { shapes, stride };

  const points = new Uint32Array(Math.ceil(vertices / stride) + 2 * kept.length);
  const offsets = new Uint32Array(kept.length + 1);
  let size = 0;
  kept.forEach((item, index) => {
    const last = runs[item + 1] - 1;
    for (let point = runs[item]; point < last; point += stride) points[size++] = point;
    points[size++] = last;
    offsets[index + 1] = size;
  });
  const thinned = take(
    { space, coordinates, offsets: runs },
    { offsets, points: points.subarray(0, size) },
  );
  return { shapes: lineShapes(thinned), sample, stride };
}
