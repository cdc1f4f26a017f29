// Top-down clustering: DIANA (Kaufman and Rousseeuw 1990). A split reads only the rows of the splinter
// group, and both halves inherit their distance sums, so the usual cost is O(n²).
import { type ClusterTree, condensedIndex, type DistanceMatrix } from "@trajkit/geometry";
import { checkMatrix, checkOptions, distanceSums } from "@trajkit/geometry/internal";
import { argMax, indices } from "../arrays.js";
import type { SignalOptions } from "../signal.js";
import { TreeBuilder } from "./tree-builder.js";

interface Cluster {
  /** Rising. */
  readonly members: Int32Array;
  /** Each member's summed distance to the others. */
  readonly sums: Float64Array;
  /** The largest sum when the sums were last added up, which sets their rounding error. */
  readonly scale: number;
  /** The split that made this cluster. */
  readonly parent: number;
}

// Below this share of their scale, sums have lost too much to cancellation, and are recomputed.
const MIN_SUM_SHARE = 1e-6;

/**
 * Splits clusters until every item is alone. In each, the item that is farthest from the others on
 * average starts a splinter group, and those that are nearer to it than to the rest follow.
 * A cluster's height is its diameter, so `cut` splits the widest cluster first.
 */
export function divisive(matrix: DistanceMatrix, options: SignalOptions = {}): ClusterTree {
  checkOptions(options, ["signal"]);
  checkMatrix(matrix);
  const splits: { a: number; b: number; diameter: number; parent: number }[] = [];
  const members = indices(matrix.size);
  const stack: Cluster[] = [{ members, sums: new Float64Array(1), scale: Infinity, parent: -1 }];
  for (let cluster = stack.pop(); cluster; cluster = stack.pop()) {
    if (cluster.members.length < 2) continue;
    options.signal?.throwIfAborted();
    const { halves, maxDistance } = split(matrix, withAccurateSums(matrix, cluster), splits.length);
    const [a, b] = halves.map((half) => half.members[0]);
    splits.push({ a, b, diameter: maxDistance, parent: cluster.parent });
    stack.push(...halves);
  }
  const builder = new TreeBuilder(matrix.size);
  for (const { a, b, diameter, parent } of splits.toReversed()) {
    builder.add(a, b, diameter);
    if (parent >= 0) splits[parent].diameter = Math.max(splits[parent].diameter, diameter);
  }
  return builder.tree();
}

function withAccurateSums(matrix: DistanceMatrix, cluster: Cluster): Cluster {
  if (cluster.sums[argMax(cluster.sums)] >= MIN_SUM_SHARE * cluster.scale) return cluster;
  const sums = distanceSums(matrix, cluster.members);
  return { ...cluster, sums, scale: sums[argMax(sums)] };
}

/** The two halves of a cluster, and the longest distance from an item of the splinter group. */
function split(
  matrix: DistanceMatrix,
  { members, sums, scale }: Cluster,
  parent: number,
): { halves: Cluster[]; maxDistance: number } {
  const count = members.length;
  const inSplinter = new Uint8Array(count);
  const toSplinter = new Float64Array(count);
  let maxDistance = 0;
  let splinterSize = 0;
  for (let next = argMax(sums); next >= 0; ) {
    inSplinter[next] = 1;
    splinterSize++;
    maxDistance = Math.max(maxDistance, addDistances(matrix, members, next, toSplinter));
    next = splinterSize < count - 1 ? nextToMove(sums, toSplinter, inSplinter, splinterSize) : -1;
  }
  const halves = [count - splinterSize, splinterSize].map((size) => ({
    members: new Int32Array(size),
    sums: new Float64Array(size),
    scale,
    parent,
  }));
  const filled = [0, 0];
  for (let at = 0; at < count; at++) {
    const side = inSplinter[at];
    halves[side].members[filled[side]] = members[at];
    halves[side].sums[filled[side]++] = side ? toSplinter[at] : sums[at] - toSplinter[at];
  }
  return { halves, maxDistance };
}

/** Adds the distances from `members[from]` to `totals`, and returns the longest. */
function addDistances(
  { size, values }: DistanceMatrix,
  members: Int32Array,
  from: number,
  totals: Float64Array,
): number {
  const item = members[from];
  const row = condensedIndex(size, item, 0);
  let maxDistance = 0;
  for (let at = 0; at < members.length; at++) {
    if (at === from) continue;
    const distance =
      values[at < from ? condensedIndex(size, members[at], item) : row + members[at]];
    totals[at] += distance;
    if (distance > maxDistance) maxDistance = distance;
  }
  return maxDistance;
}

/** The member whose mean distance to the rest most exceeds that to the splinter group, or -1. */
function nextToMove(
  sums: Float64Array,
  toSplinter: Float64Array,
  inSplinter: Uint8Array,
  splinterSize: number,
): number {
  const others = sums.length - splinterSize - 1;
  let best = -1;
  let maxGain = 0;
  for (let at = 0; at < sums.length; at++) {
    const gain =
      (1 - inSplinter[at]) * ((sums[at] - toSplinter[at]) * splinterSize - toSplinter[at] * others);
    if (gain > maxGain) {
      maxGain = gain;
      best = at;
    }
  }
  return best;
}
