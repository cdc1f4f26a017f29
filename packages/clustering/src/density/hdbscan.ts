// HDBSCAN* (Campello, Moulavi and Sander 2013): the most stable clusters in the single-linkage tree
// of mutual reachability. All but the making of that tree is here, and takes O(n).
import { type ClusterTree, NOISE } from "@trajkit/geometry";
import { checkInteger } from "@trajkit/geometry/internal";
import { numberClusters } from "../labels.js";
import type { SignalOptions } from "../signal.js";

/** Options of `hdbscan`. */
export interface HdbscanOptions extends SignalOptions {
  /** Smaller groups are noise. Default: a hundredth of the items, and at least 5. */
  readonly minClusterSize?: number;
  /**
   * Density at an item is measured by the distance that holds this many items, itself included.
   * More gives more noise. Default: `minClusterSize`, up to 100.
   */
  readonly minPoints?: number;
}

// The default size has no cap, unlike that of the methods which only drop small clusters at the end:
// here it sets the scale of the hierarchy, and a capped one would fragment large sets.
const ITEMS_PER_MIN_SIZE = 100;
const MIN_DEFAULT_SIZE = 5;
// More neighbours would cost time, and hardly steady the estimate of density.
const MAX_DEFAULT_MIN_POINTS = 100;

/** The clusters with the most excess of mass, given a way to make the reachability tree. */
export function stableClusters(
  size: number,
  options: HdbscanOptions,
  reachabilityTree: (minPoints: number) => ClusterTree,
): Int32Array {
  const defaultSize = Math.max(MIN_DEFAULT_SIZE, Math.floor(size / ITEMS_PER_MIN_SIZE));
  const minSize = checkInteger("minClusterSize", options.minClusterSize ?? defaultSize, 2);
  const minPoints = checkInteger(
    "minPoints",
    options.minPoints ?? Math.min(minSize, MAX_DEFAULT_MIN_POINTS),
    1,
  );
  if (size < Math.max(minSize, minPoints)) return new Int32Array(size).fill(NOISE);

  const tree = reachabilityTree(minPoints);
  const allEqual = tree.merges.at(-2) === 0;
  if (allEqual) return new Int32Array(size);
  const { candidates, lastCandidate } = condense(tree, minSize);
  const chosen = choose(candidates);
  return numberClusters(lastCandidate.map((candidate) => chosen[candidate]));
}

/** A cluster of the condensed tree. */
interface Candidate {
  readonly parent: number;
  /** The density, 1 / height, at which it split from its parent. */
  readonly birth: number;
  /** The sum over its items of the density at which each leaves, less `birth`. */
  stability: number;
}

/**
 * Condenses the tree from the top. Small branches fall out of a candidate, until it splits into
 * several large ones. Merges of equal height count as one, so the order of the items does not matter.
 */
function condense(
  { size, merges }: ClusterTree,
  minSize: number,
): { candidates: Candidate[]; lastCandidate: Int32Array } {
  const heightOf = (node: number): number => (node < size ? -1 : merges[4 * (node - size) + 2]);
  const sizeOf = (node: number): number => (node < size ? 1 : merges[4 * (node - size) + 3]);
  const candidates: Candidate[] = [{ parent: 0, birth: 0, stability: 0 }];
  const owners = new Int32Array(2 * size - 1);
  const isLargeBranch = new Uint8Array(2 * size - 1);
  const stack: number[] = [];
  const large: number[] = [];
  isLargeBranch[2 * size - 2] = 1;
  for (let node = 2 * size - 2; node >= size; node--) {
    const owner = owners[node];
    owners[merges[4 * (node - size)]] ||= owner;
    owners[merges[4 * (node - size) + 1]] ||= owner;
    if (!isLargeBranch[node]) continue;

    const height = heightOf(node);
    stack.push(node);
    for (let branch = stack.pop(); branch !== undefined; branch = stack.pop()) {
      if (heightOf(branch) === height) {
        stack.push(merges[4 * (branch - size)], merges[4 * (branch - size) + 1]);
      } else if (sizeOf(branch) >= minSize) large.push(branch);
    }
    const splits = large.length > 1;
    const leaving = sizeOf(node) - (large.length === 1 ? sizeOf(large[0]) : 0);
    candidates[owner].stability += leaving * (1 / height - candidates[owner].birth);
    for (let branch = large.pop(); branch !== undefined; branch = large.pop()) {
      isLargeBranch[branch] = 1;
      if (!splits) continue;
      owners[branch] = candidates.push({ parent: owner, birth: 1 / height, stability: 0 }) - 1;
    }
  }
  return { candidates, lastCandidate: owners.slice(0, size) };
}

/** For each candidate, the chosen one that holds it. The root is never chosen. */
function choose(candidates: readonly Candidate[]): Int32Array {
  const bestBelow = new Float64Array(candidates.length);
  for (let at = candidates.length - 1; at > 0; at--) {
    bestBelow[candidates[at].parent] += Math.max(candidates[at].stability, bestBelow[at]);
  }
  const chosen = new Int32Array(candidates.length).fill(NOISE);
  for (let at = 1; at < candidates.length; at++) {
    const { parent, stability } = candidates[at];
    if (chosen[parent] !== NOISE) chosen[at] = chosen[parent];
    else if (stability >= bestBelow[at]) chosen[at] = at;
  }
  return chosen;
}
