// Douglas and Peucker's simplification (1973), measured to segments so that a turn back is kept.
import { checkNotNegative } from "./check.js";
import { checkOptions } from "./options.js";
import { type Reshaped, reshape } from "./reshape.js";
import { coordinatesOf, KEEP, keepPoints, trajectoryCount } from "./set.js";
import { dot, EARTH_RADIUS, unitVector, type Vector } from "./sphere.js";
import type { Point, SpaceOptions, Trajectories, Trajectory } from "./types.js";

export interface SimplifyOptions extends SpaceOptions {
  /** How far a dropped point may be from the path that is left: in metres on the sphere. */
  readonly tolerance: number;
}

/** For a segment between two points of a track, the squared distance of any other to it. */
type SegmentDistance = (from: number, to: number) => (point: number) => number;

// A zigzag splits off one point per level. From this depth on, halving keeps the time n log n.
const MAX_UNBALANCED_DEPTH = 48;

/** Drops the points that a path does not need. Its ends stay. */
export function simplify<Input extends Trajectory | Trajectories>(
  input: Input,
  options: SimplifyOptions,
): Reshaped<Input> {
  checkOptions(options, ["tolerance", "space"]);
  const tolerance = checkNotNegative("tolerance", options?.tolerance);
  return reshape(input, options, (set) => {
    const sphere = set.space === "sphere";
    const chord = sphere
      ? 2 * Math.sin(Math.min(tolerance / EARTH_RADIUS, Math.PI) / 2)
      : tolerance;
    const kept = new Uint8Array(set.coordinates.length / 2);
    for (let index = 0; index < trajectoryCount(set); index++) {
      const toSegment = (sphere ? distanceToArc : distanceToSegment)(coordinatesOf(set, index));
      const own = kept.subarray(set.offsets[index], set.offsets[index + 1]);
      own[0] = own[own.length - 1] = KEEP;
      split(toSegment, chord * chord, own, 0, own.length - 1, 0);
    }
    return keepPoints(set, kept);
  });
}

/** The points of a planar line that {@link simplify} keeps, without its checks and packing. */
export function simplifyPoints(points: readonly Point[], tolerance: number): Point[] {
  const xy = new Float64Array(2 * points.length);
  for (let at = 0; at < xy.length; at++) xy[at] = points[at >> 1][at & 1];
  const kept = new Uint8Array(points.length);
  kept[0] = kept[kept.length - 1] = KEEP;
  split(distanceToSegment(xy), tolerance ** 2, kept, 0, kept.length - 1, 0);
  return points.filter((_, point) => kept[point] === KEEP);
}

function split(
  toSegment: SegmentDistance,
  limit: number,
  kept: Uint8Array,
  from: number,
  to: number,
  depth: number,
): void {
  if (to - from < 2) return;
  const squaredDistance = toSegment(from, to);
  let farthest = -1;
  let greatest = limit;
  for (let point = from + 1; point < to; point++) {
    const squared = squaredDistance(point);
    if (squared <= greatest) continue;
    farthest = point;
    greatest = squared;
  }
  if (farthest < 0) return;
  if (depth >= MAX_UNBALANCED_DEPTH) farthest = Math.floor((from + to) / 2);
  kept[farthest] = KEEP;
  split(toSegment, limit, kept, from, farthest, depth + 1);
  split(toSegment, limit, kept, farthest, to, depth + 1);
}

function distanceToSegment(xy: Float64Array): SegmentDistance {
  return (from, to) => {
    const dx = xy[2 * to] - xy[2 * from];
    const dy = xy[2 * to + 1] - xy[2 * from + 1];
    const squaredLength = dx * dx + dy * dy;
    return (point) => {
      const x = xy[2 * point] - xy[2 * from];
      const y = xy[2 * point + 1] - xy[2 * from + 1];
      const along = x * dx + y * dy;
      if (along <= 0) return x * x + y * y;
      if (along >= squaredLength) return (x - dx) ** 2 + (y - dy) ** 2;
      return (x * dy - y * dx) ** 2 / squaredLength;
    };
  };
}

/** Distances are chords of the unit sphere. */
function distanceToArc(lonLat: Float64Array): SegmentDistance {
  const points: Vector[] = [];
  for (let at = 0; at < lonLat.length; at += 2) points.push(unitVector(lonLat[at], lonLat[at + 1]));
  return (from, to) => {
    const [a, b] = [points[from], points[to]];
    const normal = cross(a, minus(b, a));
    const [forward, backward] = [cross(normal, a), cross(b, normal)];
    // No arc joins opposite points, so such a segment must always be split.
    if (dot(a, b) < 0 && dot(normal, normal) < 1e-18) return () => Infinity;
    return (point) => {
      const [fromA, fromB] = [minus(points[point], a), minus(points[point], b)];
      if (dot(fromA, forward) <= 0 || dot(fromB, backward) <= 0) {
        return Math.min(dot(fromA, fromA), dot(fromB, fromB));
      }
      const squaredSine = Math.min(dot(fromA, normal) ** 2 / dot(normal, normal), 1);
      return (2 * squaredSine) / (1 + Math.sqrt(1 - squaredSine));
    };
  };
}

function minus(a: Vector, b: Vector): Vector {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}
