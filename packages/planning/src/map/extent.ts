// How large a lon/lat box is on the globe, and the chart that fits it.
import { EARTH_RADIUS, greatCircleDistance } from "@trajkit/geometry";
import { type Box, RADIANS } from "@trajkit/geometry/internal";
import { boxRing, type Chain, paddedBox, reversed } from "../mesh/plane.js";
import type { Position } from "./surface.js";

export const METRES_PER_DEGREE = EARTH_RADIUS * RADIANS;

/** Bounds must fit within this many degrees of one point. A gnomonic chart ends at 90°. */
export const MAX_RADIUS_DEGREES = 80;

/** Nearer the poles than this, a margin in longitude grows no more. */
const MAX_WIDENED_LATITUDE = 85;

function spansAllLongitudes([west, , east]: Box): boolean {
  return east - west >= 360;
}

/** The point from which all of a box is nearest, and the farthest distance in degrees. */
export function enclosingCap(box: Box): { centre: Position; radius: number } {
  const [west, south, east, north] = box;
  const lon = (west + east) / 2;
  const radiusFrom = (lat: number): number => {
    // Along a meridian more than a quarter turn away, the farthest point may be between corners.
    const farthest = Math.atan2(-Math.tan(lat * RADIANS), -Math.cos((east - lon) * RADIANS));
    const between = Math.min(north, Math.max(south, farthest / RADIANS));
    const distances = [south, between, north].map((to) => greatCircleDistance(lon, lat, east, to));
    return Math.max(...distances) / METRES_PER_DEGREE;
  };
  let centre = (south + north) / 2;
  for (let lat = -90; lat <= 90; lat++) if (radiusFrom(lat) < radiusFrom(centre)) centre = lat;
  return { centre: [lon, centre], radius: radiusFrom(centre) };
}

export function fitsOneChart(box: Box): boolean {
  return enclosingCap(box).radius <= MAX_RADIUS_DEGREES;
}

/** A lon/lat box with `metres` more on each side, or less if negative. */
export function paddedByMetres(box: Box, metres: number): Box {
  const degrees = metres / METRES_PER_DEGREE;
  const highest = Math.min(MAX_WIDENED_LATITUDE, Math.max(-box[1], box[3]) + Math.max(0, degrees));
  const room = 180 - (box[2] - box[0]) / 2;
  const sideways = room > 0 ? Math.min(room, degrees / Math.cos(highest * RADIANS)) : 0;
  const [west, south, east, north] = paddedBox(box, sideways, degrees);
  return [west, Math.max(-90, south), sideways === room ? west + 360 : east, Math.min(90, north)];
}

/** The edges of a lon/lat box, `inset` metres inside it, with the outside on their left. */
export function boundaryOf(box: Box, inset: number): Chain[] {
  const inner = paddedByMetres(box, -inset);
  if (!spansAllLongitudes(box)) return [reversed(boxRing(inner))];
  const [west, south, east, north] = inner;
  return [
    ...(box[1] > -90 ? [[east, south, west, south]] : []),
    ...(box[3] < 90 ? [[west, north, east, north]] : []),
  ];
}
