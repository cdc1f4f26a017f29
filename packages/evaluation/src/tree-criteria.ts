import type { ClusterTree, DistanceMatrix } from "@trajkit/geometry";
import { checkInteger } from "@trajkit/geometry/internal";
import { type Criteria, summed } from "./criteria.js";
import { eachLevel, measureNodes } from "./nodes.js";

/** Options of {@link treeCriteria}. */
export interface TreeCriteriaOptions {
  /** The last number of clusters. Default: one for each item. */
  readonly maxClusters?: number;
}

/**
 * The criteria of the tree's cuts into 1, 2, 3, … clusters, all in O(n²). The tree may come from
 * another matrix of the same items, to judge one distance by another.
 */
export function treeCriteria(
  matrix: DistanceMatrix,
  tree: ClusterTree,
  { maxClusters }: TreeCriteriaOptions = {},
): Criteria[] {
  if (maxClusters !== undefined) checkInteger("maxClusters", maxClusters, 1);
  return eachLevel(tree, measureNodes(matrix, tree), maxClusters ?? Infinity, summed);
}
