import type { DistanceMatrix } from "./matrix.js";

/** For each item, the distance to its `k`th nearest other item, in one pass over the matrix. */
export function neighbourDistances({ size, values }: DistanceMatrix, k: number): Float64Array {
  const rank = Math.min(k, size - 1);
  if (rank < 1) return new Float64Array(size);
  // Each item's `rank` least distances so far, rising; `limits` holds the last of them.
  const least = new Float64Array(size * rank).fill(Infinity);
  const limits = new Float64Array(size).fill(Infinity);
  const insert = (item: number, value: number): void => {
    let at = (item + 1) * rank - 1;
    for (; at > item * rank && least[at - 1] > value; at--) least[at] = least[at - 1];
    least[at] = value;
    limits[item] = least[(item + 1) * rank - 1];
  };
  for (let i = 0, index = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++) {
      const value = values[index++];
      if (value < limits[i]) insert(i, value);
      if (value < limits[j]) insert(j, value);
    }
  }
  return limits;
}
