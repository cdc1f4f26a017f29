// The Delaunay triangulation of sites, as a graph.
import Delaunator from "delaunator";
import { indices } from "../arrays.js";
import type { Sites } from "./sites.js";

/** Sites and their Delaunay edges, each edge once from either end. */
export interface Mesh extends Sites {
  /** The edges of site `v` are those from `offsets[v]` up to `offsets[v + 1]`, shortest first. */
  readonly offsets: Int32Array;
  /** The far end of each edge. */
  readonly neighbours: Int32Array;
  readonly lengths: Float32Array;
  /** Three sites per triangle. There are none when the sites lie on a line. */
  readonly triangles: Uint32Array;
  /** The sites on the convex hull. */
  readonly hull: ArrayLike<number>;
}

// Insertion sort is quickest for the usual six edges, but one site can have a million.
const MAX_INSERTION_SORT = 64;
// Rounding to whole coordinates moves a site less than this far from the line through two others.
const LINE_TOLERANCE = 4;

/** The distance between two sites. */
export function siteDistance({ coordinates, mapScale }: Sites, a: number, b: number): number {
  const dx = coordinates[2 * a] - coordinates[2 * b];
  const dy = coordinates[2 * a + 1] - coordinates[2 * b + 1];
  return Math.sqrt(dx * dx + dy * dy) * (mapScale[a] * mapScale[b]);
}

/** The half-edge that follows `edge` round its triangle. */
export function nextHalfedge(edge: number): number {
  return edge % 3 === 2 ? edge - 2 : edge + 1;
}

/** Triangulates sites. Sites on a line become a chain. O(n log n). */
export function meshOf(sites: Sites): Mesh {
  const { count, coordinates, weights, mapScale } = sites;
  const chain = chainOf(sites);
  const { triangles, hull } = chain
    ? { triangles: new Uint32Array(0), hull: chain }
    : new Delaunator(coordinates);

  // Half-edges give every edge in both directions, but for those on the hull.
  const offsets = new Int32Array(count + 1);
  for (let edge = 0; edge < triangles.length; edge++) offsets[triangles[edge]]++;
  const others: number[] = [];
  for (let k = chain ? 1 : 0; k < hull.length; k++) {
    const before = hull[(k || hull.length) - 1];
    others.push(hull[k], before);
    if (chain) others.push(before, hull[k]);
  }
  for (let site = 0; site < count && !chain; site++) {
    // The triangulation drops a site that rounding hides behind its hull.
    const next = (site + 1) % count;
    if (offsets[site] === 0) others.push(site, next, next, site);
  }
  for (let at = 0; at < others.length; at += 2) offsets[others[at]]++;
  for (let site = 0; site < count; site++) offsets[site + 1] += offsets[site];

  const neighbours = new Int32Array(offsets[count]);
  for (let edge = 0; edge < triangles.length; edge++) {
    neighbours[--offsets[triangles[edge]]] = triangles[nextHalfedge(edge)];
  }
  for (let at = 0; at < others.length; at += 2) neighbours[--offsets[others[at]]] = others[at + 1];

  const lengths = new Float32Array(neighbours.length);
  // Spreading `sites` would give the object a shape that is slower to read.
  const mesh = {
    count,
    coordinates,
    weights,
    mapScale,
    offsets,
    neighbours,
    lengths,
    triangles,
    hull,
  };
  for (let site = 0; site < count; site++) measureEdges(mesh, site);
  return mesh;
}

/** Fills in the lengths of a site's edges, and sorts the edges by them. */
function measureEdges(mesh: Mesh, site: number): void {
  const { offsets, neighbours, lengths } = mesh;
  const start = offsets[site];
  const end = offsets[site + 1];
  if (end - start > MAX_INSERTION_SORT) {
    neighbours
      .subarray(start, end)
      .sort((a, b) => siteDistance(mesh, site, a) - siteDistance(mesh, site, b));
  }
  for (let edge = start; edge < end; edge++) {
    const neighbour = neighbours[edge];
    const length = Math.fround(siteDistance(mesh, site, neighbour));
    let at = edge;
    for (; at > start && lengths[at - 1] > length; at--) {
      lengths[at] = lengths[at - 1];
      neighbours[at] = neighbours[at - 1];
    }
    lengths[at] = length;
    neighbours[at] = neighbour;
  }
}

/** The sites in order along their line, if they have one but for rounding. */
function chainOf({ count, coordinates }: Sites): Int32Array | undefined {
  const x = (site: number): number => coordinates[2 * site] - coordinates[0];
  const y = (site: number): number => coordinates[2 * site + 1] - coordinates[1];
  let far = 0;
  for (let site = 1; site < count; site++) {
    if (Math.abs(x(site)) + Math.abs(y(site)) > Math.abs(x(far)) + Math.abs(y(far))) far = site;
  }
  const tolerance = LINE_TOLERANCE * Math.hypot(x(far), y(far));
  for (let site = 1; site < count; site++) {
    if (Math.abs(x(site) * y(far) - y(site) * x(far)) > tolerance) return undefined;
  }
  const along = (site: number): number => x(site) * x(far) + y(site) * y(far);
  return indices(count).sort((a, b) => along(a) - along(b));
}

/** The mean length of each site's edges; 0 for a lone site. */
export function meanEdgeLengths({ count, offsets, lengths }: Mesh): Float32Array {
  const means = new Float32Array(count);
  for (let site = 0; site < count; site++) {
    let sum = 0;
    for (let edge = offsets[site]; edge < offsets[site + 1]; edge++) sum += lengths[edge];
    means[site] = sum / (offsets[site + 1] - offsets[site] || 1);
  }
  return means;
}
