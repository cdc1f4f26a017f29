// Chains, boxes and exact predicates in the plane.
import type { Box } from "@trajkit/geometry/internal";
import { orient2d } from "robust-predicates";

/** A line as x, y, x, y, … A ring ends with its first point. */
export type Chain = readonly number[];

/** Positive when `c` is left of the line from `a` to `b`, and zero only when exactly on it. */
export function leftOf(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
): number {
  return -orient2d(ax, ay, bx, by, cx, cy);
}

/** `leftOf` for three vertices of a flat array. */
export function vertexLeftOf(xy: ArrayLike<number>, a: number, b: number, c: number): number {
  return leftOf(xy[2 * a], xy[2 * a + 1], xy[2 * b], xy[2 * b + 1], xy[2 * c], xy[2 * c + 1]);
}

/** How far along `ab` the segment `cd` crosses it, from 0 to 1; -1 if they miss or only touch. */
export function crossingAlong(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  dx: number,
  dy: number,
): number {
  const a = leftOf(cx, cy, dx, dy, ax, ay);
  const b = leftOf(cx, cy, dx, dy, bx, by);
  if (!(a * b < 0)) return -1;
  return leftOf(ax, ay, bx, by, cx, cy) * leftOf(ax, ay, bx, by, dx, dy) < 0 ? a / (a - b) : -1;
}

export function paddedBox([west, south, east, north]: Box, x: number, y = x): Box {
  return [west - x, south - y, east + x, north + y];
}

export function boxHolds(box: Box, x: number, y: number): boolean {
  return x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3];
}

/** The longer side of a box. */
export function boxSize([west, south, east, north]: Box): number {
  return Math.max(east - west, north - south);
}

/** A box's outline, anticlockwise. */
export function boxRing([west, south, east, north]: Box): Chain {
  return [west, south, east, south, east, north, west, north, west, south];
}

/** Points in `box` closer than this count as one: some thousands of rounding errors. */
export function resolutionOf(box: Box): number {
  return Math.max(...box.map(Math.abs)) * 2 ** -40;
}

export function reversed(chain: Chain): Chain {
  return chain.map((_, at) => chain[chain.length - 2 - at + 2 * (at & 1)]);
}

/** The part of `ab` within a box, as fractions of the way; the first is the greater if none is. */
export function spanInBox(
  box: Box,
  ax: number,
  ay: number,
  bx: number,
  by: number,
): [number, number] {
  let [enter, leave] = [0, 1];
  for (let axis = 0; axis < 2; axis++) {
    const start = axis === 0 ? ax : ay;
    const step = (axis === 0 ? bx : by) - start;
    if (step === 0) {
      if (start < box[axis] || start > box[axis + 2]) return [1, 0];
      continue;
    }
    const low = (box[axis] - start) / step;
    const high = (box[axis + 2] - start) / step;
    enter = Math.max(enter, Math.min(low, high));
    leave = Math.min(leave, Math.max(low, high));
  }
  return [enter, leave];
}
