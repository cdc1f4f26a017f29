// Random draws, and the number of them that k-means++ makes (Arthur and Vassilvitskii 2007).
import { type Random, seededRandom } from "@trajkit/geometry/internal";
import { indices } from "./arrays.js";

/** `count` indices, each drawn with a chance in proportion to its weight. `total` is above zero. */
export function drawByWeight(
  weights: Float64Array,
  total: number,
  count: number,
  random: Random,
): number[] {
  const targets = Array.from({ length: count }, () => random() * total).sort((a, b) => a - b);
  let at = -1;
  let sum = 0;
  return targets.map((target) => {
    while (sum <= target && at < weights.length - 1) sum += weights[++at];
    // Rounding can carry a draw past the last positive weight.
    while (weights[at] === 0) at--;
    return at;
  });
}

/** How many draws greedy k-means++ compares for each centre. */
export function seedingTrials(clusters: number): number {
  return 2 + Math.floor(Math.log(clusters));
}

/** The numbers from 0 up to `size`, in random order, by Fisher and Yates's shuffle. */
export function shuffled(size: number, random: Random = seededRandom()): Int32Array {
  const order = indices(size);
  for (let at = 1; at < size; at++) {
    const other = Math.floor(random() * (at + 1));
    order[at] = order[other];
    order[other] = at;
  }
  return order;
}
