// Top-down clustering: DIANA (Kaufman and Rousseeuw 1990). A split reads only the rows of the items
// that leave, and both halves inherit their distance sums, so the usual cost is O(n²).
import { type ClusterTree, condensedIndex, type DistanceMatrix } from "@trajkit/geometry";
import { checkMatrix, distanceSums } from "@trajkit/geometry/internal";
import { indices } from "../labels.js";
import { Joins } from "./joins.js";

interface Part {
  /** Rising. */
  readonly members: Int32Array;
  /** Each member's summed distance to the others. */
  readonly sums: Float64Array;
  /** The largest sum when the sums were last added up, which sets their rounding error. */
  readonly scale: number;
  /** The split that made this part. */
  readonly parent: number;
}

// Sums that subtraction has brought below this share of their scale are added up afresh.
const CANCELLED = 1e-6;

/**
 * Splits clusters until every item is alone. In each, the item that is farthest from the others on
 * average leaves, and is followed by those that are nearer to the leavers than to the rest.
 * A cluster's height is its diameter, so `cut` splits the widest cluster first.
 */
export function divisive(matrix: DistanceMatrix): ClusterTree {
  checkMatrix(matrix);
  const splits: { a: number; b: number; diameter: number; parent: number }[] = [];
  const members = indices(matrix.size);
  const parts: Part[] = [{ members, sums: new Float64Array(1), scale: Infinity, parent: -1 }];
  for (let part = parts.pop(); part; part = parts.pop()) {
    if (part.members.length < 2) continue;
    const { halves, longest } = split(matrix, withSoundSums(matrix, part), splits.length);
    const [a, b] = halves.map((half) => half.members[0]);
    splits.push({ a, b, diameter: longest, parent: part.parent });
    parts.push(...halves);
  }
  const joins = new Joins(matrix.size);
  for (const { a, b, diameter, parent } of splits.toReversed()) {
    joins.add(a, b, diameter);
    if (parent >= 0) splits[parent].diameter = Math.max(splits[parent].diameter, diameter);
  }
  return joins.tree();
}

function withSoundSums(matrix: DistanceMatrix, part: Part): Part {
  if (part.sums[largestAt(part.sums)] >= CANCELLED * part.scale) return part;
  const sums = distanceSums(matrix, part.members);
  return { ...part, sums, scale: sums[largestAt(sums)] };
}

function largestAt(values: Float64Array): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best]) best = at;
  return best;
}

/** The two halves of a part, and the longest distance from an item that left. */
function split(
  matrix: DistanceMatrix,
  { members, sums, scale }: Part,
  parent: number,
): { halves: Part[]; longest: number } {
  const count = members.length;
  const hasLeft = new Uint8Array(count);
  const toLeavers = new Float64Array(count);
  let longest = 0;
  let leavers = 0;
  for (let next = largestAt(sums); next >= 0; ) {
    hasLeft[next] = 1;
    leavers++;
    longest = Math.max(longest, addDistances(matrix, members, next, toLeavers));
    next = leavers < count - 1 ? keenestToLeave(sums, toLeavers, hasLeft, leavers) : -1;
  }
  const halves = [count - leavers, leavers].map((size) => ({
    members: new Int32Array(size),
    sums: new Float64Array(size),
    scale,
    parent,
  }));
  const filled = [0, 0];
  for (let at = 0; at < count; at++) {
    const side = hasLeft[at];
    halves[side].members[filled[side]] = members[at];
    halves[side].sums[filled[side]++] = side ? toLeavers[at] : sums[at] - toLeavers[at];
  }
  return { halves, longest };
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
  let longest = 0;
  for (let at = 0; at < members.length; at++) {
    if (at === from) continue;
    const distance =
      values[at < from ? condensedIndex(size, members[at], item) : row + members[at]];
    totals[at] += distance;
    if (distance > longest) longest = distance;
  }
  return longest;
}

/** The member whose mean distance to the rest most exceeds that to the leavers, or -1. */
function keenestToLeave(
  sums: Float64Array,
  toLeavers: Float64Array,
  hasLeft: Uint8Array,
  leavers: number,
): number {
  const others = sums.length - leavers - 1;
  let keenest = -1;
  let most = 0;
  for (let at = 0; at < sums.length; at++) {
    const gain =
      (1 - hasLeft[at]) * ((sums[at] - toLeavers[at]) * leavers - toLeavers[at] * others);
    if (gain > most) {
      most = gain;
      keenest = at;
    }
  }
  return keenest;
}
