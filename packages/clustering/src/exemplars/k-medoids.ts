// k-medoids: greedy seeding in the manner of k-means++, then FasterPAM's swaps.
import type { DistanceMatrix } from "@trajkit/geometry";
import {
  checkInteger,
  checkMatrix,
  checkOptions,
  distanceSums,
  leastSumAt,
  type Random,
  seededRandom,
} from "@trajkit/geometry/internal";
import { indices } from "../arrays.js";
import { drawByWeight, seedingTrials } from "../seeding.js";
import type { SignalOptions } from "../signal.js";
import { NearestMedoids, readRow } from "./nearest-medoids.js";
import { swapUntilStable } from "./swaps.js";

/** Options of {@link kMedoids}. */
export interface KMedoidsOptions extends SignalOptions {
  /** The number of clusters. */
  readonly clusters: number;
  /** Picks the first medoids. Default 1. */
  readonly seed?: number;
}

/** What {@link kMedoids} found. */
export interface KMedoidsResult {
  readonly labels: Int32Array;
  /** The item at the centre of each cluster. */
  readonly medoids: Int32Array;
  /** The sum of the distances from the items to their medoids. */
  readonly loss: number;
}

/** Clusters around `clusters` items, chosen so that no swap for another item lowers the loss. */
export function kMedoids(matrix: DistanceMatrix, options: KMedoidsOptions): KMedoidsResult {
  checkOptions(options, ["clusters", "seed", "signal"]);
  checkMatrix(matrix);
  const clusters = checkInteger("clusters", options?.clusters, 1, matrix.size);
  const random = seededRandom(options.seed);
  const nearest = new NearestMedoids(
    matrix,
    clusters === 1 ? [medoidOf(matrix, indices(matrix.size))] : [],
  );
  if (clusters > 1) {
    addMedoids(nearest, clusters, random);
    swapUntilStable(nearest, random, options.signal);
  }
  return { ...nearest.clusters(), loss: nearest.loss() };
}

/** The member with the least sum of distances to the others. */
export function medoidOf(matrix: DistanceMatrix, members: Int32Array): number {
  return members[leastSumAt(distanceSums(matrix, members))];
}

/** Adds medoids up to `clusters`, each the best of a few items drawn by their distance. */
export function addMedoids(nearest: NearestMedoids, clusters: number, random: Random): void {
  const { matrix, medoids, toFirst } = nearest;
  const candidates = (): number[] => {
    if (medoids.length === 0) return [Math.floor(random() * matrix.size)];
    const loss = nearest.loss();
    if (loss > 0) return drawByWeight(toFirst, loss, seedingTrials(clusters), random);
    const taken = new Set(medoids);
    return [toFirst.findIndex((_, item) => !taken.has(item))];
  };
  while (medoids.length < clusters) {
    const trials = candidates().map((item) => {
      const row = readRow(matrix, item);
      let loss = 0;
      for (let other = 0; other < row.length; other++) loss += Math.min(row[other], toFirst[other]);
      return { item, row, loss };
    });
    const best = trials.reduce((a, b) => (b.loss < a.loss ? b : a));
    nearest.set(medoids.length, best.item, best.row);
  }
}
