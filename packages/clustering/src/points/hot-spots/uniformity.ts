// Among points that look uniform as a whole, a mode is far likelier to be chance.
import { indices } from "../../arrays.js";
import type { DensityField } from "./density-field.js";
import { Moments } from "./moments.js";

/**
 * The log of the hull's area over the area that the points fill is about -3.4/√n for uniform points,
 * because density is underestimated at the edge. It stays under this many 1/√n in 99 sets of 100.
 */
const MAX_UNIFORM_LOG_RATIO = -2;
/** More regular points were not placed at random, and their area is overestimated. */
const MIN_RANDOM_IRREGULARITY = 0.22;
const UNIFORM_Z_FACTOR = 1.6;

/** The factor on the z-scores that the tests require: 1, or more for uniform points. */
export function zFactorOf(field: DensityField): number {
  const { count, coordinates, hull, triangles, k } = field;
  if (triangles.length === 0 || field.irregularity < MIN_RANDOM_IRREGULARITY * Math.sqrt(1 - 2 / k))
    return 1;
  let twiceArea = 0;
  for (let at = 0, from = hull[hull.length - 1]; at < hull.length; from = hull[at++]) {
    const to = hull[at];
    twiceArea +=
      coordinates[2 * from] * coordinates[2 * to + 1] -
      coordinates[2 * to] * coordinates[2 * from + 1];
  }
  const logRatio = Math.log(Math.abs(twiceArea) / 2) - Moments.of(field, indices(count)).logArea;
  return logRatio < MAX_UNIFORM_LOG_RATIO / Math.sqrt(count) ? UNIFORM_Z_FACTOR : 1;
}
