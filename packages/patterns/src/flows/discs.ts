// Discs on the plane and on the sphere: the one round some points, and the points in one.
// Points are flat: x, y, x, y, …
import { EARTH_RADIUS, type Point, type Space } from "@trajkit/geometry";
import {
  centreOf,
  dot,
  metricOf,
  quantile,
  tangentFrame,
  unitVector,
} from "@trajkit/geometry/internal";
import Flatbush from "flatbush";

export interface Disc {
  readonly centre: [number, number];
  readonly radius: number;
}

/** The share of its points that a disc holds, so that a few strays do not widen it. */
const SHARE_INSIDE = 0.9;

export function coordinatesAt(
  { coordinates }: { readonly coordinates: Float64Array },
  chosen: Int32Array,
): Float64Array {
  const points = new Float64Array(2 * chosen.length);
  for (let at = 0; at < points.length; at++)
    points[at] = coordinates[2 * chosen[at >> 1] + (at & 1)];
  return points;
}

/** The disc round the mean of the points. */
export function discOf(points: Float64Array, space: Space): Disc {
  const metric = metricOf(space);
  const centre = centreOf(points, space);
  const distances = new Float64Array(points.length / 2).map((_, at) =>
    metric(centre[0], centre[1], points[2 * at], points[2 * at + 1]),
  );
  return { centre, radius: quantile(distances, SHARE_INSIDE) };
}

/** Indexes points, and gives a function that lists those within a radius of a centre. */
export function rangeSearch(
  points: Float64Array,
  space: Space,
): (centre: Point, radius: number) => number[] {
  if (points.length === 0) return () => [];
  const metric = metricOf(space);
  const project = space === "sphere" ? orthographic(points[0], points[1]) : (point: Point) => point;
  const index = new Flatbush(points.length / 2);
  for (let at = 0; at < points.length; at += 2) {
    const [x, y] = project([points[at], points[at + 1]]);
    index.add(x, y);
  }
  index.finish();
  return (centre, radius) => {
    const [x, y] = project(centre);
    const isInside = (point: number): boolean =>
      metric(centre[0], centre[1], points[2 * point], points[2 * point + 1]) <= radius;
    return index.search(x - radius, y - radius, x + radius, y + radius, isInside);
  };
}

/** This map has no seam and stretches no distance, so a square on it holds the whole disc. */
function orthographic(lon: number, lat: number): (point: Point) => Point {
  const { east, north } = tangentFrame(lon, lat);
  return (point) => {
    const vector = unitVector(point[0], point[1]);
    return [EARTH_RADIUS * dot(vector, east), EARTH_RADIUS * dot(vector, north)];
  };
}
