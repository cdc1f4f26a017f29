// The faces into which lines cut the plane, on a constrained triangulation.
import { boxOf } from "@trajkit/geometry/internal";
import { node } from "./noding.js";
import { type Chain, resolutionOf } from "./plane.js";
import { FRAME_VERTICES, Triangulation, triangleOf } from "./triangulation.js";

/** Triangles with a value each: a cost, or Infinity where closed. */
export interface Mesh {
  readonly xy: Float64Array;
  readonly origins: Int32Array;
  readonly twins: Int32Array;
  readonly values: Float64Array;
  /** Points closer than this were merged. */
  readonly resolution: number;
}

export interface Subdivision {
  readonly triangulation: Triangulation;
  readonly resolution: number;
  /** The face of each triangle. */
  readonly faces: Int32Array;
  readonly faceCount: number;
  /** The half-edge along each piece of a chain, whose triangle is on the chain's left. */
  readonly pieceEdges: readonly number[];
  readonly pieceChains: readonly number[];
}

export function subdivide(chains: readonly Chain[]): Subdivision {
  const box = boxOf(chains);
  const { xy, segments } = node(chains, box);
  const triangulation = new Triangulation(xy, box);
  const { from, to } = segments;
  for (let piece = 0; piece < from.length; piece++) {
    triangulation.constrain(FRAME_VERTICES + from[piece], FRAME_VERTICES + to[piece]);
  }
  const { twins, constrained } = triangulation;
  const { labels, count } = connectedComponents(
    twins.map((twin, edge) => (constrained[edge] ? -1 : twin)),
  );
  return {
    triangulation,
    resolution: resolutionOf(box),
    faces: labels,
    faceCount: count,
    pieceEdges: from.map((start, piece) =>
      triangulation.edgeBetween(FRAME_VERTICES + start, FRAME_VERTICES + to[piece]),
    ),
    pieceChains: segments.chain,
  };
}

/** Labels the triangles that are joined through `across`, which is -1 at a barrier. */
export function connectedComponents(across: Int32Array): { labels: Int32Array; count: number } {
  const labels = new Int32Array(across.length / 3).fill(-1);
  const stack: number[] = [];
  let count = 0;
  for (let seed = 0; seed < labels.length; seed++) {
    if (labels[seed] >= 0) continue;
    labels[seed] = count;
    for (stack.push(seed); stack.length > 0; ) {
      const first = 3 * (stack.pop() as number);
      for (let edge = first; edge < first + 3; edge++) {
        if (across[edge] < 0 || labels[triangleOf(across[edge])] >= 0) continue;
        labels[triangleOf(across[edge])] = count;
        stack.push(triangleOf(across[edge]));
      }
    }
    count++;
  }
  return { labels, count };
}

/** The mesh whose triangles take the values of their faces. */
export function meshOf(subdivision: Subdivision, faceValues: ArrayLike<number>): Mesh {
  const { triangulation, faces, resolution } = subdivision;
  const { xy, origins, twins } = triangulation;
  const values = new Float64Array(faces.length);
  for (let triangle = 0; triangle < faces.length; triangle++) {
    values[triangle] = faceValues[faces[triangle]];
  }
  return { xy, origins, twins, values, resolution };
}
