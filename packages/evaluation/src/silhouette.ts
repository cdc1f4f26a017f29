// Silhouettes (Rousseeuw 1987), in O(n²) time and O(n) memory.
import { type DistanceMatrix, NOISE } from "@trajkit/geometry";
import { rowReader } from "@trajkit/geometry/internal";
import { checkedMembers } from "./labels.js";

/**
 * For each item, from -1 to 1, how much nearer it is to its own cluster than to the next best.
 * An item alone in its cluster has 0. Noise has NaN, and so has every item without a second cluster.
 */
export function silhouettes(matrix: DistanceMatrix, labels: ArrayLike<number>): Float64Array {
  const clusters = checkedMembers(matrix, labels);
  const scores = new Float64Array(matrix.size).fill(Number.NaN);
  const used = clusters.filter((members) => members.length > 0);
  if (used.length < 2) return scores;
  const rowOf = rowReader(matrix);
  for (let item = 0; item < matrix.size; item++) {
    if (labels[item] !== NOISE) scores[item] = score(rowOf(item), clusters[labels[item]], used);
  }
  return scores;
}

function score(row: Float64Array, own: Int32Array, clusters: readonly Int32Array[]): number {
  if (own.length === 1) return 0;
  let inside = 0;
  let outside = Infinity;
  for (const members of clusters) {
    let sum = 0;
    for (let at = 0; at < members.length; at++) sum += row[members[at]];
    if (members === own) inside = sum / (own.length - 1);
    else outside = Math.min(outside, sum / members.length);
  }
  return inside === outside ? 0 : (outside - inside) / Math.max(inside, outside);
}

/** The mean silhouette of the items that are not noise; NaN with fewer than two clusters. */
export function silhouette(matrix: DistanceMatrix, labels: ArrayLike<number>): number {
  const scores = silhouettes(matrix, labels).filter((_, item) => labels[item] !== NOISE);
  return scores.reduce((sum, value) => sum + value, 0) / scores.length;
}
