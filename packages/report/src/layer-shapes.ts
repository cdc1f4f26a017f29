// Turns a layer's data into flat shapes.
import { InputError, type Point, pack, type Space, type TrajectorySet } from "@trajkit/geometry";
import { pointFault } from "@trajkit/geometry/internal";
import type { Layer } from "./types.js";
import { type Shapes, unitOffsets } from "./wire.js";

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

export function lineShapes({ coordinates, offsets, ids }: TrajectorySet): NamedShapes {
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
