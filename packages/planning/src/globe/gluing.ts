// Joins the open triangles of the cube's faces into one mesh on the sphere, in linear time but for
// the edges on the seams, which are few.

import type { Vector } from "@trajkit/geometry/internal";
import type { Mesh } from "../mesh/subdivision.js";
import { nextEdge, triangleOf } from "../mesh/triangulation.js";
import { metresBetween } from "./arcs.js";
import type { Face } from "./face.js";

/** Open triangles on the sphere, as half-edges. */
export interface Triangles {
  /** The unit vector of each vertex. */
  readonly xyz: Float64Array;
  readonly origins: Int32Array;
  /** The half-edge that runs the other way, or -1 at a shore. */
  readonly twins: Int32Array;
  /** The cost of a metre in each triangle. */
  readonly costs: Float64Array;
}

/** How near to the side of its square a vertex on a seam is: well above any rounding. */
const SEAM_WIDTH = 1e-10;
/** Two faces' versions of one edge may differ by this share of its length. */
const MAX_MISMATCH = 0.25;

/** Also gives, for each face, the place that each of its open triangles got. */
export function glue(
  faces: readonly Face[],
  meshes: readonly Mesh[],
): { triangles: Triangles; placesOf: Int32Array[] } {
  const vertices: Vector[] = [];
  const [origins, twins, costs, seams]: number[][] = [[], [], [], []];
  const placesOf = meshes.map((mesh, face) => {
    const { xy, values } = mesh;
    const places = Int32Array.from(values, (cost) => (cost < Infinity ? costs.push(cost) - 1 : -1));
    const vertexOf = new Int32Array(xy.length / 2).fill(-1);
    mesh.origins.forEach((vertex, edge) => {
      if (places[triangleOf(edge)] < 0) return;
      if (vertexOf[vertex] < 0) {
        vertexOf[vertex] = vertices.length;
        vertices.push(faces[face].vectorAt([xy[2 * vertex], xy[2 * vertex + 1]]));
      }
      const twin = mesh.twins[edge];
      const beyond = places[triangleOf(twin)];
      if (beyond < 0 && isOnSeam(mesh, edge)) seams.push(origins.length);
      origins.push(vertexOf[vertex]);
      twins.push(beyond < 0 ? -1 : 3 * beyond + (twin % 3));
    });
    return places;
  });

  const merged = new Map<number, number>();
  const rootOf = (vertex: number): number => {
    const parent = merged.get(vertex);
    return parent === undefined ? vertex : rootOf(parent);
  };
  const endsOf = (edge: number): Vector[] =>
    [edge, nextEdge(edge)].map((e) => vertices[origins[e]]);
  for (const [one, other] of oppositePairs(seams.map(endsOf))) {
    const [edge, twin] = [seams[one], seams[other]];
    twins[edge] = twin;
    const [kept, dropped] = [rootOf(origins[edge]), rootOf(origins[nextEdge(twin)])];
    if (kept !== dropped) merged.set(dropped, kept);
  }
  const xyz = new Float64Array(3 * vertices.length);
  vertices.forEach((vertex, index) => void xyz.set(vertex, 3 * index));
  const triangles = {
    xyz,
    origins: Int32Array.from(origins, rootOf),
    twins: Int32Array.from(twins),
    costs: Float64Array.from(costs),
  };
  return { triangles, placesOf };
}

function isOnSeam({ xy, origins }: Mesh, edge: number): boolean {
  const [a, b] = [2 * origins[edge], 2 * origins[nextEdge(edge)]];
  return [0, 1].some((axis) => Math.abs(xy[a + axis] + xy[b + axis]) > 2 - SEAM_WIDTH);
}

/** The arcs that are each other's reverse, both ways round. A sliver that one face lacks has none. */
function oppositePairs(arcs: readonly Vector[][]): [number, number][] {
  return arcs.flatMap(([a, b], one): [number, number][] => {
    const slack = MAX_MISMATCH * metresBetween(a, b);
    const other = arcs.findIndex(
      ([c, d]) => metresBetween(a, d) < slack && metresBetween(b, c) < slack,
    );
    return other > one
      ? [
          [one, other],
          [other, one],
        ]
      : [];
  });
}
