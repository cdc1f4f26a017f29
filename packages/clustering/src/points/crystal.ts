// CRYSTAL (Bhattacharya and Gavrilova, 2006): clusters grow over the Delaunay triangulation from the
// densest sites until they meet a boundary. O(n log n). docs/points.md lists the departures.
import { NOISE, type OptionSpecs } from "@trajkit/geometry";
import { checkPositive } from "@trajkit/geometry/internal";
import { orderByValue } from "../arrays.js";
import { type PointMethodOptions, type Points, pointCloud } from "./input.js";
import { type Mesh, meanEdgeLengths, meshOf } from "./mesh.js";
import { sitesOf } from "./sites.js";
import { finishLabels, SIZE_OPTIONS, type SizeOptions } from "./small-clusters.js";

/** Options of `crystal`. */
export interface CrystalOptions extends PointMethodOptions, SizeOptions {
  /**
   * How many times the cluster's average an edge or a Voronoi cell must be to mark a boundary.
   * Higher values give fewer, larger clusters. Default: 2.4.
   */
  readonly threshold?: number;
}

export const CRYSTAL_OPTIONS: OptionSpecs = {
  threshold: {
    kind: "number",
    positive: true,
    help: "higher gives larger clusters (default: 2.4)",
  },
  ...SIZE_OPTIONS,
};

/** The final sweep adds neighbours within this many average edges. */
const SWEEP_EDGES = 1.6;

/**
 * Clusters two-dimensional points by CRYSTAL. Best for evenly filled shapes among noise.
 * @returns A label for each point, with -1 for noise.
 */
export function crystal(points: Points, options: CrystalOptions = {}): Int32Array {
  const threshold = checkPositive("threshold", options.threshold ?? 2.4);
  const sites = sitesOf(pointCloud(points, options, Object.keys(CRYSTAL_OPTIONS)), "crystal");
  const mesh = meshOf(sites);
  const meanEdges = meanEdgeLengths(mesh);
  const growth: Growth = {
    mesh,
    threshold,
    meanEdges,
    areas: cellAreas(mesh),
    labels: new Int32Array(mesh.count).fill(NOISE),
    members: new Int32Array(mesh.count),
  };
  // A site of w points is as dense as one point whose edges are √w times shorter.
  const seeds = orderByValue(meanEdges.map((mean, site) => mean / Math.sqrt(mesh.weights[site])));
  for (let rank = 0; rank < seeds.length; rank++) {
    options.signal?.throwIfAborted();
    if (growth.labels[seeds[rank]] === NOISE) growCluster(growth, seeds[rank]);
  }
  return finishLabels(growth.labels, sites.siteOf, options);
}

interface Growth {
  readonly mesh: Mesh;
  readonly threshold: number;
  readonly meanEdges: Float32Array;
  readonly areas: Float64Array;
  /** The seed of each site's cluster. */
  readonly labels: Int32Array;
  /** The sites of the growing cluster as they joined, which is also the queue of the search. */
  readonly members: Int32Array;
}

/** Grows one cluster breadth first, shortest edge first, and sweeps round it once. */
function growCluster(growth: Growth, seed: number): void {
  const { mesh, threshold, meanEdges, areas, labels, members } = growth;
  const { offsets, neighbours, lengths } = mesh;
  labels[seed] = seed;
  members[0] = seed;
  let size = 1;
  let lengthSum = meanEdges[seed];
  let areaSum = areas[seed];
  let cells = areaSum > 0 ? 1 : 0;

  for (let head = 0; head < size; head++) {
    for (let edge = offsets[members[head]]; edge < offsets[members[head] + 1]; edge++) {
      const site = neighbours[edge];
      if (labels[site] !== NOISE) continue;
      if (areas[site] * cells > threshold * areaSum) continue;
      if (hasLongEdgeTo(mesh, labels, site, seed, (threshold * lengthSum) / size)) continue;
      labels[site] = seed;
      members[size++] = site;
      lengthSum += lengths[edge];
      areaSum += areas[site];
      if (areas[site] > 0) cells++;
    }
  }

  for (let head = 0, grown = size; head < grown; head++) {
    for (let edge = offsets[members[head]]; edge < offsets[members[head] + 1]; edge++) {
      if (lengths[edge] * size >= SWEEP_EDGES * lengthSum) break;
      if (labels[neighbours[edge]] !== NOISE) continue;
      labels[neighbours[edge]] = seed;
      lengthSum += lengths[edge];
      size++;
    }
  }
}

function hasLongEdgeTo(
  { offsets, neighbours, lengths }: Mesh,
  labels: Int32Array,
  site: number,
  cluster: number,
  limit: number,
): boolean {
  for (let edge = offsets[site + 1] - 1; edge >= offsets[site] && lengths[edge] > limit; edge--) {
    if (labels[neighbours[edge]] === cluster) return true;
  }
  return false;
}

/** The area of each site's Voronoi cell; 0 on the hull, where the cell is unbounded. */
function cellAreas({ count, coordinates, mapScale, triangles, hull }: Mesh): Float64Array {
  const areas = new Float64Array(count);
  for (let corner = 0; corner < triangles.length; corner += 3) {
    const a = triangles[corner];
    const b = triangles[corner + 1];
    const c = triangles[corner + 2];
    const abX = coordinates[2 * b] - coordinates[2 * a];
    const abY = coordinates[2 * b + 1] - coordinates[2 * a + 1];
    const acX = coordinates[2 * c] - coordinates[2 * a];
    const acY = coordinates[2 * c + 1] - coordinates[2 * a + 1];
    const ab = abX * abX + abY * abY;
    const ac = acX * acX + acY * acY;
    const dot = abX * acX + abY * acY;
    // Each end of a side gains the side's square times the cotangent of the opposite angle, over 8.
    const scale = 1 / (8 * Math.max(Math.abs(abX * acY - abY * acX), 1));
    const byAB = ab * (ac - dot) * scale;
    const byAC = ac * (ab - dot) * scale;
    const byBC = (ab + ac - 2 * dot) * dot * scale;
    areas[a] += byAB + byAC;
    areas[b] += byAB + byBC;
    areas[c] += byAC + byBC;
  }
  for (let site = 0; site < count; site++) areas[site] *= mapScale[site] ** 4;
  for (let k = 0; k < hull.length; k++) areas[hull[k]] = 0;
  return areas;
}
