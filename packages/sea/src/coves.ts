// Simplifies a coast by filling its coves, in about O(n log n). Only a triangle of open water at a
// concave vertex is ever filled. That is a dead end, so no strait closes, no land is lost, and the
// shortest route between two places that are still water does not change.
import { boxOf, RADIANS } from "@trajkit/geometry/internal";
import {
  type Chain,
  distanceToSegment,
  leftOf,
  METRES_PER_DEGREE,
  PLANE,
  paddedByMetres,
} from "@trajkit/planning/internal";
import Flatbush from "flatbush";

/** Rings with land on their left, without coves up to `depth` metres deep. No gap gets narrower than `gap`. */
export function withoutCoves(rings: readonly Chain[], depth: number, gap: number): Chain[] {
  const xy = rings.flatMap((ring) => ring.slice(2));
  const index = new Flatbush(xy.length / 2);
  for (let at = 0; at < xy.length; at += 2) index.add(xy[at], xy[at + 1]);
  index.finish();
  const side = (a: number, b: number, c: number): number =>
    leftOf(xy[2 * a], xy[2 * a + 1], xy[2 * b], xy[2 * b + 1], xy[2 * c], xy[2 * c + 1]);

  const isEmptyCove = (a: number, b: number, c: number): boolean => {
    if (side(a, b, c) >= 0) return false;
    const box = paddedByMetres(
      boxOf([[a, b, c].flatMap((one) => [xy[2 * one], xy[2 * one + 1]])]),
      gap,
    );
    const isInTheWay = (p: number): boolean =>
      side(c, a, p) > 0
        ? metresToChord(xy, p, a, c) < gap
        : side(a, b, p) <= 0 && side(b, c, p) <= 0;
    return !index.collides(...box, (p) => (p < a || p > c) && isInTheWay(p));
  };
  const isShallow = (a: number, c: number): boolean => {
    for (let p = a + 1; p < c; p++) if (metresToChord(xy, p, a, c) > depth) return false;
    return true;
  };
  // Such a wedge is narrower than the gap for more than the depth, so an inlet would be lost.
  const isThinWedge = (before: number, tip: number, after: number): boolean => {
    const [[ax, ay], [bx, by]] = [before, after].map((end) => metresFrom(xy, tip, end));
    return (
      side(before, tip, after) < 0 &&
      Math.abs(ax * by - ay * bx) * depth < (ax * bx + ay * by) * gap
    );
  };

  let vertex = 0;
  return rings.map((ring) => {
    const kept: number[] = [];
    for (const end = vertex + ring.length / 2 - 1; vertex < end; vertex++) {
      while (kept.length > 1) {
        const [a, b] = kept.slice(-2);
        const [before, after] = [kept.at(-3) ?? end - 1, vertex + 1 < end ? vertex + 1 : kept[0]];
        if (isThinWedge(before, a, vertex) || isThinWedge(a, vertex, after)) break;
        if (!(isShallow(a, vertex) && isEmptyCove(a, b, vertex))) break;
        kept.pop();
      }
      kept.push(vertex);
    }
    return [...kept, kept[0]].flatMap((one) => [xy[2 * one], xy[2 * one + 1]]);
  });
}

/** How far east and north of one vertex another is, if it is near. */
function metresFrom(xy: readonly number[], from: number, to: number): [number, number] {
  const squeeze = Math.cos(xy[2 * from + 1] * RADIANS);
  return [
    METRES_PER_DEGREE * (xy[2 * to] - xy[2 * from]) * squeeze,
    METRES_PER_DEGREE * (xy[2 * to + 1] - xy[2 * from + 1]),
  ];
}

/** The distance from vertex `p` to the segment between vertices `a` and `b`. */
function metresToChord(xy: readonly number[], p: number, a: number, b: number): number {
  return distanceToSegment(PLANE, 0, 0, ...metresFrom(xy, p, a), ...metresFrom(xy, p, b));
}
