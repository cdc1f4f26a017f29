// A round of merges, made from lists of each cluster's nearest neighbours.
// Two clusters may merge as soon as neither has a nearer one. Whatever is missing from a list lies
// beyond its end, which often proves that. A round leaves about a third of the clusters, and so a
// tenth of the links. Here the clusters that a round starts with are its "parts".
import { condensedIndex, type DistanceMatrix } from "@trajkit/geometry";
import { rowTail } from "@trajkit/geometry/internal";
import { indices, numberClusters } from "../labels.js";
import { type Clusters, linkToUnion, type Stage, shareOf } from "./clusters.js";
import { type Adjustment, type NeighbourLists, Scanner } from "./scanner.js";

const NEIGHBOURS = 12;
// Clusters of more parts do not look for their nearest, as that reads too many links.
const LARGEST_SEEKER = 16;
// Ward squares the distances, and multiplies them by cluster sizes.
const LARGEST_WARD_DISTANCE = 1e140;
const UNKNOWN = -1;

/** Makes the merges that neighbours prove. In the first round, Ward's links are not yet squared. */
export function mergeLocally(clusters: Clusters, stage: Stage, isFirst: boolean): Stage {
  const { size } = stage.links;
  const isWard = clusters.linkage === "ward";
  const squares = isWard && isFirst;
  const scanner = new Scanner(stage.links, Math.min(NEIGHBOURS, size - 1));
  const lists = scanner.neighbours(undefined, squares ? LARGEST_WARD_DISTANCE : undefined);
  for (let at = 0; squares && at < lists.distances.length; at++) lists.distances[at] **= 2;

  const round = new Round(clusters, stage, lists, squares);
  for (let part = 0; part < size; part++) round.mergeFrom(part);

  const left = round.clusterOf.filter((cluster, part) => cluster === part);
  const toCentres: Adjustment = { step: isFirst ? "square" : "scale", terms: round.halves };
  const links = scanner.shrink(
    numberClusters(round.clusterOf.slice()),
    clusters.linkage === "complete" ? "greatest" : "mean",
    isWard ? toCentres : undefined,
    round.shares,
  );
  if (isWard) round.toWardLinks(links, left);
  return { names: left.map((part) => stage.names[part]), links };
}

/**
 * A link between clusters is a mean over their parts. For Ward it is the mean squared distance
 * between the parts' centres, less both clusters' variances, over the sum of their `halves`.
 */
class Round {
  /** Clusters go by their first parts. */
  readonly clusterOf: Int32Array;
  /** The weight of each part in a mean over its cluster. */
  readonly shares: Float64Array;
  /** For Ward, 1 / (2 × size) of each part; else ½, which changes no link. */
  readonly halves: Float64Array;
  /** The next part of the same cluster, or -1. */
  private readonly next: Int32Array;
  private readonly partCounts: Int32Array;
  private readonly sizes: Float64Array;
  private readonly variances: Float64Array;
  /** The least link that a cluster can have to one that is in none of its parts' lists. */
  private readonly horizons: Float64Array;
  /** No link of a cluster is below `least`. It is the link to `nearest`, unless that is UNKNOWN. */
  private readonly least: Float64Array;
  private readonly nearest: Int32Array;
  /** When each cluster last changed, and last looked for its nearest. */
  private readonly changed: Int32Array;
  private readonly searched: Int32Array;
  private time = 0;
  /** During a search: clusters that may be nearest, floors under their links, and their places. */
  private readonly candidates = new Int32Array(NEIGHBOURS * LARGEST_SEEKER);
  private readonly floors = new Float64Array(NEIGHBOURS * LARGEST_SEEKER);
  private readonly places: Int32Array;
  private readonly isWard: boolean;

  constructor(
    private readonly clusters: Clusters,
    private readonly stage: Stage,
    private readonly lists: NeighbourLists,
    private readonly squares: boolean,
  ) {
    const { size } = stage.links;
    this.isWard = clusters.linkage === "ward";
    this.clusterOf = indices(size);
    this.shares = new Float64Array(size).fill(1);
    this.sizes = this.shares.map((_, part) => clusters.sizes[stage.names[part]]);
    this.halves = this.sizes.map((items) => (this.isWard ? 0.5 / items : 0.5));
    this.horizons = this.shares.map((_, part) => lists.distances[(part + 1) * lists.length - 1]);
    this.next = new Int32Array(size).fill(-1);
    this.partCounts = new Int32Array(size).fill(1);
    this.variances = new Float64Array(size);
    this.least = new Float64Array(size);
    this.nearest = new Int32Array(size);
    this.changed = new Int32Array(size);
    this.searched = new Int32Array(size);
    this.places = new Int32Array(size);
  }

  /** Follows nearest clusters from a part and merges them, until the next step cannot be proved. */
  mergeFrom(part: number): void {
    const chain = [part];
    while (chain.length > 0) {
      const top = this.clusterOf[chain[chain.length - 1]];
      const link = this.leastLink(top);
      const other = this.nearest[top];
      if (other === UNKNOWN) return;
      if (this.leastLink(other) < link) chain.push(other);
      else {
        this.merge(Math.min(top, other), Math.max(top, other), link);
        if (chain.length > 1) chain.pop();
      }
    }
  }

  /** Turns the means between the clusters that are `left` into links, in place. */
  toWardLinks(means: DistanceMatrix, left: Int32Array): void {
    for (let row = 0; row < left.length; row++) this.toWardRow(rowTail(means, row), left, row);
  }

  private toWardRow(tail: Float64Array, left: Int32Array, row: number): void {
    for (let at = 0; at < tail.length; at++) {
      const link = this.wardLink(tail[at], left[row], left[row + 1 + at]);
      // Rounding can take a link of zero below it.
      tail[at] = (link + Math.abs(link)) / 2;
    }
  }

  private wardLink(mean: number, a: number, b: number): number {
    const { sizes, variances } = this;
    return (2 * sizes[a] * sizes[b] * (mean - variances[a] - variances[b])) / (sizes[a] + sizes[b]);
  }

  private leastLink(cluster: number): number {
    const { changed, searched } = this;
    const nearest = this.nearest[cluster];
    const lastChange = Math.max(changed[cluster], nearest === UNKNOWN ? 0 : changed[nearest]);
    if (searched[cluster] <= lastChange) this.search(cluster);
    return this.least[cluster];
  }

  private search(cluster: number): void {
    const { candidates, floors } = this;
    this.searched[cluster] = ++this.time;
    this.nearest[cluster] = UNKNOWN;
    this.least[cluster] = this.clusters.links[this.stage.names[cluster]];
    if (this.partCounts[cluster] > LARGEST_SEEKER) return;

    const count = this.listCandidates(cluster);
    let least = this.horizons[cluster];
    for (let tried = 0; tried < count; tried++) {
      let best = 0;
      for (let at = 1; at < count; at++) if (floors[at] < floors[best]) best = at;
      const isFirst = this.nearest[cluster] === UNKNOWN;
      if (isFirst ? floors[best] > least : floors[best] >= least) break;
      floors[best] = Infinity;
      const link = this.link(cluster, candidates[best]);
      if (link > least) continue;
      least = link;
      this.nearest[cluster] = candidates[best];
    }
    this.least[cluster] = least;
  }

  /**
   * Finds the clusters in the lists of the cluster's parts, and returns their number. The floor
   * under the link to each takes every link that is not in a list as the last of that list.
   */
  private listCandidates(cluster: number): number {
    const { candidates, floors, places, clusterOf, shares, halves, next } = this;
    const { items, distances, length } = this.lists;
    let count = 0;
    let radius = 0;
    let scaledRadius = 0;
    for (let part = cluster; part >= 0; part = next[part]) {
      const last = distances[(part + 1) * length - 1];
      radius += shares[part] * last;
      scaledRadius += shares[part] * last * halves[part];
      for (let at = part * length; at < (part + 1) * length; at++) {
        const listed = items[at];
        const other = clusterOf[listed];
        if (other === cluster) continue;
        if (places[other] >= count || candidates[places[other]] !== other) {
          places[other] = count;
          candidates[count] = other;
          floors[count++] = 0;
        }
        const weight = shares[part] * shares[listed] * (halves[part] + halves[listed]);
        floors[places[other]] += weight * (distances[at] - last);
      }
    }
    for (let at = 0; at < count; at++) {
      const other = candidates[at];
      const meanHalf = this.isWard ? (0.5 * this.partCounts[other]) / this.sizes[other] : 0.5;
      floors[at] += scaledRadius + radius * meanHalf;
      if (this.isWard) floors[at] = this.wardLink(floors[at], cluster, other);
    }
    return count;
  }

  private link(a: number, b: number): number {
    const { next, shares, halves, squares } = this;
    const { size, values } = this.stage.links;
    const isComplete = this.clusters.linkage === "complete";
    let total = 0;
    for (let i = a; i >= 0; i = next[i]) {
      for (let j = b; j >= 0; j = next[j]) {
        const value = values[condensedIndex(size, Math.min(i, j), Math.max(i, j))];
        if (isComplete) total = Math.max(total, value);
        else total += shares[i] * shares[j] * value * (squares ? value : halves[i] + halves[j]);
      }
    }
    return this.isWard ? this.wardLink(total, a, b) : total;
  }

  private merge(a: number, b: number, link: number): void {
    const { clusters, next, shares, sizes, variances, horizons } = this;
    const share = shareOf(clusters.linkage, sizes[b], sizes[a]);
    // For Ward, a lone item is the worst case.
    horizons[a] = linkToUnion(
      clusters.linkage,
      sizes[a],
      sizes[b],
      1,
      horizons[a],
      horizons[b],
      link,
    );
    sizes[a] += sizes[b];
    variances[a] += share * (variances[b] - variances[a]) + link / (2 * sizes[a]);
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
    clusters.merge(this.stage.names[a], this.stage.names[b], link);
  }
}
