// Three ways to search for the K centres with the least inertia.
import type { OptionSpecs } from "@trajkit/geometry";
import { checkInteger, type Random, seededRandom } from "@trajkit/geometry/internal";
import { argMin } from "../arrays.js";
import { KdTree } from "../density/kd-tree.js";
import { numberClusters } from "../labels.js";
import { type PointCloud, type Points, pointCloud, type WeightedOptions } from "../points/input.js";
import { embed } from "../points/projection.js";
import { type Centre, type Fit, Lloyd } from "./lloyd.js";

/** Options of every k-means method. */
export interface CentreOptions extends WeightedOptions {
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
  /** The weighted sum of the squared distances from the points to their centres; square metres for lon/lat. */
  readonly inertia: number;
}

export const CENTRE_OPTIONS: OptionSpecs = {
  clusters: { kind: "integer", min: 1, required: true, help: "the number of clusters" },
};

export const K_MEANS_OPTIONS: OptionSpecs = {
  ...CENTRE_OPTIONS,
  starts: { kind: "integer", min: 1, help: "runs, of which the best is kept (default: 10)" },
};

// Fits that are only compared stop at this tolerance. The winner then runs to the end.
const SEARCH_TOLERANCE = 1e-3;
// Global k-means evaluates about this many places for each new centre, and fits from the best few.
const CANDIDATES = 64;
const FITS_PER_CENTRE = 3;

/** Lloyd's k-means from several k-means++ starts. */
export function kMeans(points: Points, options: KMeansOptions): KMeansResult {
  const starts = checkInteger("starts", options?.starts ?? 10, 1);
  const random = seededRandom(options?.seed);
  const cloud = pointCloud(points, options, [...Object.keys(K_MEANS_OPTIONS), "seed", "weights"]);
  return solve(cloud, options, (lloyd, clusters) => bestOfStarts(lloyd, clusters, starts, random));
}

/** The best approximate fit from `starts` k-means++ seedings. */
export function bestOfStarts(lloyd: Lloyd, clusters: number, starts: number, random: Random): Fit {
  return best(
    Array.from({ length: starts }, () =>
      lloyd.fit(lloyd.seeds(clusters, random), SEARCH_TOLERANCE),
    ),
  );
}

/**
 * Global k-means (Likas, Vlassis and Verbeek 2003), which is deterministic: adds one centre at a time
 * where it helps most. As in the paper's fast forms, the places come from a k-d tree's buckets.
 */
export function globalKMeans(points: Points, options: CentreOptions): KMeansResult {
  return solve(pointCloud(points, options, ["clusters", "weights"]), options, (lloyd, clusters) => {
    const { count } = lloyd.points;
    const buckets = bucketMeans(lloyd, Math.ceil(count / Math.max(CANDIDATES, 2 * clusters)));
    let fit = lloyd.fit([lloyd.pointAt(0)], 0);
    while (fit.centres.length < clusters && fit.inertia > 0) {
      const { centres } = fit;
      const inertias = lloyd.inertiasIfAdded(centres, buckets);
      const promising = [...inertias.keys()]
        .sort((a, b) => inertias[a] - inertias[b])
        .slice(0, FITS_PER_CENTRE)
        .map((at) => buckets[at]);
      // An outlier has no bucket of its own.
      promising.push(lloyd.farthestPoint());
      fit = best(promising.map((added) => lloyd.fit([...centres, added], SEARCH_TOLERANCE)));
    }
    return fit;
  });
}

/**
 * The greedy elimination method (Chan and Kasabov 2004): fits twice as many centres as wanted,
 * then drops the one whose removal costs least and fits again, until `clusters` are left.
 */
export function greedyElimination(points: Points, options: SeededCentreOptions): KMeansResult {
  const random = seededRandom(options?.seed);
  return solve(
    pointCloud(points, options, ["clusters", "seed", "weights"]),
    options,
    (lloyd, clusters) => {
      const { labels, upper, lower } = lloyd;
      let fit = lloyd.fit(lloyd.seeds(2 * clusters, random), SEARCH_TOLERANCE);
      while (fit.centres.length > clusters) {
        const losses = new Float64Array(fit.centres.length);
        for (let point = 0; point < labels.length; point++) {
          losses[labels[point]] +=
            (lloyd.points.weights?.[point] ?? 1) * (lower[point] ** 2 - upper[point] ** 2);
        }
        fit = lloyd.fit(fit.centres.toSpliced(argMin(losses), 1), SEARCH_TOLERANCE);
      }
      return fit;
    },
  );
}

function solve(
  cloud: PointCloud,
  options: CentreOptions,
  search: (lloyd: Lloyd, clusters: number) => Fit,
): KMeansResult {
  const embedding = embed(cloud);
  const clusters = checkInteger("clusters", options?.clusters, 1, embedding.count);
  const lloyd = new Lloyd(embedding, 2 * clusters, options.signal);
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
