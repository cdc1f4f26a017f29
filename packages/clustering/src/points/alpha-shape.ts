// The border of one cluster: that of its short Delaunay edges (an alpha shape), held in one piece by
// the few longer edges of its minimum spanning tree. O(n log n).
import { quantile } from "@trajkit/geometry/internal";
import Delaunator from "delaunator";
import { DisjointSets } from "../labels.js";
import { nextHalfedge } from "./mesh.js";

type Vertex = { x: number; y: number };

/** Closed walks round a cluster and its holes. They may touch themselves, and may have no area. */
export interface Border {
  readonly rings: Vertex[][];
  /** Nine places in ten have two others within this distance; 0 for a single place. */
  readonly spacing: number;
}

// An edge is long from this many spacings. Among a million uniform points, chance leaves no such gap.
const MAX_SPACINGS = 4.5;
const SPACING_QUANTILE = 0.9;

/** The border of points with whole coordinates within ±`limit`. */
export function borderOf(points: Float64Array, limit: number): Border {
  const places = distinctPoints(points);
  const count = places.length / 2;
  // Four far corners give every edge of the cluster two sides, even if the cluster is a line.
  const coordinates = new Float64Array(places.length + 8);
  coordinates.set(places);
  coordinates.set(
    [-4, -4, 4, -5, 5, 4, -4, 5].map((side) => side * limit),
    places.length,
  );
  const at = (place: number): Vertex => ({
    x: coordinates[2 * place],
    y: coordinates[2 * place + 1],
  });
  if (count === 1) {
    const { x, y } = at(0);
    const smallestTriangle = [at(0), { x: x + 1, y }, { x, y: y + 1 }];
    return { rings: [smallestTriangle], spacing: 0 };
  }

  const { triangles, halfedges } = new Delaunator(coordinates);
  const lengths = new Float32Array(triangles.length).fill(Infinity);
  const nearest = new Float32Array(count).fill(Infinity);
  const second = new Float32Array(count).fill(Infinity);
  for (let edge = 0; edge < triangles.length; edge++) {
    const from = triangles[edge];
    const to = triangles[nextHalfedge(edge)];
    if (from >= count || to >= count) continue;
    const dx = coordinates[2 * to] - coordinates[2 * from];
    const dy = coordinates[2 * to + 1] - coordinates[2 * from + 1];
    lengths[edge] = Math.sqrt(dx * dx + dy * dy);
    second[from] = Math.min(second[from], Math.max(nearest[from], lengths[edge]));
    nearest[from] = Math.min(nearest[from], lengths[edge]);
  }
  const spacing = quantile(
    second.map((far, place) => (far < Infinity ? far : nearest[place])),
    SPACING_QUANTILE,
  );

  // Keep the short edges, then by Kruskal's method the long ones that join two pieces.
  const kept = new Uint8Array(triangles.length);
  const components = new DisjointSets(count);
  const keep = (edge: number): void => {
    kept[edge] = kept[halfedges[edge]] = 1;
    components.union(triangles[edge], triangles[halfedges[edge]]);
  };
  const long: number[] = [];
  for (let edge = 0; edge < triangles.length; edge++) {
    if (edge > halfedges[edge] || lengths[edge] === Infinity) continue;
    if (lengths[edge] <= MAX_SPACINGS * spacing) keep(edge);
    else long.push(edge);
  }
  for (const edge of long.sort((a, b) => lengths[a] - lengths[b])) {
    if (components.find(triangles[edge]) !== components.find(triangles[halfedges[edge]]))
      keep(edge);
  }

  // Walk round each face of the kept edges that is more than one triangle.
  const rings: Border["rings"] = [];
  const walked = new Uint8Array(triangles.length);
  for (let start = 0; start < triangles.length; start++) {
    const next = nextHalfedge(start);
    if (!kept[start] || walked[start] || (kept[next] && kept[nextHalfedge(next)])) continue;
    const ring = [];
    for (let edge = start; !walked[edge]; ) {
      walked[edge] = 1;
      ring.push(at(triangles[edge]));
      edge = nextHalfedge(edge);
      while (!kept[edge]) edge = nextHalfedge(halfedges[edge]);
    }
    rings.push(ring);
  }
  return { rings, spacing };
}

/** The distinct points among whole x, y, x, y, …, in their order. O(n), by open addressing. */
function distinctPoints(points: Float64Array): Float64Array {
  const distinct = new Float64Array(points.length);
  const shift = Math.clz32(points.length);
  const table = new Int32Array(2 ** (32 - shift)).fill(-1);
  let length = 0;
  for (let at = 0; at < points.length; at += 2) {
    const x = points[at];
    const y = points[at + 1];
    let slot = Math.imul(Math.imul(x, 0x9e3779b1) ^ y, 0x85ebca6b) >>> shift;
    while (table[slot] >= 0 && (distinct[table[slot]] !== x || distinct[table[slot] + 1] !== y)) {
      slot = (slot + 1) & (table.length - 1);
    }
    if (table[slot] >= 0) continue;
    table[slot] = length;
    distinct[length++] = x;
    distinct[length++] = y;
  }
  return distinct.subarray(0, length);
}
