import { membersOf } from "@trajkit/geometry/internal";

/** What is known of each trajectory, in input order. */
export interface Assignment {
  /** Its cluster, from 0, or -1 for noise. */
  readonly labels: Int32Array;
  /** Its distance to the nearest reference other than itself: large for an odd trajectory. */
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
