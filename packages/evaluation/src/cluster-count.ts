// Where to cut a tree, in O(n²). If the items fall into groups, the last split between groups separates far
// more than any split within one: cut at that gap. If they shade into each other, as trips across
// a city do, there is no gap: cut where one more cluster saves less than its penalty.
import { type ClusterTree, type DistanceMatrix, InputError } from "@trajkit/geometry";
import { type Criteria, totalCriteria } from "./criteria.js";
import { type CutRange, maxClustersOf } from "./tree-criteria.js";
import { mapCuts, measureNodes, type TreeNode } from "./tree-nodes.js";

/** One number of clusters, and its scores. */
export interface ClusterCountLevel extends Criteria {
  /** How far the last split stands out from all later ones. From 1.2 it is clear; 2 is the most. */
  readonly gap: number;
  /** The share of the distance to the exemplars that is saved, after a penalty for each cluster. */
  readonly saving: number;
  /** Whichever of the two decided. The highest score wins. */
  readonly score: number;
}

/** A number of clusters, and the curve that it was read from. */
export interface ClusterCount {
  readonly clusters: number;
  /** `"gap"`: one split stands out from all later ones. `"saving"`: none does, and the count is a summary. */
  readonly basis: "gap" | "saving";
  /** The levels from one cluster to well past the chosen number. */
  readonly curve: ClusterCountLevel[];
}

// Items without groups seldom reach the first. Gaps beyond the second are equally sure, and the
// finest of them is taken: two towns far apart still have their own routes.
const CLEAR_GAP = 1.2;
const MAX_GAP = 2;
// A cluster of less than this share of the mean size is a few outliers, and no sign of groups.
const OUTLIER_SHARE = 0.04;
// A cluster must bring the items this much nearer to their exemplars, beyond what chance does.
const CLUSTER_PENALTY = 0.02;
const MIN_CURVE_LENGTH = 50;

/**
 * Chooses the number of clusters to cut a tree into, and returns the curve that shows why. It is at
 * most a third of the items, or half of a small set.
 */
export function chooseClusterCount(
  matrix: DistanceMatrix,
  tree: ClusterTree,
  options?: CutRange,
): ClusterCount {
  const nodes = measureNodes(matrix, tree);
  const { size } = tree;
  if (size === 0) throw new InputError("missing-data", "There are no items to cluster.");
  const separations = nodes.slice(size).map(({ separation }) => separation);
  const drops = dropsOf(separations.reverse());
  const distinct = drops.length;
  // Near the leaves, chance and repeated items make gaps of their own.
  const finestGap = Math.max(Math.ceil(Math.sqrt(size)), distinct / 3);
  const defaultMax = Math.min(Math.max(2 * Math.sqrt(size), finestGap), Math.ceil(size / 2));
  const maxCount = Math.min(Math.floor(defaultMax), maxClustersOf(options), distinct);

  const whole = nodes[nodes.length - 1].withinLike;
  const levels = mapCuts(tree, nodes, maxCount, (clusters) => {
    const criteria = totalCriteria(clusters);
    const count = clusters.length;
    const { ratio, splits } = drops[count - 1];
    const groups = Math.min(splits + 1, groupCount(clusters, size));
    return {
      ...criteria,
      gap: count <= finestGap ? gapOf(ratio, groups) : 0,
      saving: count > 1 ? savingOf(criteria.meanDistanceToExemplar / whole, count, size) : 0,
    };
  });

  const basis = levels.some(({ gap }) => gap >= CLEAR_GAP) ? "gap" : "saving";
  const scores = levels.map((level) => level[basis]);
  const best = scores.reduce((a, b) => Math.max(a, b));
  const clusters = 1 + (basis === "gap" ? scores.lastIndexOf(best) : scores.indexOf(best));
  const shown = levels.slice(0, Math.max(2 * clusters, MIN_CURVE_LENGTH));
  return { clusters, basis, curve: shown.map((level) => ({ ...level, score: level[basis] })) };
}

/**
 * For each cut, until only duplicates are left to split: how many of its splits separate more than any
 * later one, and by what ratio at least. In Ward's tree all do; others also split off outliers.
 */
function dropsOf(separations: readonly number[]): { ratio: number; splits: number }[] {
  const ranked = Float64Array.from(separations).sort().reverse();
  const drops: { ratio: number; splits: number }[] = [];
  let maxLater = 0;
  let splits = ranked.length;
  for (let made = separations.findLastIndex((separation) => separation > 0) + 1; made > 0; made--) {
    while (ranked[splits - 1] <= maxLater) splits--;
    const standsOut = separations[made - 1] > maxLater;
    drops.push({ ratio: standsOut ? ranked[splits - 1] / maxLater : 0, splits });
    maxLater = Math.max(maxLater, separations[made - 1]);
  }
  return [{ ratio: 0, splits: 0 }, ...drops.reverse()];
}

function groupCount(clusters: readonly TreeNode[], items: number): number {
  const minSize = Math.max(2, (OUTLIER_SHARE * items) / clusters.length);
  return clusters.reduce((count, { size }) => count + +(size >= minSize), 0);
}

/**
 * Without groups, the K-th separation is about (K + 1) / K times the next, and the two draw closer
 * as K grows. So the ratio is measured against that, and counts for more among many groups.
 */
function gapOf(ratio: number, groups: number): number {
  if (groups < 2) return 0;
  const gap = Math.sqrt(groups) * Math.log((ratio * groups) / (groups + 1));
  return Math.min(Math.max(gap, 0), MAX_GAP);
}

/** Exemplars are at no distance, so they are left out; ln(n) / n is Schwarz's penalty for chance. */
function savingOf(remaining: number, clusters: number, items: number): number {
  const penalty = (clusters - 1) * (CLUSTER_PENALTY + Math.log(items) / items);
  const logLeft = Math.log((remaining * (items - 1)) / (items - clusters)) + penalty;
  return Math.max(1 - Math.exp(logLeft), 0);
}
