import { InputError } from "./errors.js";
import { EARTH_RADIUS, greatCircleDistance, lonLatOf, unitVector, type Vector } from "./sphere.js";
import type { Point, Space, TrajectorySet } from "./types.js";

/** The distance between two points, given by their coordinates so that loops allocate nothing. */
export type Metric = (ax: number, ay: number, bx: number, by: number) => number;

const planarDistance: Metric = (ax, ay, bx, by) => Math.sqrt((bx - ax) ** 2 + (by - ay) ** 2);

/** How a space measures the distance between two points. */
export function metricOf(space: Space): Metric {
  return space === "sphere" ? greatCircleDistance : planarDistance;
}

/** Measures between two points of a set, given by their indices. */
export function pointMetric({
  space,
  coordinates,
}: TrajectorySet): (a: number, b: number) => number {
  const metric = metricOf(space);
  return (a, b) =>
    metric(coordinates[2 * a], coordinates[2 * a + 1], coordinates[2 * b], coordinates[2 * b + 1]);
}

// Nearer than 60 cm to the antipode, rounding decides which way round is shorter.
const MAX_ARC_RADIANS = Math.PI - 1e-7;

/** The point at `fraction` of the way from `a` to `b`; on the sphere, along the shorter arc. */
export function interpolate(a: Point, b: Point, fraction: number, space: Space): [number, number] {
  if (space === "plane") return [a[0] + fraction * (b[0] - a[0]), a[1] + fraction * (b[1] - a[1])];
  const angle = greatCircleDistance(a[0], a[1], b[0], b[1]) / EARTH_RADIUS;
  if (angle === 0 || fraction === 0) return [a[0], a[1]];
  if (fraction === 1) return [b[0], b[1]];
  if (angle > MAX_ARC_RADIANS) {
    throw new InputError(
      "invalid-data",
      `No shorter arc joins (${a}) to (${b}), its opposite: add a point between them.`,
    );
  }
  const from = unitVector(a[0], a[1]);
  const to = unitVector(b[0], b[1]);
  const fromShare = Math.sin((1 - fraction) * angle);
  const toShare = Math.sin(fraction * angle);
  return lonLatOf([
    fromShare * from[0] + toShare * to[0],
    fromShare * from[1] + toShare * to[1],
    fromShare * from[2] + toShare * to[2],
  ]);
}

/** The mean of points given as x, y, x, y, …; on the sphere it is right across the antimeridian. */
export function centreOf(coordinates: ArrayLike<number>, space: Space): [number, number] {
  const sum: Vector = [0, 0, 0];
  for (let at = 0; at < coordinates.length; at += 2) {
    const x = coordinates[at];
    const y = coordinates[at + 1];
    const point = space === "sphere" ? unitVector(x, y) : [x, y, 0];
    for (let axis = 0; axis < 3; axis++) sum[axis] += point[axis];
  }
  const count = coordinates.length / 2;
  return space === "sphere" ? lonLatOf(sum) : [sum[0] / count, sum[1] / count];
}

// Fourth powers of differences must stay finite.
const MAX_COORDINATE = 1e60;

/** Why `x, y` is no point of the space, as the end of a sentence; undefined when it is one. */
export function pointFault(x: unknown, y: unknown, space: Space): string | undefined {
  if (typeof x !== "number" || typeof y !== "number") return "is not a pair of numbers";
  if (!(Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE)) {
    const finite = Number.isFinite(x) && Number.isFinite(y);
    return `is (${x}, ${y}), but coordinates must be ${finite ? "within ±1e60" : "finite"}`;
  }
  if (space === "sphere" && Math.abs(y) > 90) {
    return `has latitude ${y}, which is past 90: the order is [lon, lat], in degrees`;
  }
  return undefined;
}
