import type { DistanceMatrix } from "./matrix.js";
import { rowTail } from "./rows.js";
import { selectRank } from "./statistics.js";

/** For each item, the distance to its `k`th nearest other item, in one pass over the matrix. */
export function neighbourDistances(matrix: DistanceMatrix, k: number): Float64Array {
  const { size } = matrix;
  const rank = Math.min(k, size - 1);
  if (rank < 1) return new Float64Array(size);
  // Each item collects the distances below its limit. A full buffer keeps the `rank` smallest.
  const capacity = Math.min(2 * rank, size);
  const buffers = new Float64Array(size * capacity);
  const counts = new Int32Array(size);
  const limits = new Float64Array(size).fill(Infinity);
  const prune = (item: number): void => {
    limits[item] = selectRank(buffers, item * capacity, item * capacity + counts[item], rank - 1);
    counts[item] = rank;
  };
  const collect = (item: number, value: number): void => {
    buffers[item * capacity + counts[item]++] = value;
    if (counts[item] === capacity) prune(item);
  };
  // From the last row up, sorted items meet their nearest first.
  for (let i = size - 1; i >= 0; i--) {
    const tail = rowTail(matrix, i);
    for (let at = 0, j = i + 1; at < tail.length; at++, j++) {
      const value = tail[at];
      if (value < limits[i]) collect(i, value);
      if (value < limits[j]) collect(j, value);
    }
  }
  for (let item = 0; item < size; item++) prune(item);
  return limits;
}
