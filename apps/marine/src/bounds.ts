// The box that routes stay in on the world's coast: small enough to be quick, but never what shuts the way.
import type { Point } from "@trajkit/geometry";
import { type Box, boundsOf } from "@trajkit/geometry/internal";
import { findRoute, type GeoJson, prepareMap, type RouteMap } from "@trajkit/planning";
import { METRES_PER_DEGREE, paddedByMetres } from "@trajkit/planning/internal";

/** Degrees of the world's coast that a voyage gets on each side, at the least. */
const MIN_MARGIN = 3;
/** Enough for each step to be far less than half a turn, which would be drawn the other way round. */
const STEPS_PER_SIDE = 8;
/** More than the margin that the planner keeps from the bounds. */
const TOUCHING_METRES = 1000;

export interface Query {
  readonly from: Point;
  readonly to: Point;
  readonly clearance: number;
  readonly snap?: boolean;
}

const longerSide = ([west, south, east, north]: readonly number[]): number =>
  Math.max(east - west, north - south);

const isWorld = ([west, south, east, north]: readonly number[]): boolean =>
  east - west >= 360 && north - south >= 180;

function padded(box: Box, degrees: number): Box {
  const [west, south, east, north] = paddedByMetres(box, degrees * METRES_PER_DEGREE);
  // From any other meridian, rounding can leave a full turn a little over or under 360°.
  return Math.round(east - west) < 360 ? [west, south, east, north] : [-180, south, 180, north];
}

export function boundsAround({ from, to }: Query): Box {
  const ends = boundsOf([from, to], "sphere");
  return padded(ends, Math.max(MIN_MARGIN, longerSide(ends) / 3));
}

/** The land within `bounds`, which double for as long as they may part the ends or bend the route. */
export function prepareWideEnough(land: GeoJson, bounds: Box, query: Query): RouteMap {
  const sea = prepareMap(land, { bounds, clearance: query.clearance });
  if (isWorld(bounds) || !mayNeedWiderBounds(sea, query)) return sea;
  return prepareWideEnough(land, padded(bounds, longerSide(bounds) / 2), query);
}

function mayNeedWiderBounds(sea: RouteMap, { from, to, snap }: Query): boolean {
  // Snapped one by one: together, an end would jump over land to the other's water.
  const ends = [from, to].flatMap((end) => {
    const stay = findRoute(sea, end, end, { snap });
    return stay.found ? [stay.points[0]] : [];
  });
  if (ends.length < 2) return Boolean(snap);
  const route = findRoute(sea, ends[0], ends[1]);
  if (!route.found) return ends.every((end) => reachesBounds(sea, end));
  // A great circle bulges towards the pole, so the south or north side may have bent the route.
  const [, south, , north] = paddedByMetres(sea.bounds as Box, -TOUCHING_METRES);
  return route.points.some(([, lat]) => lat < south || lat > north);
}

/** Whether the water round a point comes within a step of the bounds. A lake's does not. */
function reachesBounds(sea: RouteMap, point: Point): boolean {
  const step = (longerSide(sea.bounds) / STEPS_PER_SIDE) * METRES_PER_DEGREE;
  return ringOf(sea.bounds).some((edge) => {
    const route = findRoute(sea, point, edge, { snap: true });
    return route.found && route.moved.goal <= step / 2;
  });
}

/** A closed ring of points round a box. */
export function ringOf([west, south, east, north]: readonly number[]): Point[] {
  const side = ([x, y]: Point, [toX, toY]: Point): Point[] =>
    Array.from({ length: STEPS_PER_SIDE }, (_, step) => [
      x + ((toX - x) * step) / STEPS_PER_SIDE,
      y + ((toY - y) * step) / STEPS_PER_SIDE,
    ]);
  return [
    ...side([west, south], [east, south]),
    ...side([east, south], [east, north]),
    ...side([east, north], [west, north]),
    ...side([west, north], [west, south]),
    [west, south],
  ];
}
