// From a space to the map plane, on which y runs upward. Both projections of the sphere are
// conformal, so a route keeps its shape and one scale bar serves every direction.
import { EARTH_RADIUS, type Space } from "@trajkit/geometry";
import { boundsOf, RADIANS, wrapLongitude } from "@trajkit/geometry/internal";

export type Pair = [number, number];

export interface Projection {
  readonly name: "plane" | "mercator" | "polar";
  /** The longitude in the middle of the map plane. */
  readonly meridian: number;
  /** The distance at which the map plane repeats from side to side, or 0. */
  readonly period: number;
  forward(x: number, y: number): Pair;
  inverse(x: number, y: number): Pair;
  /** The true length of one unit of the map plane, at a place on it. */
  unitLength(x: number, y: number): number;
  /** Whether a shape that reaches this latitude belongs on the map plane. */
  shows(latitude: number): boolean;
}

const PLANE: Projection = {
  name: "plane",
  meridian: 0,
  period: 0,
  forward: (x, y) => [x, y],
  inverse: (x, y) => [x, y],
  unitLength: () => 1,
  shows: () => true,
};

/** Each projection puts a pole at infinity. */
const MAX_LATITUDE = 89.9;
/** The radius of Web Mercator, whose plane the tiles lie on. */
const RADIUS = 6_378_137;

/** Longitudes are not wrapped, so a line runs on across the antimeridian. */
function mercator(meridian: number): Projection {
  return {
    name: "mercator",
    meridian,
    period: 2 * Math.PI * RADIUS,
    forward: (lon, lat) => [
      RADIUS * lon * RADIANS,
      RADIUS * Math.asinh(Math.tan(Math.max(-MAX_LATITUDE, Math.min(lat, MAX_LATITUDE)) * RADIANS)),
    ],
    inverse: (x, y) => [x / RADIUS / RADIANS, Math.atan(Math.sinh(y / RADIUS)) / RADIANS],
    unitLength: (_, y) => EARTH_RADIUS / RADIUS / Math.cosh(y / RADIUS),
    shows: () => true,
  };
}

/** Stereographic about the north pole (1) or the south pole (-1), with north up on `meridian`. */
function polar(meridian: number, pole: 1 | -1): Projection {
  return {
    name: "polar",
    meridian,
    period: 0,
    forward(lon, lat) {
      const radius = Math.tan(((90 - Math.max(pole * lat, -MAX_LATITUDE)) * RADIANS) / 2);
      const angle = (lon - meridian) * RADIANS;
      return [radius * Math.sin(angle), -pole * radius * Math.cos(angle)];
    },
    inverse: (x, y) => [
      meridian + Math.atan2(x, -pole * y) / RADIANS,
      pole * (90 - (2 * Math.atan(Math.hypot(x, y))) / RADIANS),
    ],
    unitLength: (x, y) => (2 * EARTH_RADIUS) / (1 + x * x + y * y),
    shows: (latitude) => pole * latitude > -60,
  };
}

/** Mercator, which tiles need, unless it would cut off or badly stretch data near a pole. */
export function projectionFor(
  space: Space,
  layers: readonly Float64Array[],
  tiles: boolean,
): Projection {
  if (space === "plane") return PLANE;
  const [west, south, east, north] = boundsOf(layers, space);
  const pole = north >= -south ? 1 : -1;
  const [low, high] = pole === 1 ? [south, north] : [-north, -south];
  // Web Mercator ends at 85°, and a polar map distorts what lies far into the other hemisphere.
  const cutOff = high > 85 && low > -30;
  // Data that reaches past the polar circle, and across which Mercator's scale varies by a quarter.
  const stretched =
    high > 66 && low > 40 && Math.cos(low * RADIANS) > 1.25 * Math.cos(high * RADIANS);
  // Data all round the globe, or none, has no middle.
  const meridian = Math.abs(east - west) < 359 ? wrapLongitude((west + east) / 2) : 0;
  return cutOff || (stretched && !tiles) ? polar(meridian, pole) : mercator(meridian);
}
