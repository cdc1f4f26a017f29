// HDBSCAN* (Campello, Moulavi and Sander 2013): the most stable clusters in the single-linkage tree
// of mutual reachability. All but the making of that tree is here, and takes O(n).
import { type ClusterTree, NOISE } from "@trajkit/geometry";
import { checkInteger } from "@trajkit/geometry/internal";
import { numberClusters } from "../labels.js";

/** Options of `hdbscan`. */
export interface HdbscanOptions {
  /** Smaller groups are noise. Default: a hundredth of the items, and at least 5. */
  readonly minClusterSize?: number;
  /**
   * Density at an item is measured by the distance that holds this many items, itself included.
   * More gives more noise. Default: `minClusterSize`, up to 100.
   */
  readonly minPoints?: number;
}

/** The clusters with the most excess of mass, given a way to make the reachability tree. */
export function stableClusters(
  size: number,
  options: HdbscanOptions,
  reachabilityTree: (minPoints: number) => ClusterTree,
): Int32Array {
  const usualSize = Math.max(5, Math.floor(size / 100));
  const minSize = checkInteger("minClusterSize", options.minClusterSize ?? usualSize, 2);
  const minPoints = checkInteger("minPoints", options.minPoints ?? Math.min(minSize, 100), 1);
  if (size < Math.max(minSize, minPoints)) return new Int32Array(size).fill(NOISE);

  const tree = reachabilityTree(minPoints);
  const allAlike = tree.merges.at(-2) === 0;
  if (allAlike) return new Int32Array(size);
  const { candidates, lastCandidate } = condense(tree, minSize);
  const chosen = choose(candidates);
  return numberClusters(lastCandidate.map((candidate) => chosen[candidate]));
}

interface Candidate {
  readonly parent: number;
  /** The density, 1 / height, at which it split from its parent. */
  readonly birth: number;
  /** The sum over its items of the density at which each leaves, less `birth`. */
  stability: number;
}

/**
 * Walks down the tree. A candidate sheds small parts and lives on, until it splits into several
 * large ones. Merges of equal height count as one, so the order of the items does not matter.
 */
function condense(
  { size, merges }: ClusterTree,
  minSize: number,
): { candidates: Candidate[]; lastCandidate: Int32Array } {
  const heightOf = (node: number): number => (node < size ? -1 : merges[4 * (node - size) + 2]);
  const sizeOf = (node: number): number => (node < size ? 1 : merges[4 * (node - size) + 3]);
  const candidates: Candidate[] = [{ parent: 0, birth: 0, stability: 0 }];
  const owners = new Int32Array(2 * size - 1);
  const isPart = new Uint8Array(2 * size - 1);
  const open: number[] = [];
  const large: number[] = [];
  isPart[2 * size - 2] = 1;
  for (let node = 2 * size - 2; node >= size; node--) {
    const owner = owners[node];
    owners[merges[4 * (node - size)]] ||= owner;
    owners[merges[4 * (node - size) + 1]] ||= owner;
    if (!isPart[node]) continue;

    const height = heightOf(node);
    open.push(node);
    for (let part = open.pop(); part !== undefined; part = open.pop()) {
      if (heightOf(part) === height) {
        open.push(merges[4 * (part - size)], merges[4 * (part - size) + 1]);
      } else if (sizeOf(part) >= minSize) large.push(part);
    }
    const splits = large.length > 1;
    const leaving = sizeOf(node) - (large.length === 1 ? sizeOf(large[0]) : 0);
    candidates[owner].stability += leaving * (1 / height - candidates[owner].birth);
    for (let part = large.pop(); part !== undefined; part = large.pop()) {
      isPart[part] = 1;
      if (!splits) continue;
      owners[part] = candidates.push({ parent: owner, birth: 1 / height, stability: 0 }) - 1;
    }
  }
  return { candidates, lastCandidate: owners.slice(0, size) };
}

/** For each candidate, the chosen one that holds it. The root, which is everything, is never chosen. */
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
