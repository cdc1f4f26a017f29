// Whole-number coordinates for polygon arithmetic. Lon/lat is only stretched, not projected,
// because GeoJSON's edges are straight in lon/lat.
import { EARTH_RADIUS, type Space } from "@trajkit/geometry";
import { boundsOf, RADIANS, wrapLongitude } from "@trajkit/geometry/internal";

/** At most this many steps lead from the middle of a lattice to any of its points. */
export const MAX_STEPS = 2 ** 24;
// A step stays well above the rounding of the coordinates that it turns back into.
const MIN_STEP_METRES = 1e-3;
const MIN_RELATIVE_STEP = 1e-14;
// Keeps a degree of longitude from vanishing at a pole.
const MIN_COSINE = 1e-6;

/** A box round points: its middle, the length of a unit along each axis, and half its longer side. */
export interface Extent {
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
export function extentOf(coordinates: Float64Array, space: Space): Extent {
  const onSphere = space === "sphere";
  const [left, bottom, right, top] = boundsOf([coordinates], space);
  const middle = [(left + right) / 2, (bottom + top) / 2];
  const degree = EARTH_RADIUS * RADIANS;
  const units = onSphere
    ? [degree * Math.max(Math.cos(middle[1] * RADIANS), MIN_COSINE), degree]
    : [1, 1];
  const half = Math.max((right - left) * units[0], (top - bottom) * units[1], 0) / 2;
  return { space, middle, units, half };
}

/** A lattice that reaches over the box, and at least `length` from its middle. */
export function latticeOf({ space, middle, units, half }: Extent, length: number): Lattice {
  const finest =
    space === "sphere" ? MIN_STEP_METRES : MIN_RELATIVE_STEP * Math.max(...middle.map(Math.abs));
  const step = Math.max(Math.max(half, length) / MAX_STEPS, finest);
  if (space === "plane") {
    return {
      step,
      toSteps: (value, axis) => Math.round((value - middle[axis]) / step),
      fromSteps: (steps, axis) => middle[axis] + steps * step,
    };
  }
  // The antimeridian and the poles fall on the lattice, so that cuts along them are exact.
  const degrees = [180, 90];
  const counts = degrees.map((max, axis) => Math.ceil((max * units[axis]) / step));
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
