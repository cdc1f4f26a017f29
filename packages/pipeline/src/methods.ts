// The clustering methods under one vocabulary: which options each takes, and their defaults.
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
import type { ClusterTree, DistanceMatrix } from "@trajkit/geometry";
import { checkChoice } from "@trajkit/geometry/internal";
import { neighbourDistances } from "./neighbours.js";

/** A linkage of agglomerative clustering, or another method on a distance matrix. */
export type Method =
  | "ward"
  | "single"
  | "complete"
  | "average"
  | "weighted"
  | "divisive"
  | "k-medoids"
  | "affinity-propagation"
  | "dbscan"
  | "hdbscan";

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

/** A method and its settings. */
export interface MethodOptions extends MethodSettings {
  /** The default is `"ward"`. */
  readonly method?: Method;
  /** Seeds the sample and k-medoids. The default is 1. */
  readonly seed?: number;
}

/** What a method found. */
export interface Partition {
  readonly labels: Int32Array;
  /** The settings that were left out, as the data decided them. */
  readonly chosen: MethodSettings;
  readonly choice?: ClusterCount;
}

interface Recipe {
  readonly takes: readonly (keyof MethodSettings)[];
  /** Memory at worst and rough time for each pair of items, on top of the matrix itself. */
  readonly bytes: number;
  readonly nanoseconds: number;
  /** The method's own limit, if memory is not the only one. */
  readonly mostItems?: number;
  run(matrix: DistanceMatrix, options: MethodOptions): Partition;
}

const DEFAULT_MIN_POINTS = 5;
const CORE_SHARE = 0.9;

function treeRecipe(grow: (matrix: DistanceMatrix) => ClusterTree, nanoseconds = 30): Recipe {
  return {
    takes: ["clusters", "height"],
    bytes: 10,
    nanoseconds,
    run(matrix, { clusters, height }) {
      const tree = grow(matrix);
      if (height !== undefined) return { labels: cut(tree, { height }), chosen: {} };
      if (clusters !== undefined) return { labels: cut(tree, { clusters }), chosen: {} };
      const choice = chooseClusterCount(matrix, tree);
      const chosen = { clusters: choice.clusters };
      return { labels: cut(tree, chosen), chosen, choice };
    },
  };
}

/** How each method runs, and what it costs. */
export const RECIPES: Record<Method, Recipe> = {
  ward: treeRecipe((matrix) => hierarchical(matrix, { linkage: "ward" })),
  single: treeRecipe((matrix) => hierarchical(matrix, { linkage: "single" })),
  complete: treeRecipe((matrix) => hierarchical(matrix, { linkage: "complete" })),
  average: treeRecipe((matrix) => hierarchical(matrix, { linkage: "average" })),
  weighted: treeRecipe((matrix) => hierarchical(matrix, { linkage: "weighted" })),
  divisive: treeRecipe(divisive, 100),
  "k-medoids": {
    takes: ["clusters"],
    bytes: 10,
    nanoseconds: 60,
    run(matrix, { clusters, seed }) {
      if (clusters !== undefined) {
        return { labels: kMedoids(matrix, { clusters, seed }).labels, chosen: {} };
      }
      const choice = chooseClusterCount(matrix, hierarchical(matrix));
      const chosen = { clusters: choice.clusters };
      return { labels: kMedoids(matrix, { ...chosen, seed }).labels, chosen, choice };
    },
  },
  "affinity-propagation": {
    takes: ["clusters", "preference"],
    bytes: 16,
    nanoseconds: 250,
    mostItems: MAX_AFFINITY_ITEMS,
    run(matrix, { clusters, preference }) {
      const found = affinityPropagation(matrix, { clusters, preference });
      const chosen = preference === undefined ? { preference: found.preference } : {};
      return { labels: found.labels, chosen };
    },
  },
  dbscan: {
    takes: ["radius", "minPoints"],
    bytes: 0,
    nanoseconds: 15,
    run(matrix, { radius, minPoints = DEFAULT_MIN_POINTS }) {
      const used = radius ?? coreRadius(matrix, minPoints);
      const chosen = radius === undefined ? { radius: used } : {};
      return { labels: dbscan(matrix, { radius: used, minPoints }), chosen };
    },
  },
  hdbscan: {
    takes: ["minClusterSize", "minPoints"],
    bytes: 3,
    nanoseconds: 30,
    run: (matrix, { minClusterSize, minPoints }) => ({
      labels: hdbscan(matrix, { minClusterSize, minPoints }),
      chosen: {},
    }),
  },
};

function coreRadius(matrix: DistanceMatrix, minPoints: number): number {
  const radii = neighbourDistances(matrix, Math.max(1, minPoints - 1)).sort();
  return radii[Math.ceil(CORE_SHARE * radii.length) - 1];
}

/**
 * Throws when a setting does not apply to the method, or contradicts another, and returns the
 * method. `spell` gives the name that a setting has in messages.
 */
export function checkMethod(
  options: { readonly method?: Method } & { readonly [Name in keyof MethodSettings]?: unknown },
  spell: (name: string) => string = (name) => name,
): Method {
  const methods = Object.keys(RECIPES) as Method[];
  const method = checkChoice(spell("method"), options.method ?? "ward", methods);
  const { takes } = RECIPES[method];
  for (const name of new Set(methods.flatMap((other) => RECIPES[other].takes))) {
    if (options[name] === undefined) continue;
    if (!takes.includes(name)) {
      const taken = takes.map(spell).join(" and ");
      throw new TypeError(`${spell(name)} does not apply to ${method}, which takes ${taken}.`);
    }
    if (name !== "clusters" && options.clusters !== undefined && takes.includes("clusters")) {
      throw new TypeError(`Give ${spell("clusters")} or ${spell(name)}, not both.`);
    }
  }
  return method;
}
