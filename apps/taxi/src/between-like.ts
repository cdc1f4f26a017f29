import { type DistanceMatrix, distanceAt } from "@trajkit/geometry";
import { distanceSums, leastSumAt, membersOf } from "@trajkit/geometry/internal";

/**
 * Between-Like per trip, for any labels: the mean over trips of the distance from their cluster's
 * exemplar to the exemplar of all. A tree's cuts share most clusters, so each is measured once.
 */
export function betweenLikePerTripOf(matrix: DistanceMatrix): (labels: Int32Array) => number {
  const exemplars = new Map<string, number>();
  function exemplarOf(members: Int32Array): number {
    const key = members.join();
    const exemplar = exemplars.get(key) ?? members[leastSumAt(distanceSums(matrix, members))];
    exemplars.set(key, exemplar);
    return exemplar;
  }
  const centre = exemplarOf(Int32Array.from({ length: matrix.size }, (_, trip) => trip));
  return (labels) =>
    membersOf(labels).reduce(
      (sum, members) => sum + members.length * distanceAt(matrix, centre, exemplarOf(members)),
      0,
    ) / labels.length;
}
