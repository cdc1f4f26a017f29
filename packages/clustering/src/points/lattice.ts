// Whole-number coordinates for polygon arithmetic. Lon/lat is only stretched, not projected,
// because GeoJSON's edges are straight in lon/lat.
import { EARTH_RADIUS, type Space } from "@trajkit/geometry";
import { RADIANS, wrapLongitude } from "@trajkit/geometry/internal";

/** At most this many steps lead from the middle of a lattice to any of its points. */
export const REACH = 2 ** 24;

/** A box round points: its middle, the length of a unit along each axis, and half its longer side. */
export interface Box {
  readonly space: Space;
  readonly middle: readonly number[];
  readonly units: readonly number[];
  readonly half: number;
}

/** A square lattice over a box. */
export interface Lattice {
  /** The length of a step; metres on the sphere. */
  readonly step: number;
  /** On the sphere, the map's edges in steps. */
  readonly map?: { west: number; south: number; east: number; north: number };
  toSteps(value: number, axis: number): number;
  fromSteps(steps: number, axis: number): number;
}

/** The box round x, y, x, y, …; on the sphere it may span the antimeridian. */
export function boxOf(coordinates: Float64Array, space: Space): Box {
  const onSphere = space === "sphere";
  const [left, right] = onSphere ? longitudeRange(coordinates) : rangeOf(coordinates, 0, (x) => x);
  const [bottom, top] = rangeOf(coordinates, 1, (y) => y);
  const middle = [(left + right) / 2, (bottom + top) / 2];
  const degree = EARTH_RADIUS * RADIANS;
  const units = onSphere
    ? [degree * Math.max(Math.cos(middle[1] * RADIANS), 1e-6), degree]
    : [1, 1];
  const half = Math.max((right - left) * units[0], (top - bottom) * units[1], 0) / 2;
  return { space, middle, units, half };
}

/** A lattice that reaches over the box, and at least `length` from its middle. */
export function latticeOf({ space, middle, units, half }: Box, length: number): Lattice {
  // A step stays well above the rounding of the coordinates that it turns back into.
  const finest = space === "sphere" ? 1e-3 : 1e-14 * Math.max(...middle.map(Math.abs));
  const step = Math.max(Math.max(half, length) / REACH, finest);
  if (space === "plane") {
    return {
      step,
      toSteps: (value, axis) => Math.round((value - middle[axis]) / step),
      fromSteps: (steps, axis) => middle[axis] + steps * step,
    };
  }
  // The antimeridian and the poles fall on the lattice, so that cuts along them are exact.
  const degrees = [180, 90];
  const counts = degrees.map((most, axis) => Math.ceil((most * units[axis]) / step));
  const origin = middle.map((value, axis) => Math.round((value / degrees[axis]) * counts[axis]));
  return {
    step,
    map: {
      west: -counts[0] - origin[0],
      south: -counts[1] - origin[1],
      east: counts[0] - origin[0],
      north: counts[1] - origin[1],
    },
    toSteps: (value, axis) => {
      const near = axis === 0 ? middle[0] + wrapLongitude(value - middle[0]) : value;
      return Math.round((near / degrees[axis]) * counts[axis]) - origin[axis];
    },
    fromSteps: (steps, axis) => ((steps + origin[axis]) / counts[axis]) * degrees[axis],
  };
}

function rangeOf(pairs: Float64Array, axis: number, read: (value: number) => number): number[] {
  let [low, high] = [Infinity, -Infinity];
  for (let at = axis; at < pairs.length; at += 2) {
    low = Math.min(low, read(pairs[at]));
    high = Math.max(high, read(pairs[at]));
  }
  return [low, high];
}

/** The narrower of the ranges that are cut at 180° and at 0°. */
function longitudeRange(coordinates: Float64Array): number[] {
  const usual = rangeOf(coordinates, 0, wrapLongitude);
  const turned = rangeOf(coordinates, 0, (lon) => 180 + wrapLongitude(lon - 180));
  return turned[1] - turned[0] < usual[1] - usual[0] - 1e-9 ? turned : usual;
}
