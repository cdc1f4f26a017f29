// One round of merging reciprocal nearest neighbours (Murtagh 1983), from short neighbour lists.
// Whatever is not in a list is at least as far as its last entry, which often proves two clusters
// reciprocal. A round is O(n²), and leaves about a third of the clusters, so a tenth of the matrix.
// The clusters that a round starts with are called its parts.
import { condensedIndex, type DistanceMatrix } from "@trajkit/geometry";
import { rowTail } from "@trajkit/geometry/internal";
import { indices } from "../arrays.js";
import { numberClusters } from "../labels.js";
import { type Agglomeration, type ClusterMatrix, lanceWilliams, shareOf } from "./agglomeration.js";
import { type NeighbourLists, RowScanner, type Transform } from "./row-scanner.js";

const LIST_LENGTH = 12;
// Clusters of more parts skip the search for their nearest, which would read too many distances.
const MAX_SEARCH_PARTS = 16;
// Ward squares the distances, and multiplies them by cluster sizes.
const MAX_WARD_DISTANCE = 1e140;
const UNKNOWN = -1;

/** Runs one round. In the first, Ward's distances are not yet squared. */
export function mergeReciprocalNeighbours(
  clusters: Agglomeration,
  current: ClusterMatrix,
  isFirst: boolean,
): ClusterMatrix {
  const { size } = current;
  const isWard = clusters.linkage === "ward";
  const squares = isWard && isFirst;
  const scanner = new RowScanner(current, Math.min(LIST_LENGTH, size - 1), clusters.signal);
  const lists = scanner.neighbours(undefined, squares ? MAX_WARD_DISTANCE : undefined);
  for (let at = 0; squares && at < lists.distances.length; at++) lists.distances[at] **= 2;

  const round = new Round(clusters, current, lists, squares);
  for (let part = 0; part < size; part++) round.mergeFrom(part);

  const remaining = round.clusterOf.filter((cluster, part) => cluster === part);
  const toCentreDistances: Transform = { step: isFirst ? "square" : "scale", terms: round.factors };
  const contracted = scanner.contract(
    numberClusters(round.clusterOf.slice()),
    clusters.linkage === "complete" ? "foldMax" : "foldMean",
    isWard ? toCentreDistances : undefined,
    round.shares,
  );
  if (isWard) round.toWardDistances(contracted, remaining);
  return { ...contracted, firstItems: remaining.map((part) => current.firstItems[part]) };
}

/**
 * The distance between clusters is a mean over their parts. For Ward it is the mean squared distance
 * between the parts' centres, less both clusters' variances, over the sum of their `factors`.
 */
class Round {
  /** Each part's cluster, which is indexed by its first part. */
  readonly clusterOf: Int32Array;
  /** The weight of each part in a mean over its cluster. */
  readonly shares: Float64Array;
  /** For Ward, 1 / (2 × size) of each part; else ½, which changes no distance. */
  readonly factors: Float64Array;
  /** The next part of the same cluster, or -1. */
  private readonly next: Int32Array;
  private readonly partCounts: Int32Array;
  private readonly sizes: Float64Array;
  private readonly variances: Float64Array;
  /** A lower bound on a cluster's distance to any that is in none of its parts' lists. */
  private readonly unlistedBounds: Float64Array;
  /** The distance to `nearest`; where that is UNKNOWN, a lower bound on it. */
  private readonly minDistances: Float64Array;
  private readonly nearest: Int32Array;
  /** When each cluster last changed, and last looked for its nearest. */
  private readonly changed: Int32Array;
  private readonly searched: Int32Array;
  private time = 0;
  /** During a search: clusters that may be nearest, bounds on their distances, and the index of each. */
  private readonly candidates = new Int32Array(LIST_LENGTH * MAX_SEARCH_PARTS);
  private readonly lowerBounds = new Float64Array(LIST_LENGTH * MAX_SEARCH_PARTS);
  private readonly candidateIndex: Int32Array;
  private readonly isWard: boolean;

  constructor(
    private readonly clusters: Agglomeration,
    private readonly current: ClusterMatrix,
    private readonly lists: NeighbourLists,
    private readonly squares: boolean,
  ) {
    const { size } = current;
    this.isWard = clusters.linkage === "ward";
    this.clusterOf = indices(size);
    this.shares = new Float64Array(size).fill(1);
    this.sizes = this.shares.map((_, part) => clusters.sizes[current.firstItems[part]]);
    this.factors = this.sizes.map((items) => (this.isWard ? 0.5 / items : 0.5));
    this.unlistedBounds = this.shares.map(
      (_, part) => lists.distances[(part + 1) * lists.length - 1],
    );
    this.next = new Int32Array(size).fill(-1);
    this.partCounts = new Int32Array(size).fill(1);
    this.variances = new Float64Array(size);
    this.minDistances = new Float64Array(size);
    this.nearest = new Int32Array(size);
    this.changed = new Int32Array(size);
    this.searched = new Int32Array(size);
    this.candidateIndex = new Int32Array(size);
  }

  /** Follows nearest clusters from a part and merges them, until the next step is uncertain. */
  mergeFrom(part: number): void {
    const chain = [part];
    while (chain.length > 0) {
      const top = this.clusterOf[chain[chain.length - 1]];
      const distance = this.nearestDistance(top);
      const other = this.nearest[top];
      if (other === UNKNOWN) return;
      if (this.nearestDistance(other) < distance) chain.push(other);
      else {
        this.merge(Math.min(top, other), Math.max(top, other), distance);
        if (chain.length > 1) chain.pop();
      }
    }
  }

  /** Turns the means between the clusters that are `remaining` into Ward distances, in place. */
  toWardDistances(means: DistanceMatrix, remaining: Int32Array): void {
    for (let row = 0; row < remaining.length; row++)
      this.toWardRow(rowTail(means, row), remaining, row);
  }

  private toWardRow(tail: Float64Array, remaining: Int32Array, row: number): void {
    for (let at = 0; at < tail.length; at++) {
      const distance = this.wardDistance(tail[at], remaining[row], remaining[row + 1 + at]);
      // Rounding can take a distance of zero below it.
      tail[at] = (distance + Math.abs(distance)) / 2;
    }
  }

  private wardDistance(mean: number, a: number, b: number): number {
    const { sizes, variances } = this;
    return (2 * sizes[a] * sizes[b] * (mean - variances[a] - variances[b])) / (sizes[a] + sizes[b]);
  }

  private nearestDistance(cluster: number): number {
    const { changed, searched } = this;
    const nearest = this.nearest[cluster];
    const lastChange = Math.max(changed[cluster], nearest === UNKNOWN ? 0 : changed[nearest]);
    if (searched[cluster] <= lastChange) this.search(cluster);
    return this.minDistances[cluster];
  }

  private search(cluster: number): void {
    const { candidates, lowerBounds } = this;
    this.searched[cluster] = ++this.time;
    this.nearest[cluster] = UNKNOWN;
    this.minDistances[cluster] = this.clusters.heights[this.current.firstItems[cluster]];
    if (this.partCounts[cluster] > MAX_SEARCH_PARTS) return;

    const count = this.listCandidates(cluster);
    let min = this.unlistedBounds[cluster];
    for (let tried = 0; tried < count; tried++) {
      let best = 0;
      for (let at = 1; at < count; at++) if (lowerBounds[at] < lowerBounds[best]) best = at;
      const noneYet = this.nearest[cluster] === UNKNOWN;
      if (noneYet ? lowerBounds[best] > min : lowerBounds[best] >= min) break;
      lowerBounds[best] = Infinity;
      const distance = this.distanceBetween(cluster, candidates[best]);
      if (distance > min) continue;
      min = distance;
      this.nearest[cluster] = candidates[best];
    }
    this.minDistances[cluster] = min;
  }

  /**
   * Finds the clusters in the lists of the cluster's parts, and returns their number. The lower bound
   * for each takes every distance that is not in a list as the last of that list.
   */
  private listCandidates(cluster: number): number {
    const { candidates, lowerBounds, candidateIndex, clusterOf, shares, factors, next } = this;
    const { items, distances, length } = this.lists;
    let count = 0;
    let radius = 0;
    let scaledRadius = 0;
    for (let part = cluster; part >= 0; part = next[part]) {
      const last = distances[(part + 1) * length - 1];
      radius += shares[part] * last;
      scaledRadius += shares[part] * last * factors[part];
      for (let at = part * length; at < (part + 1) * length; at++) {
        const listed = items[at];
        const other = clusterOf[listed];
        if (other === cluster) continue;
        if (candidateIndex[other] >= count || candidates[candidateIndex[other]] !== other) {
          candidateIndex[other] = count;
          candidates[count] = other;
          lowerBounds[count++] = 0;
        }
        const weight = shares[part] * shares[listed] * (factors[part] + factors[listed]);
        lowerBounds[candidateIndex[other]] += weight * (distances[at] - last);
      }
    }
    for (let at = 0; at < count; at++) {
      const other = candidates[at];
      const meanFactor = this.isWard ? (0.5 * this.partCounts[other]) / this.sizes[other] : 0.5;
      lowerBounds[at] += scaledRadius + radius * meanFactor;
      if (this.isWard) lowerBounds[at] = this.wardDistance(lowerBounds[at], cluster, other);
    }
    return count;
  }

  private distanceBetween(a: number, b: number): number {
    const { next, shares, factors, squares } = this;
    const { size, values } = this.current;
    const isComplete = this.clusters.linkage === "complete";
    let total = 0;
    for (let i = a; i >= 0; i = next[i]) {
      for (let j = b; j >= 0; j = next[j]) {
        const value = values[condensedIndex(size, Math.min(i, j), Math.max(i, j))];
        if (isComplete) total = Math.max(total, value);
        else total += shares[i] * shares[j] * value * (squares ? value : factors[i] + factors[j]);
      }
    }
    return this.isWard ? this.wardDistance(total, a, b) : total;
  }

  private merge(a: number, b: number, distance: number): void {
    const { clusters, next, shares, sizes, variances, unlistedBounds } = this;
    const share = shareOf(clusters.linkage, sizes[b], sizes[a]);
    // For Ward, a lone item is the worst case.
    unlistedBounds[a] = lanceWilliams(
      clusters.linkage,
      sizes[a],
      sizes[b],
      1,
      unlistedBounds[a],
      unlistedBounds[b],
      distance,
    );
    sizes[a] += sizes[b];
    variances[a] += share * (variances[b] - variances[a]) + distance / (2 * sizes[a]);
    this.partCounts[a] += this.partCounts[b];
    let last = a;
    for (let part = a; part >= 0; last = part, part = next[part]) shares[part] *= 1 - share;
    next[last] = b;
    for (let part = b; part >= 0; part = next[part]) {
      shares[part] *= share;
      this.clusterOf[part] = a;
    }
    this.changed[a] = ++this.time;
    this.changed[b] = this.time;
    clusters.merge(this.current.firstItems[a], this.current.firstItems[b], distance);
  }
}
