// A k-nearest-neighbour estimate of the density at each site. O(n k log k).
import type { Mesh } from "../mesh.js";
import { NeighbourSearch } from "./neighbourhoods.js";

/** A mesh, and how dense it is at each site. */
export interface DensityField extends Mesh {
  /** The number of neighbours that each measure is taken over. */
  readonly k: number;
  /** The mean distance to the k nearest sites, over `repeatFactor`: about 0.38 √(k / density). */
  readonly spacing: Float32Array;
  readonly logSpacing: Float32Array;
  /** The root of the mean number of points at a site nearby; 1 without repeats. */
  readonly repeatFactor: Float32Array;
  /** The log of the distance to the two nearest sites, as a share of that to all k. */
  readonly nearRatio: Float32Array;
  /** The standard deviation of `nearRatio`. */
  readonly irregularity: number;
  /** The factor on the z-scores that the tests require. */
  readonly zFactor: number;
}

/** The density is k times this, over the square of the spacing, where points fall at random. */
export const DENSITY_FACTOR = 4 / (9 * Math.PI);
/** More would only cost time. */
const MAX_NEIGHBOURS = 20;

/**
 * The neighbours to measure over, among `count` places. The longest gap that chance leaves grows
 * with log n, and a neighbourhood must reach across it. A small set needs fewer, to have several.
 */
export function neighbourCount(count: number): number {
  return Math.max(
    Math.round(Math.min(2 * Math.log(count), 0.9 * Math.sqrt(count), MAX_NEIGHBOURS)),
    2,
  );
}

/** Measures a mesh of three sites or more. */
export function densityFieldOf(mesh: Mesh): DensityField {
  const { count, weights } = mesh;
  const k = neighbourCount(count);
  const search = new NeighbourSearch(mesh, k + 1);
  const { sites, squares } = search;
  const spacing = new Float32Array(count);
  const logSpacing = new Float32Array(count);
  const repeatFactor = new Float32Array(count);
  const nearRatio = new Float32Array(count);
  for (let site = 0; site < count; site++) {
    search.find(site);
    let sum = 0;
    let weight = weights[site];
    for (let rank = 1; rank <= k; rank++) {
      sum += Math.sqrt(squares[rank]);
      weight += weights[sites[rank]];
    }
    repeatFactor[site] = Math.sqrt(weight / (k + 1));
    spacing[site] = sum / k / repeatFactor[site];
    logSpacing[site] = Math.log(spacing[site]);
    nearRatio[site] = Math.log(((Math.sqrt(squares[1]) + Math.sqrt(squares[2])) * k) / (2 * sum));
  }
  let [sum, sumOfSquares] = [0, 0];
  for (let site = 0; site < count; site++) {
    sum += nearRatio[site];
    sumOfSquares += nearRatio[site] ** 2;
  }
  const irregularity = Math.sqrt(Math.max(sumOfSquares / count - (sum / count) ** 2, 0));
  return { ...mesh, k, spacing, logSpacing, repeatFactor, nearRatio, irregularity, zFactor: 1 };
}
