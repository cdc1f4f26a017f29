// The clustering methods on a distance matrix: the options, the cost and the defaults of each.
import {
  affinityPropagation,
  cut,
  dbscan,
  divisive,
  hdbscan,
  hierarchical,
  kMedoids,
  MAX_AFFINITY_ITEMS,
} from "@trajkit/clustering";
import { type ClusterCount, chooseClusterCount } from "@trajkit/evaluation";
import type { ClusterTree, DistanceMatrix, OptionSpecs } from "@trajkit/geometry";
import { membersOf, neighbourDistances } from "@trajkit/geometry/internal";
import { maxPerCluster } from "./assignment.js";

/** What the methods take. One that does not apply to the chosen method is an error. */
export interface MethodSettings {
  /** The number of clusters. Without it, trees and k-medoids choose one from the data. */
  readonly clusters?: number;
  /** Cuts a tree at this height instead. */
  readonly height?: number;
  /** Affinity propagation's preference, a negated distance. The default is the least similarity. */
  readonly preference?: number;
  /** DBSCAN's radius. By default it makes nine trajectories in ten core points. */
  readonly radius?: number;
  /** How many trajectories, itself included, make the neighbourhood of one dense. */
  readonly minPoints?: number;
  /** HDBSCAN's smallest cluster. */
  readonly minClusterSize?: number;
}

const { clusters, height, preference, radius, minPoints, minClusterSize } = {
  clusters: { kind: "integer", min: 1, help: "number of clusters (default: chosen from the data)" },
  height: { kind: "distance", help: "cut the tree at this height instead" },
  preference: { kind: "number", help: "a negated distance; nearer 0 gives more clusters" },
  radius: { kind: "distance", help: "the reach of a neighbourhood (default: from the data)" },
  minPoints: { kind: "integer", min: 1, help: "trajectories that make a neighbourhood dense" },
  minClusterSize: {
    kind: "integer",
    min: 2,
    help: "the smallest cluster (default: 1% of the trajectories, at least 5)",
  },
} satisfies OptionSpecs<keyof MethodSettings>;

/** What a method found. */
export interface Partition {
  readonly labels: Int32Array;
  /** The settings that were left out, as the data decided them. */
  readonly chosen?: MethodSettings;
  /** If the number of clusters was chosen: on what basis, and the curve behind it. */
  readonly choice?: ClusterCount;
  /** If it knows noise: for each cluster, how far from a member one may join it. */
  readonly reach?: readonly number[];
}

/** The description of a method. */
export interface MethodSpec {
  readonly options: OptionSpecs;
  /** Memory at worst and rough time for each pair of items, on top of the matrix itself. */
  readonly cost: { readonly bytes: number; readonly nanoseconds: number };
  /** The method's own limit, if memory is not the only one. */
  readonly maxItems?: number;
  run(matrix: DistanceMatrix, settings: MethodSettings, seed?: number): Partition;
}

const DEFAULT_MIN_POINTS = 5;
/** The share of the items that DBSCAN's default radius makes core points. */
const CORE_SHARE = 0.9;

/** The partition into the number of clusters that a tree suggests. */
function withChosenCount(
  matrix: DistanceMatrix,
  tree: ClusterTree,
  labelsFor: (clusters: number) => Int32Array,
): Partition {
  const choice = chooseClusterCount(matrix, tree);
  return { labels: labelsFor(choice.clusters), chosen: { clusters: choice.clusters }, choice };
}

function treeMethod(build: (matrix: DistanceMatrix) => ClusterTree, nanoseconds = 30): MethodSpec {
  return {
    options: { clusters, height },
    cost: { bytes: 10, nanoseconds },
    run(matrix, { clusters, height }) {
      const tree = build(matrix);
      if (height !== undefined) return { labels: cut(tree, { height }) };
      const labelsFor = (clusters: number): Int32Array => cut(tree, { clusters });
      return clusters ? { labels: labelsFor(clusters) } : withChosenCount(matrix, tree, labelsFor);
    },
  };
}

const methods = {
  ward: treeMethod((matrix) => hierarchical(matrix, { linkage: "ward" })),
  single: treeMethod((matrix) => hierarchical(matrix, { linkage: "single" })),
  complete: treeMethod((matrix) => hierarchical(matrix, { linkage: "complete" })),
  average: treeMethod((matrix) => hierarchical(matrix, { linkage: "average" })),
  weighted: treeMethod((matrix) => hierarchical(matrix, { linkage: "weighted" })),
  divisive: treeMethod(divisive, 100),
  "k-medoids": {
    options: { clusters },
    cost: { bytes: 10, nanoseconds: 60 },
    run(matrix, { clusters }, seed) {
      const labelsFor = (clusters: number): Int32Array =>
        kMedoids(matrix, { clusters, seed }).labels;
      if (clusters) return { labels: labelsFor(clusters) };
      return withChosenCount(matrix, hierarchical(matrix), labelsFor);
    },
  },
  "affinity-propagation": {
    options: { clusters, preference },
    cost: { bytes: 16, nanoseconds: 250 },
    maxItems: MAX_AFFINITY_ITEMS,
    run(matrix, settings) {
      const { labels, preference } = affinityPropagation(matrix, settings);
      return settings.preference === undefined ? { labels, chosen: { preference } } : { labels };
    },
  },
  dbscan: {
    options: { radius, minPoints },
    cost: { bytes: 0, nanoseconds: 15 },
    run(matrix, { radius: given, minPoints = DEFAULT_MIN_POINTS }) {
      const radius = given ?? coreRadius(matrix, minPoints);
      const labels = dbscan(matrix, { radius, minPoints });
      const reach = membersOf(labels).map(() => radius);
      return { labels, reach, ...(given === undefined && { chosen: { radius } }) };
    },
  },
  hdbscan: {
    options: { minClusterSize, minPoints },
    cost: { bytes: 3, nanoseconds: 30 },
    run(matrix, settings) {
      const labels = hdbscan(matrix, settings);
      // A new trajectory may lie as far from a cluster as its members lie from each other.
      return { labels, reach: maxPerCluster(labels, neighbourDistances(matrix, 1)) };
    },
  },
} satisfies Record<string, MethodSpec>;

/** A linkage of agglomerative clustering, or another method on a distance matrix. */
export type Method = keyof typeof methods;

/** Every method, by its name. */
export const METHODS: Readonly<Record<Method, MethodSpec>> = methods;

function coreRadius(matrix: DistanceMatrix, minPoints: number): number {
  const radii = neighbourDistances(matrix, Math.max(1, minPoints - 1)).sort();
  return radii[Math.ceil(CORE_SHARE * radii.length) - 1];
}
