// A k-nearest-neighbour estimate of the density at each site, in which a neighbourhood ends early at
// a significant gap. So a spot of five points gets its own density, and not that of the fifteen
// round it. The gaps are tested at a false discovery rate (Benjamini and Hochberg 1995). O(n k log k).
import type { Mesh } from "../mesh.js";
import { NeighbourSearch } from "./neighbourhoods.js";

/** What is measured at each site. */
interface Estimates {
  /** The neighbours that it is measured over: k, or those before a gap. */
  readonly sizes: Uint8Array;
  /** The mean distance to k neighbours at the density of those: about 0.38 √(k / sites per area). */
  readonly reach: Float32Array;
  /** The reach if each point had a site of its own. Density is proportional to its inverse square. */
  readonly spacing: Float32Array;
  /** The log of the spacing that the two nearest sites suggest, over `spacing`. */
  readonly residual: Float32Array;
}

/** A mesh, and how dense it is at each site. */
export interface DensityField extends Estimates {
  readonly mesh: Mesh;
  /** The neighbours in a full neighbourhood. */
  readonly k: number;
  /** The variance of the residuals. */
  readonly variance: number;
}

/** Two points may be one event that was recorded twice. */
export const MIN_CLUSTER_SIZE = 3;
/** The longest gap that chance leaves grows with ln n, and a neighbourhood must reach across it. */
const NEIGHBOURS_PER_LOG = 2.5;
/** More would only cost time. */
const MAX_NEIGHBOURS = 20;
/** The share of the gaps and valleys found that may be chance. */
export const FALSE_DISCOVERY_RATE = 0.05;
const MIN_EVIDENCE = -Math.log(FALSE_DISCOVERY_RATE);

/** Measures a mesh of three sites or more. */
export function densityFieldOf(mesh: Mesh): DensityField {
  const { count } = mesh;
  const k = Math.min(Math.round(NEIGHBOURS_PER_LOG * Math.log(count)), MAX_NEIGHBOURS, count - 1);
  const search = new NeighbourSearch(mesh, k + 1);
  const [estimates, beforeGap] = [emptyEstimates(count), emptyEstimates(count)];
  const evidence = new Float32Array(count);
  for (let site = 0; site < count; site++) {
    search.find(site);
    estimate(estimates, mesh, search, k);
    const size = leastLikelyGap(search.distances);
    if (size === undefined) continue;
    evidence[site] = evidenceOfGap(search.distances, size);
    estimate(beforeGap, mesh, search, size);
  }
  const threshold = discoveryThreshold(evidence);
  for (const name of ["sizes", "reach", "spacing", "residual"] as const) {
    const [from, to] = [beforeGap[name], estimates[name]];
    for (let site = 0; site < count; site++) if (evidence[site] >= threshold) to[site] = from[site];
  }
  return { ...estimates, mesh, k, variance: varianceOf(estimates.residual) };
}

function emptyEstimates(count: number): Estimates {
  return {
    sizes: new Uint8Array(count),
    reach: new Float32Array(count),
    spacing: new Float32Array(count),
    residual: new Float32Array(count),
  };
}

/** The area that a site has to itself on the map, which stretches the sphere. */
export function areaAt({ mesh, reach, k }: DensityField, site: number): number {
  const length = reach[site] / (mesh.mapScale[site] * mesh.mapScale[site]);
  // The mean distance to the points of a disc is two thirds of its radius.
  return (Math.PI * (1.5 * length) ** 2) / k;
}

/** Measures the site of the last search over its `size` nearest neighbours. */
function estimate(into: Estimates, { weights }: Mesh, search: NeighbourSearch, size: number): void {
  const { sites, distances } = search;
  const site = sites[0];
  let distance = 0;
  let weight = weights[site];
  for (let rank = 1; rank <= size; rank++) {
    distance += distances[rank];
    weight += weights[sites[rank]];
  }
  const near = (distances[1] + distances[2]) / 2 / Math.sqrt(weights[site]);
  into.sizes[site] = size;
  into.reach[site] = (distance / size) * Math.sqrt((search.size - 1) / size);
  into.spacing[site] = into.reach[site] / Math.sqrt(weight / (size + 1));
  into.residual[site] = Math.log(near / into.spacing[site]);
}

/**
 * The -ln p of the gap after the nearest `size` neighbours. Among points at random along a line, j lie
 * within a share s of the distance to the next with p = sʲ. In the plane it is less, so the test
 * holds for points along roads too.
 */
function evidenceOfGap(distances: Float64Array, size: number): number {
  return size * Math.log(distances[size + 1] / distances[size]);
}

/** The number of neighbours before the least likely gap, if any could be significant. */
function leastLikelyGap(distances: Float64Array): number | undefined {
  let best: number | undefined;
  let evidence = MIN_EVIDENCE;
  for (let size = MIN_CLUSTER_SIZE - 1; size + 1 < distances.length; size++) {
    // As ln x < x - 1, few sizes need the logarithm.
    if (size * (distances[size + 1] - distances[size]) <= evidence * distances[size]) continue;
    const own = evidenceOfGap(distances, size);
    if (own <= evidence) continue;
    evidence = own;
    best = size;
  }
  return best;
}

/** Benjamini and Hochberg's threshold: the more gaps there are, the less evidence each needs. */
function discoveryThreshold(evidence: Float32Array): number {
  const rising = evidence.filter((own) => own > 0).sort();
  const isDiscovery = (own: number, rank: number): boolean =>
    own >= MIN_EVIDENCE + Math.log(evidence.length / (rising.length - rank));
  return rising.find(isDiscovery) ?? Infinity;
}

function varianceOf(values: Float32Array): number {
  let [sum, squares] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    sum += values[at];
    squares += values[at] ** 2;
  }
  return Math.max(squares / values.length - (sum / values.length) ** 2, 0);
}
