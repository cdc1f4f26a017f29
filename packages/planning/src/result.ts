// From a line on the chart to the route that a user gets.
import type { Point } from "@trajkit/geometry";
import { RADIANS } from "@trajkit/geometry/internal";
import type { End, Role } from "./ends.js";
import { nearLongitude } from "./input/longitudes.js";
import type { Land } from "./map/land.js";
import { lengthOf, type Position } from "./map/surface.js";
import { sharpestTurn } from "./map/turns.js";
import type { Line, Route } from "./types.js";

export function routeOf(
  land: Land,
  line: readonly Position[],
  { start, goal }: Record<Role, Pick<End, "point" | "moved">>,
  cost?: number,
): Route {
  const length = lengthOf(land.surface, line);
  return {
    found: true,
    points: drawnBetween(land, line, start.point, goal.point),
    length,
    cost: cost ?? length,
    sharpestTurn: sharpestTurn(land.surface, line) / RADIANS,
    moved: { start: start.moved, goal: goal.moved },
  };
}

/** A line in the user's coordinates, which ends at exactly the user's points. */
export function drawnBetween(
  land: Land,
  line: readonly Position[],
  start: Point,
  goal: Point,
): Line {
  const points = land.surface.draw(line);
  const last = points.length - 1;
  const isRound = land.space === "sphere";
  const shift = isRound ? 360 * Math.round((start[0] - points[0][0]) / 360) : 0;
  if (shift !== 0) for (const point of points) point[0] += shift;
  points[0] = [start[0], start[1]];
  points[last] = [isRound ? nearLongitude(goal[0], points[last][0]) : goal[0], goal[1]];
  return points;
}
