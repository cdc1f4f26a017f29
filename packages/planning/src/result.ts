// From a line on the chart to the route that a user gets.
import type { Space } from "@trajkit/geometry";
import { RADIANS } from "@trajkit/geometry/internal";
import type { End, Role } from "./ends.js";
import { nearLongitude } from "./input/longitudes.js";
import type { Land } from "./map/land.js";
import { lengthOf, type Position } from "./map/surface.js";
import { sharpestTurn } from "./map/turns.js";
import type { Line, Route } from "./types.js";

export type RouteEnds = Record<Role, Pick<End, "point" | "moved">>;

export function routeOf(
  land: Land,
  line: readonly Position[],
  { start, goal }: RouteEnds,
  cost?: number,
): Route {
  const length = lengthOf(land.surface, line);
  return {
    found: true,
    points: drawnBetween(land, line, { start, goal }),
    length,
    cost: cost ?? length,
    sharpestTurn: sharpestTurn(land.surface, line) / RADIANS,
    moved: { start: start.moved, goal: goal.moved },
  };
}

/** A line in the user's coordinates, which ends at exactly the user's points. */
export function drawnBetween(land: Land, line: readonly Position[], ends: RouteEnds): Line {
  return endingAt(land.surface.draw(line), ends, land.space);
}

/** Puts the user's own points at the ends of a drawn line, in place. */
export function endingAt(points: Line, ends: RouteEnds, space: Space): Line {
  const [start, goal] = [ends.start.point, ends.goal.point];
  const last = points.length - 1;
  const isSphere = space === "sphere";
  const shift = isSphere ? 360 * Math.round((start[0] - points[0][0]) / 360) : 0;
  if (shift !== 0) for (const point of points) point[0] += shift;
  points[0] = [start[0], start[1]];
  points[last] = [isSphere ? nearLongitude(goal[0], points[last][0]) : goal[0], goal[1]];
  return points;
}
