import { type AffinityResult, affinityPropagation, affinitySweep } from "@trajkit/clustering";
import type { DistanceMatrix } from "@trajkit/geometry";

/** Multiples of the paper's preference, which add a point to the curve on either side of its own. */
const OTHER_PREFERENCES = [2, 1 / 2];

/** A low preference oscillates at the paper's damping, and would take three times as long. */
const OTHER_DAMPING = 0.7;

/** Affinity propagation at the paper's preference, which comes first, and at twice and half that. */
export function affinityRuns(
  matrix: DistanceMatrix,
): (AffinityResult & { relativePreference: number })[] {
  const asInPaper = affinityPropagation(matrix);
  const others = affinitySweep(matrix, {
    preferences: OTHER_PREFERENCES.map((multiple) => multiple * asInPaper.preference),
    damping: OTHER_DAMPING,
  });
  return [
    { ...asInPaper, relativePreference: 1 },
    ...others.map((run, at) => ({ ...run, relativePreference: OTHER_PREFERENCES[at] })),
  ];
}
