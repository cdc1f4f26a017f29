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

/** A gap after a site's `size` nearest neighbours. Its `evidence` is -ln p. */
interface Gap {
  readonly site: number;
  readonly size: number;
  readonly evidence: number;
}

/** Measures a mesh of three sites or more. */
export function densityFieldOf(mesh: Mesh): DensityField {
  const { count } = mesh;
  const k = Math.min(Math.round(NEIGHBOURS_PER_LOG * Math.log(count)), MAX_NEIGHBOURS, count - 1);
  const search = new NeighbourSearch(mesh, k + 1);
  const estimates = {
    sizes: new Uint8Array(count),
    reach: new Float32Array(count),
    spacing: new Float32Array(count),
    residual: new Float32Array(count),
  };
  const gaps: Gap[] = [];
  for (let site = 0; site < count; site++) {
    search.find(site);
    estimate(estimates, mesh, search, k);
    const gap = widestGap(search);
    if (gap) gaps.push(gap);
  }
  for (const { site, size } of significantGaps(gaps, count)) {
    search.find(site);
    estimate(estimates, mesh, search, size);
  }
  return { ...estimates, mesh, k, variance: varianceOf(estimates.residual) };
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
 * The least likely gap in the last search. Among points at random along a line, the nearest j lie
 * within a share s of the distance to the next with p = sʲ. In the plane it is less, so the test
 * holds for points along roads too.
 */
function widestGap({ sites, distances }: NeighbourSearch): Gap | undefined {
  let best: Gap | undefined;
  let evidence = MIN_EVIDENCE;
  for (let size = MIN_CLUSTER_SIZE - 1; size + 1 < distances.length; size++) {
    const [inner, outer] = [distances[size], distances[size + 1]];
    // As ln x < x - 1, few sizes need the logarithm.
    if (size * (outer - inner) <= evidence * inner) continue;
    const own = size * Math.log(outer / inner);
    if (own <= evidence) continue;
    evidence = own;
    best = { site: sites[0], size, evidence };
  }
  return best;
}

/** Benjamini and Hochberg's selection: the more gaps there are, the less evidence each needs. */
function significantGaps(gaps: Gap[], tests: number): Gap[] {
  const sorted = gaps.toSorted((a, b) => b.evidence - a.evidence);
  const last = sorted.findLastIndex(
    ({ evidence }, rank) => evidence >= MIN_EVIDENCE + Math.log(tests / (rank + 1)),
  );
  const threshold = sorted[last]?.evidence ?? Infinity;
  return gaps.filter(({ evidence }) => evidence >= threshold);
}

function varianceOf(values: Float32Array): number {
  let [sum, squares] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    sum += values[at];
    squares += values[at] ** 2;
  }
  return Math.max(squares / values.length - (sum / values.length) ** 2, 0);
}
