// Discs on the plane and on the sphere: the one round some points, and the points in one.
import { EARTH_RADIUS, type Space } from "@trajkit/geometry";
import {
  centreOf,
  dot,
  metricOf,
  quantile,
  tangentFrame,
  unitVector,
} from "@trajkit/geometry/internal";
import Flatbush from "flatbush";

interface Position {
  readonly x: number;
  readonly y: number;
}

export interface Disc extends Position {
  readonly radius: number;
}

/** The share of its points that a disc holds, so that a few strays do not widen it. */
const SHARE_INSIDE = 0.9;

/** x, y, x, y, … of the chosen points. */
export function coordinatesAt(points: readonly Position[], chosen: Int32Array): Float64Array {
  const coordinates = new Float64Array(2 * chosen.length);
  for (let at = 0; at < chosen.length; at++) {
    coordinates[2 * at] = points[chosen[at]].x;
    coordinates[2 * at + 1] = points[chosen[at]].y;
  }
  return coordinates;
}

/** The disc round the mean of the chosen points. */
export function discOf(points: readonly Position[], chosen: Int32Array, space: Space): Disc {
  const metric = metricOf(space);
  const coordinates = coordinatesAt(points, chosen);
  const [x, y] = centreOf(coordinates, space);
  const distances = new Float64Array(chosen.length).map((_, at) =>
    metric(x, y, coordinates[2 * at], coordinates[2 * at + 1]),
  );
  return { x, y, radius: quantile(distances, SHARE_INSIDE) };
}

/** Indexes points, and gives a function that lists those within a radius of a centre. */
export function rangeSearch(
  points: readonly Position[],
  space: Space,
): (centre: Position, radius: number) => number[] {
  if (points.length === 0) return () => [];
  const metric = metricOf(space);
  const project = space === "sphere" ? orthographic(points[0]) : (point: Position) => point;
  const index = new Flatbush(points.length);
  for (const { x, y } of points.map(project)) index.add(x, y);
  index.finish();
  return (centre, radius) => {
    const { x, y } = project(centre);
    const isInside = (point: number): boolean =>
      metric(centre.x, centre.y, points[point].x, points[point].y) <= radius;
    return index.search(x - radius, y - radius, x + radius, y + radius, isInside);
  };
}

/** This map has no seam and stretches no distance, so a square on it holds the whole disc. */
function orthographic(centre: Position): (point: Position) => Position {
  const { east, north } = tangentFrame(centre.x, centre.y);
  return ({ x, y }) => {
    const vector = unitVector(x, y);
    return { x: EARTH_RADIUS * dot(vector, east), y: EARTH_RADIUS * dot(vector, north) };
  };
}
