// Points of the globe as unit vectors, and the great-circle arcs between them.
import { EARTH_RADIUS, type Point } from "@trajkit/geometry";
import { dot, lonLatOf, unitVector, type Vector, wrapLongitude } from "@trajkit/geometry/internal";
import { orient3d } from "robust-predicates";
import { maxSagitta } from "../map/gnomonic.js";
import type { Position } from "../map/surface.js";

/** A bound on the rounding error of a determinant of unit vectors. */
export const DETERMINANT_ERROR = 4e-15;
/** An arc is drawn in at most so many parts at a time, since its curvature on a map varies. */
const MAX_PARTS = 8;

export const vectorOf = (point: Point): Vector => unitVector(point[0], point[1]);

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** The direction of `s * a + t * b`. */
export function mix(s: number, a: Vector, t: number, b: Vector): Vector {
  const x = s * a[0] + t * b[0];
  const y = s * a[1] + t * b[1];
  const z = s * a[2] + t * b[2];
  const length = Math.sqrt(x * x + y * y + z * z) || 1;
  return [x / length, y / length, z / length];
}

/** The pole on the left of the arc `ab`. Taking the difference first keeps a short arc's precision. */
export const poleOf = (a: Vector, b: Vector): Vector => mix(1, cross(a, mix(1, b, -1, a)), 0, a);

/** The distance in metres from `a` to the point (x, y, z). */
export function metresTo(a: Vector, x: number, y: number, z: number): number {
  const apart = (a[0] - x) ** 2 + (a[1] - y) ** 2 + (a[2] - z) ** 2;
  const together = (a[0] + x) ** 2 + (a[1] + y) ** 2 + (a[2] + z) ** 2;
  return 2 * EARTH_RADIUS * Math.atan(Math.sqrt(apart / together));
}

export const metresBetween = (a: Vector, b: Vector): number => metresTo(a, b[0], b[1], b[2]);

/** Positive when `c` is left of the great circle from `a` to `b`, and zero only when exactly on it. */
export function leftOfArc(
  a: Vector,
  bx: number,
  by: number,
  bz: number,
  cx: number,
  cy: number,
  cz: number,
): number {
  const rounded =
    a[0] * (by * cz - bz * cy) + a[1] * (bz * cx - bx * cz) + a[2] * (bx * cy - by * cx);
  if (Math.abs(rounded) > DETERMINANT_ERROR) return rounded;
  return orient3d(a[0], a[1], a[2], bx, by, bz, cx, cy, cz, 0, 0, 0);
}

export const sideOf = (a: Vector, b: Vector, c: Vector): number =>
  leftOfArc(a, b[0], b[1], b[2], c[0], c[1], c[2]);

/** Whether the arcs `ab` and `cd` cross. A point on the other's great circle counts as left of it. */
export function arcsCross(a: Vector, b: Vector, c: Vector, d: Vector): boolean {
  const way = sideOf(a, b, d) >= 0;
  return (
    sideOf(a, b, c) >= 0 !== way && sideOf(c, d, a) >= 0 === way && sideOf(c, d, b) >= 0 !== way
  );
}

/** The point of the arc `ab` that is nearest to `p`. */
export function nearestOnArc(p: Vector, a: Vector, b: Vector): Vector {
  const pole = poleOf(a, b);
  if (dot(cross(pole, a), p) > 0 && dot(cross(b, pole), p) > 0) {
    return mix(1, p, -dot(p, pole), pole);
  }
  return metresBetween(p, a) < metresBetween(p, b) ? a : b;
}

/** The point at a share of the way along an arc. */
export function alongArc(a: Vector, b: Vector, share: number): Vector {
  const angle = (share * metresBetween(a, b)) / EARTH_RADIUS;
  return mix(Math.cos(angle), a, Math.sin(angle), cross(poleOf(a, b), a));
}

/** The change of heading at `b` on the way from `a` to `c`, in radians from 0 to π. */
export const turnBetween = (a: Vector, b: Vector, c: Vector): number =>
  metresBetween(poleOf(a, b), poleOf(b, c)) / EARTH_RADIUS;

/** Arcs in lon/lat, with enough points for a map's straight lines to stay within `tolerance`. */
export function drawArcs(corners: readonly Vector[], tolerance: number): Position[] {
  const drawn = [lonLatOf(corners[0])];
  const drawTo = (a: Vector, b: Vector): void => {
    const last = drawn[drawn.length - 1];
    const end = lonLatOf(b);
    end[0] = last[0] + wrapLongitude(end[0] - last[0]);
    const sagitta = maxSagitta(last, end);
    if (sagitta <= tolerance || metresBetween(a, b) <= tolerance) {
      drawn.push(end);
      return;
    }
    const parts = Math.min(MAX_PARTS, Math.ceil(Math.sqrt(sagitta / tolerance)));
    for (let part = 1, from = a; part <= parts; part++) {
      const to = part < parts ? mix(parts - part, a, part, b) : b;
      drawTo(from, to);
      from = to;
    }
  };
  for (let k = 1; k < corners.length; k++) {
    // Mixing two points that are nearly opposite loses their great circle.
    const [a, b] = [corners[k - 1], corners[k]];
    const middle = dot(a, b) < 0 ? alongArc(a, b, 0.5) : a;
    if (middle !== a) drawTo(a, middle);
    drawTo(middle, b);
  }
  return drawn;
}
