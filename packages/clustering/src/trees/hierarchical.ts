import type { ClusterTree, DistanceMatrix } from "@trajkit/geometry";
import { checkChoice, checkMatrixLength } from "@trajkit/geometry/internal";
import { indices } from "../labels.js";
import { mergeByChain } from "./chain.js";
import { Clusters } from "./clusters.js";
import { mergeLocally } from "./local-merges.js";
import { singleLinkage } from "./single.js";

/** The ways to measure the distance between two clusters. */
export const LINKAGES = ["ward", "average", "weighted", "complete", "single"] as const;

/** A way to measure the distance between two clusters, as SciPy defines it. */
export type Linkage = (typeof LINKAGES)[number];

/** Options of {@link hierarchical}. */
export interface HierarchicalOptions {
  /** Default `"ward"`, which takes the distances as they are, not their squares: R's `ward.D2`. */
  readonly linkage?: Linkage;
}

// Rounds of local merges end at this many clusters, or when one leaves more than this share.
const FEW = 32;
const SHRUNK = 0.9;

/** Joins the two nearest clusters until one is left, in O(n²) time. */
export function hierarchical(
  matrix: DistanceMatrix,
  options: HierarchicalOptions = {},
): ClusterTree {
  const linkage = checkChoice("linkage", options.linkage ?? "ward", LINKAGES);
  // The values are checked as they are read, which saves a pass over them.
  checkMatrixLength(matrix);
  if (linkage === "single" || matrix.size < 2) return singleLinkage(matrix);
  const clusters = new Clusters(matrix.size, linkage);
  let stage = mergeLocally(clusters, { names: indices(matrix.size), links: matrix }, true);
  // Each round must shrink the matrix by a fixed share, which keeps them all within O(n²).
  for (let last = matrix.size; stage.links.size > FEW && stage.links.size < SHRUNK * last; ) {
    last = stage.links.size;
    stage = mergeLocally(clusters, stage, false);
  }
  mergeByChain(clusters, stage);
  return clusters.joins.tree();
}
