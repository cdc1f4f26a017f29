// AUTOCLUST (Estivill-Castro and Lee, 2000): removes the Delaunay edges that are unusually long or
// short for their ends, and takes what stays connected. O(n log n).
import { NOISE } from "@trajkit/geometry";
import { median } from "@trajkit/geometry/internal";
import { DisjointSets } from "../labels.js";
import { type PointMethodOptions, type Points, pointCloud } from "./input.js";
import { type Mesh, meanEdgeLengths, meshOf } from "./mesh.js";
import { sitesOf } from "./sites.js";
import { finishLabels, SIZE_OPTIONS, type SizeOptions } from "./small-clusters.js";

/** Options of `autoclust`. */
export interface AutoclustOptions extends PointMethodOptions, SizeOptions {}

// Rounding must make no edge of an even grid unusual. Lengths are in single precision, and each end
// of an edge is off by up to a step.
const RELATIVE_ROUNDING = 1e-6;
const STEP_ROUNDING = 2;
// A site whose deviation exceeds this many median edges is left out: it borders a far outlier.
const MAX_DEVIATION = 100;

/**
 * Clusters two-dimensional points by AUTOCLUST. Best for shapes with sharp borders.
 * @returns A label for each point, with -1 for noise.
 */
export function autoclust(points: Points, options: AutoclustOptions = {}): Int32Array {
  const sites = sitesOf(pointCloud(points, options, Object.keys(SIZE_OPTIONS)), "autoclust");
  const mesh = meshOf(sites);
  const { count, offsets, neighbours, lengths } = mesh;
  const means = meanEdgeLengths(mesh);
  const tolerance =
    meanDeviation(mesh, means) + RELATIVE_ROUNDING * (lengths[0] ?? 0) + STEP_ROUNDING;
  const isShort = (site: number, edge: number): boolean => lengths[edge] < means[site] - tolerance;
  const isLong = (site: number, edge: number): boolean => lengths[edge] > means[site] + tolerance;
  options.signal?.throwIfAborted();

  // Phase 1: only edges that are ordinary at both ends stay.
  const kept = new Uint8Array(lengths.length);
  for (let site = 0; site < count; site++) {
    for (let edge = offsets[site]; edge < offsets[site + 1]; edge++) {
      const other = neighbours[edge];
      const long = isLong(site, edge) || isLong(other, edge);
      kept[edge] = long || isShort(site, edge) || isShort(other, edge) ? 0 : 1;
    }
  }
  const initial = components(mesh, kept);

  // Phase 2: a site moves to the largest component that its short edges reach, and edges return.
  const componentOf = new Int32Array(count);
  for (let site = 0; site < count; site++) {
    let best = NOISE;
    for (let edge = offsets[site]; edge < offsets[site + 1] && isShort(site, edge); edge++) {
      const root = initial.find(neighbours[edge]);
      if (initial.sizes[root] > (best === NOISE ? 1 : initial.sizes[best])) best = root;
    }
    componentOf[site] = best === NOISE ? initial.find(site) : best;
  }
  for (let site = 0; site < count; site++) {
    for (let edge = offsets[site]; edge < offsets[site + 1]; edge++) {
      const other = neighbours[edge];
      const usable = kept[edge] || isShort(site, edge) || isShort(other, edge);
      kept[edge] = usable && componentOf[site] === componentOf[other] ? 1 : 0;
    }
  }

  // Phase 3: the test for long edges again, over all the edges within two steps of a site.
  const final = components(mesh, withoutLongNearby(mesh, kept, tolerance));
  return finishLabels(
    componentOf.map((_, site) => final.find(site)),
    sites.siteOf,
    options,
  );
}

/** The mean, over the sites, of the standard deviation of a site's edge lengths. */
function meanDeviation({ count, offsets, lengths }: Mesh, means: Float32Array): number {
  const deviations = means.map((mean, site) => {
    let squares = 0;
    for (let edge = offsets[site]; edge < offsets[site + 1]; edge++) {
      squares += (lengths[edge] - mean) ** 2;
    }
    return Math.sqrt(squares / (offsets[site + 1] - offsets[site] || 1));
  });
  const limit = MAX_DEVIATION * median(means.slice());
  let [sum, counted] = [0, 0];
  for (let site = 0; site < count; site++) {
    if (deviations[site] > limit) continue;
    sum += deviations[site];
    counted++;
  }
  return sum / (counted || 1);
}

/** The sets of sites joined by edges that are kept at both ends. */
function components({ count, offsets, neighbours }: Mesh, kept: Uint8Array): DisjointSets {
  const sets = new DisjointSets(count);
  for (let site = 0; site < count; site++) {
    for (let edge = offsets[site]; edge < offsets[site + 1]; edge++) {
      if (kept[edge] && site < neighbours[edge]) sets.union(site, neighbours[edge]);
    }
  }
  return sets;
}

/** Drops each kept edge that is long for the two-step neighbourhood of any site that it lies in. */
function withoutLongNearby(mesh: Mesh, kept: Uint8Array, tolerance: number): Uint8Array {
  const { count, offsets, neighbours, lengths } = mesh;
  const eachKept = (visit: (site: number, other: number, edge: number) => void): void => {
    for (let site = 0; site < count; site++) {
      for (let edge = offsets[site]; edge < offsets[site + 1]; edge++) {
        if (kept[edge]) visit(site, neighbours[edge], edge);
      }
    }
  };
  const sums = new Float64Array(count);
  const degrees = new Int32Array(count);
  eachKept((site, _, edge) => {
    sums[site] += lengths[edge];
    degrees[site]++;
  });
  const nearbySums = new Float64Array(count);
  const nearbyDegrees = new Int32Array(count);
  eachKept((site, other) => {
    nearbySums[site] += sums[other];
    nearbyDegrees[site] += degrees[other];
  });
  // An edge lies within two steps of every neighbour of its ends.
  const limits = new Float64Array(count).fill(Infinity);
  eachKept((site, other) => {
    limits[site] = Math.min(limits[site], nearbySums[other] / nearbyDegrees[other] + tolerance);
  });
  const left = new Uint8Array(kept.length);
  eachKept((site, other, edge) => {
    if (lengths[edge] <= Math.min(limits[site], limits[other])) left[edge] = 1;
  });
  return left;
}
