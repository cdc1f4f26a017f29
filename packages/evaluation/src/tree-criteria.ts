import type { ClusterTree, DistanceMatrix } from "@trajkit/geometry";
import { checkInteger, checkOptions } from "@trajkit/geometry/internal";
import { type Criteria, totalCriteria } from "./criteria.js";
import { mapCuts, measureNodes } from "./tree-nodes.js";

/** Which cuts of a tree to consider. */
export interface CutRange {
  /** The most clusters. */
  readonly maxClusters?: number;
}

/** Checks the options, and returns their limit. */
export function maxClustersOf(options: CutRange = {}): number {
  checkOptions(options, ["maxClusters"]);
  const { maxClusters } = options;
  return maxClusters === undefined ? Infinity : checkInteger("maxClusters", maxClusters, 1);
}

/**
 * The criteria of the tree's cuts into 1, 2, 3, … clusters, all in O(n²). The tree may come from
 * another matrix of the same items, to judge one distance by another.
 */
export function treeCriteria(
  matrix: DistanceMatrix,
  tree: ClusterTree,
  options?: CutRange,
): Criteria[] {
  return mapCuts(tree, measureNodes(matrix, tree), maxClustersOf(options), totalCriteria);
}
