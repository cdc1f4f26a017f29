// Measures of groups of trips in a matrix. A group is its members' rising indices.
import { type DistanceMatrix, distanceAt } from "@trajkit/geometry";
import { distanceSums, leastSumAt } from "@trajkit/geometry/internal";

/** A group's medoid, and the mean distance to it from the other members. */
export interface Centre {
  readonly exemplar: number;
  readonly spread: number;
}

/** The centre of a group of two or more. */
export function medoidOf(matrix: DistanceMatrix, members: Int32Array): Centre {
  const sums = distanceSums(matrix, members);
  const at = leastSumAt(sums);
  return { exemplar: members[at], spread: sums[at] / (members.length - 1) };
}

/** The sum of the distances from each of `first` to each of `second`. */
export function sumBetween(matrix: DistanceMatrix, first: Int32Array, second: Int32Array): number {
  let sum = 0;
  for (let a = 0; a < first.length; a++) {
    for (let b = 0; b < second.length; b++) sum += distanceAt(matrix, first[a], second[b]);
  }
  return sum;
}
