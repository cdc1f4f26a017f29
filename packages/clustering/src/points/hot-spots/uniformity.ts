// Among points that look uniform as a whole, a mode is far likelier to be chance.
import { indices } from "../../arrays.js";
import type { DensityField } from "./density-field.js";
import { Patch, RANDOM_IRREGULARITY } from "./region.js";

/**
 * The log of the hull's area over the area that the points fill is about -3.4/√n for uniform points,
 * because density is underestimated at the edge. It stays under this many 1/√n in 99 sets of 100.
 */
const MAX_UNIFORM_LOG_RATIO = -2;
const UNIFORM_STRICTNESS = 1.6;

/** The factor on the z-scores that valleys and necks need: 1, or more for uniform points. */
export function strictnessFor(field: DensityField): number {
  const { count, coordinates, hull, triangles } = field.mesh;
  // Points nearer to a lattice than to random ones were placed with care, and their area is overestimated.
  const isRegular = Math.sqrt(field.variance) < RANDOM_IRREGULARITY / 2;
  if (triangles.length === 0 || isRegular) return 1;
  let twiceArea = 0;
  for (let at = 0, from = hull[hull.length - 1]; at < hull.length; from = hull[at++]) {
    const to = hull[at];
    twiceArea +=
      coordinates[2 * from] * coordinates[2 * to + 1] -
      coordinates[2 * to] * coordinates[2 * from + 1];
  }
  const logRatio = Math.log(Math.abs(twiceArea) / 2) - Patch.of(field, indices(count)).entropy;
  return logRatio < MAX_UNIFORM_LOG_RATIO / Math.sqrt(count) ? UNIFORM_STRICTNESS : 1;
}
