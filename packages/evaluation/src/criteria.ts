// The Within-Like and Between-Like criteria of Besse, Guillouet, Loubes and Royer (Definition 16),
// which stand in for variances where items have no mean. O(n²) time.
import { type DistanceMatrix, distanceAt, NOISE } from "@trajkit/geometry";
import { distanceSums, leastSumAt } from "@trajkit/geometry/internal";
import { checkedMembers } from "./labels.js";

/** One cluster's share of the criteria. */
export interface ClusterCriteria {
  readonly size: number;
  /** The member with the least sum of distances to the others; -1 for a label that no item has. */
  readonly exemplar: number;
  /** The mean distance from the members, the exemplar included, to the exemplar. */
  readonly withinLike: number;
  /** The distance from the exemplar to the exemplar of all clustered items. */
  readonly betweenLike: number;
}

/** How tight and how far apart the clusters of a partition are. Noise is left out. */
export interface Criteria {
  readonly clusters: number;
  /** The sum over the clusters, as the paper prints it. It tends to rise with their number. */
  readonly withinLike: number;
  /** The sum over the clusters, as the paper prints it. */
  readonly betweenLike: number;
  /** `withinLike` per cluster: the falling curve that the paper describes. */
  readonly meanWithinLike: number;
  /** `betweenLike` per cluster. */
  readonly meanBetweenLike: number;
  /** The mean over items, in which a large cluster counts for more than a small one. */
  readonly meanDistanceToExemplar: number;
}

/** A cluster's criteria that do not depend on the other clusters. */
export type Cohesion = Omit<ClusterCriteria, "betweenLike">;

/** The cohesion of the rising `members`, given each one's sum of distances to the others. */
export function cohesionOf(members: Int32Array, sums: Float64Array): Cohesion {
  if (members.length === 0) return { size: 0, exemplar: -1, withinLike: 0 };
  const at = leastSumAt(sums);
  return { size: members.length, exemplar: members[at], withinLike: sums[at] / members.length };
}

/** Adds a cluster's distance from `centre`, the exemplar of all items. */
export function withBetweenLike(
  matrix: DistanceMatrix,
  cohesion: Cohesion,
  centre: number,
): ClusterCriteria {
  return {
    ...cohesion,
    betweenLike: cohesion.size && distanceAt(matrix, centre, cohesion.exemplar),
  };
}

/** The criteria of a partition from those of its clusters. */
export function totalCriteria(perCluster: readonly ClusterCriteria[]): Criteria {
  let clusters = 0;
  let items = 0;
  let within = 0;
  let between = 0;
  let total = 0;
  for (const cluster of perCluster) {
    if (cluster.size > 0) clusters++;
    items += cluster.size;
    within += cluster.withinLike;
    between += cluster.betweenLike;
    total += cluster.size * cluster.withinLike;
  }
  return {
    clusters,
    withinLike: within,
    betweenLike: between,
    meanWithinLike: clusters && within / clusters,
    meanBetweenLike: clusters && between / clusters,
    meanDistanceToExemplar: items && total / items,
  };
}

function cohesions(matrix: DistanceMatrix, labels: ArrayLike<number>): Cohesion[] {
  return checkedMembers(matrix, labels).map((items) =>
    cohesionOf(items, distanceSums(matrix, items)),
  );
}

/** Both criteria of a partition, in all their forms, and for each label in `perCluster`. */
export function criteria(
  matrix: DistanceMatrix,
  labels: ArrayLike<number>,
): Criteria & { readonly perCluster: ClusterCriteria[] } {
  const clusters = cohesions(matrix, labels);
  const clustered = Int32Array.from(labels, (_, item) => item).filter((i) => labels[i] !== NOISE);
  const centre = cohesionOf(clustered, distanceSums(matrix, clustered)).exemplar;
  const perCluster = clusters.map((cohesion) => withBetweenLike(matrix, cohesion, centre));
  return { ...totalCriteria(perCluster), perCluster };
}

/** For each label, the member with the least sum of distances to the others: the first, among ties. */
export function exemplars(matrix: DistanceMatrix, labels: ArrayLike<number>): Int32Array {
  return Int32Array.from(cohesions(matrix, labels), (cohesion) => cohesion.exemplar);
}

/** The sum, over the clusters, of the mean distance from their members to their exemplar. */
export function withinLike(matrix: DistanceMatrix, labels: ArrayLike<number>): number {
  return cohesions(matrix, labels).reduce((sum, cohesion) => sum + cohesion.withinLike, 0);
}

/** The sum of the distances from the clusters' exemplars to the exemplar of all clustered items. */
export function betweenLike(matrix: DistanceMatrix, labels: ArrayLike<number>): number {
  return criteria(matrix, labels).betweenLike;
}
