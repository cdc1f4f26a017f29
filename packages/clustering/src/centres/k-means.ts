// Three ways to search for the K centres with the least inertia.
import { checkInteger, type Random, seededRandom } from "@trajkit/geometry/internal";
import { KdTree } from "../density/kd-tree.js";
import { numberClusters } from "../labels.js";
import { type PointOptions, type Points, pointCloud } from "../points/input.js";
import { embed } from "../points/projection.js";
import { type Centre, type Fit, Lloyd } from "./lloyd.js";

/** Options of every k-means method. */
export interface CentreOptions extends PointOptions {
  /** The number of clusters. There are fewer only when fewer points differ. */
  readonly clusters: number;
}

/** Options of {@link greedyElimination}. */
export interface SeededCentreOptions extends CentreOptions {
  /** Picks the first centres. Default 1. */
  readonly seed?: number;
}

/** Options of {@link kMeans}. */
export interface KMeansOptions extends SeededCentreOptions {
  /** The best of this many runs is kept. Default 10. */
  readonly starts?: number;
}

/** What a k-means method found. */
export interface KMeansResult {
  readonly labels: Int32Array;
  /** The mean of each cluster, in the input's coordinates. */
  readonly centres: number[][];
  /** The sum of the squared distances from the points to their centres; square metres for lon/lat. */
  readonly inertia: number;
}

// Fits that are only compared stop at this tolerance. The winner then runs to the end.
const ROUGH = 1e-3;
// Global k-means prices about this many places for each new centre, and fits from the best few.
const CANDIDATES = 64;
const FINALISTS = 3;

/** Lloyd's k-means from several k-means++ starts. */
export function kMeans(points: Points, options: KMeansOptions): KMeansResult {
  const starts = checkInteger("starts", options?.starts ?? 10, 1);
  const random = seededRandom(options?.seed);
  return solve(points, options, (lloyd, clusters) => bestOfStarts(lloyd, clusters, starts, random));
}

/** The best rough fit from `starts` k-means++ seedings. */
export function bestOfStarts(lloyd: Lloyd, clusters: number, starts: number, random: Random): Fit {
  return best(
    Array.from({ length: starts }, () => lloyd.fit(lloyd.seeds(clusters, random), ROUGH)),
  );
}

/**
 * Global k-means (Likas, Vlassis and Verbeek 2003), which uses no chance: adds one centre at a time
 * where it helps most. As in the paper's fast forms, the places come from a k-d tree's buckets.
 */
export function globalKMeans(points: Points, options: CentreOptions): KMeansResult {
  return solve(points, options, (lloyd, clusters) => {
    const { count } = lloyd.points;
    const buckets = bucketMeans(lloyd, Math.ceil(count / Math.max(CANDIDATES, 2 * clusters)));
    let fit = lloyd.fit([lloyd.pointAt(0)], 0);
    while (fit.centres.length < clusters && fit.inertia > 0) {
      const { centres } = fit;
      const inertias = lloyd.price(centres, buckets);
      const finalists = [...inertias.keys()]
        .sort((a, b) => inertias[a] - inertias[b])
        .slice(0, FINALISTS)
        .map((at) => buckets[at]);
      // An outlier has no bucket of its own.
      finalists.push(lloyd.worstServed());
      fit = best(finalists.map((added) => lloyd.fit([...centres, added], ROUGH)));
    }
    return fit;
  });
}

/**
 * The greedy elimination method (Chan and Kasabov 2004): fits twice as many centres as wanted,
 * then drops the one that is missed least and fits again, until `clusters` are left.
 */
export function greedyElimination(points: Points, options: SeededCentreOptions): KMeansResult {
  const random = seededRandom(options?.seed);
  return solve(points, options, (lloyd, clusters) => {
    const { labels, upper, lower } = lloyd;
    let fit = lloyd.fit(lloyd.seeds(2 * clusters, random), ROUGH);
    while (fit.centres.length > clusters) {
      const losses = new Float64Array(fit.centres.length);
      for (let point = 0; point < labels.length; point++) {
        losses[labels[point]] += lower[point] ** 2 - upper[point] ** 2;
      }
      const leastMissed = losses.indexOf(losses.reduce((a, b) => Math.min(a, b)));
      fit = lloyd.fit(fit.centres.toSpliced(leastMissed, 1), ROUGH);
    }
    return fit;
  });
}

function solve(
  points: Points,
  options: CentreOptions,
  search: (lloyd: Lloyd, clusters: number) => Fit,
): KMeansResult {
  const embedding = embed(pointCloud(points, options));
  const clusters = checkInteger("clusters", options?.clusters, 1, embedding.count);
  const lloyd = new Lloyd(embedding, 2 * clusters);
  const { centres, inertia } = lloyd.fit(search(lloyd, clusters).centres, 0);
  const labels = numberClusters(lloyd.labels.slice());
  const restored: number[][] = [];
  for (let point = 0; point < labels.length; point++) {
    restored[labels[point]] ??= embedding.restore(centres[lloyd.labels[point]]);
  }
  return { labels, centres: restored, inertia };
}

function best(fits: readonly Fit[]): Fit {
  return fits.reduce((a, b) => (b.inertia < a.inertia ? b : a));
}

function bucketMeans({ points }: Lloyd, bucketSize: number): Centre[] {
  const { children, starts, ends, coordinates, dimensions } = new KdTree(points, bucketSize);
  const leaves = [...children.keys()].filter((node) => !children[node] && ends[node] > 0);
  return leaves.map((leaf) => {
    const sum = new Float64Array(dimensions);
    for (let at = starts[leaf] * dimensions; at < ends[leaf] * dimensions; at++) {
      sum[at % dimensions] += coordinates[at];
    }
    return sum.map((total) => total / (ends[leaf] - starts[leaf]));
  });
}
