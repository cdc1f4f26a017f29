import { membersOf } from "@trajkit/geometry/internal";

/** What is known of each trajectory, in input order. */
export interface Assignment {
  /** Its cluster, from 0, or -1 for noise. */
  readonly labels: Int32Array;
  /**
   * Its distance to the nearest reference other than itself: large for an odd trajectory. For routes,
   * that distance over itself plus the two trips' extent: from 0 to 1, for short and long trips alike.
   */
  readonly outlierScores: Float64Array;
  /** Its distance to its cluster's exemplar; NaN for noise. */
  readonly exemplarDistances: Float64Array;
}

/** The size and tightness of one cluster. */
export interface ClusterExtent {
  readonly size: number;
  /** The mean distance from the members to the exemplar; NaN without members. */
  readonly spread: number;
}

/** The size and spread of each of `clusters` clusters in an assignment. */
export function clusterExtents(
  { labels, exemplarDistances }: Assignment,
  clusters: number,
): ClusterExtent[] {
  const groups = membersOf(labels);
  return Array.from({ length: clusters }, (_, cluster) => {
    const members = groups[cluster] ?? new Int32Array();
    const sum = members.reduce((total, index) => total + exemplarDistances[index], 0);
    return { size: members.length, spread: sum / members.length };
  });
}

/** For each cluster, the largest of its members' `values`, which are not negative. */
export function maxPerCluster(labels: Int32Array, values: Float64Array): number[] {
  return membersOf(labels).map((members) =>
    members.reduce((most, index) => Math.max(most, values[index]), 0),
  );
}
