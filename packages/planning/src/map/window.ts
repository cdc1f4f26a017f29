// Clips the user's polygons and lines to the window that a map covers.

import { InputError, type Space } from "@trajkit/geometry";
import type { Box } from "@trajkit/geometry/internal";
import { copiesIn } from "../input/longitudes.js";
import type { Polygon } from "../input/shapes.js";
import { type Area, overlay } from "../mesh/overlay.js";
import { boxRing, type Chain, spanInBox } from "../mesh/plane.js";
import type { Mesh } from "../mesh/subdivision.js";
import { between, positionsOf } from "./surface.js";

const MAX_VERTICES = 1_500_000;

/** An overlay of polygons that has the value `outside` beyond the window. */
export function overlayInWindow(
  polygons: readonly Polygon[],
  window: Box,
  space: Space,
  outside: number,
  valueFor: (covering: number[]) => number,
): Mesh {
  const areas = polygons.map(
    (polygon): Area =>
      polygon.map((ring) =>
        copiesIn(window, ring, space).map((copy) => simplifiedOutside(window, copy)),
      ),
  );
  const vertices = areas.flat(2).reduce((count, ring) => count + ring.length / 2, 0);
  if (vertices > MAX_VERTICES) {
    throw new InputError(
      "limit-exceeded",
      `The polygons have ${vertices} vertices within the bounds, and the limit is ${MAX_VERTICES}: give smaller \`bounds\`, or simplify them.`,
    );
  }
  const windowArea = areas.push([[boxRing(window)]]) - 1;
  return overlay(areas, (covering) =>
    covering.has(windowArea)
      ? valueFor([...covering].filter((area) => area !== windowArea))
      : outside,
  );
}

/** A ring that is the same within the window, without its detail beyond any one side. */
function simplifiedOutside([west, south, east, north]: Box, ring: Chain): Chain {
  const outcode = (at: number): number =>
    Number(ring[at] < west) |
    (Number(ring[at + 1] < south) << 1) |
    (Number(ring[at] > east) << 2) |
    (Number(ring[at + 1] > north) << 3);
  const kept = [ring[0], ring[1]];
  for (let at = 2, last = 0; at < ring.length; at += 2) {
    if (at + 2 < ring.length && outcode(last) & outcode(at) & outcode(at + 2)) continue;
    kept.push(ring[at], ring[at + 1]);
    last = at;
  }
  return kept;
}

/** The parts of a line that are within a window. */
export function linesInWindow(line: Chain, window: Box, space: Space): Chain[] {
  const parts: number[][] = [];
  for (const points of copiesIn(window, line, space).map(positionsOf)) {
    let isInside = false;
    for (let k = 1; k < points.length; k++) {
      const [a, b] = [points[k - 1], points[k]];
      const [enter, leave] = spanInBox(window, ...a, ...b);
      if (enter < leave && !isInside) parts.push(between(a, b, enter));
      if (enter < leave) parts.at(-1)?.push(...(leave < 1 ? between(a, b, leave) : b));
      isInside = enter < leave && leave === 1;
    }
  }
  return parts;
}
