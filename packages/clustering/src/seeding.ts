import { type Random, seededRandom } from "@trajkit/geometry/internal";
import { indices } from "./labels.js";

/** `count` indices, each drawn with a chance in proportion to its weight. `total` is above zero. */
export function drawByWeight(
  weights: Float64Array,
  total: number,
  count: number,
  random: Random,
): number[] {
  const targets = Array.from({ length: count }, () => random() * total).sort((a, b) => a - b);
  let index = -1;
  let passed = 0;
  return targets.map((target) => {
    let at = index;
    let sum = passed;
    while (sum <= target && at < weights.length - 1) sum += weights[++at];
    // Rounding can carry a draw past the last weight.
    while (weights[at] === 0) at--;
    index = at;
    passed = sum;
    return at;
  });
}

/** How many draws greedy k-means++ compares for each centre. */
export function seedingTrials(clusters: number): number {
  return 2 + Math.floor(Math.log(clusters));
}

/** The numbers from 0 up to `size`, in random order. */
export function shuffled(size: number, random: Random = seededRandom()): Int32Array {
  const order = indices(size);
  for (let at = 1; at < size; at++) {
    const other = Math.floor(random() * (at + 1));
    order[at] = order[other];
    order[other] = at;
  }
  return order;
}
