// The overlay of areas. A depth-first walk over the faces keeps every loop's winding number, so
// loops may run either way, cross themselves and share edges.
import type { Chain } from "./plane.js";
import { type Mesh, meshOf, subdivide } from "./subdivision.js";
import { nextEdge, triangleOf } from "./triangulation.js";

/** Rings that count as one: a point is inside when their winding numbers do not sum to zero. */
export type Loop = readonly Chain[];

/** What is inside an odd number of loops, as maps draw it: a "hole" outside its outline is filled. */
export type Area = readonly Loop[];

/** A mesh of all the areas' edges. `valueFor` gets the indices of the areas that cover a face. */
export function overlay(
  areas: readonly Area[],
  valueFor: (covering: ReadonlySet<number>) => number,
): Mesh {
  const loops = areas.flatMap((area, index) =>
    area.map((rings) => ({ rings, area: index, winding: 0 })),
  );
  const loopOfChain = loops.flatMap((loop) => loop.rings.map(() => loop));
  const subdivision = subdivide(loops.flatMap((loop) => loop.rings));
  const { triangulation, faces, faceCount, pieceEdges, pieceChains } = subdivision;
  const { twins, leaving } = triangulation;

  const firstPiece = new Int32Array(twins.length).fill(-1);
  const nextPiece = new Int32Array(pieceEdges.length);
  const exits: number[][] = Array.from({ length: faceCount }, () => []);
  pieceEdges.forEach((edge, piece) => {
    nextPiece[piece] = firstPiece[edge];
    firstPiece[edge] = piece;
    exits[faces[triangleOf(edge)]].push(edge);
    exits[faces[triangleOf(twins[edge])]].push(twins[edge]);
  });

  const covering = new Set<number>();
  const wind = (edge: number, turns: number): void => {
    for (let piece = firstPiece[edge]; piece >= 0; piece = nextPiece[piece]) {
      const loop = loopOfChain[pieceChains[piece]];
      const crossesLoop = loop.winding === 0 || loop.winding + turns === 0;
      loop.winding += turns;
      if (crossesLoop && !covering.delete(loop.area)) covering.add(loop.area);
    }
  };
  const leaveBy = (edge: number): void => {
    wind(edge, -1);
    wind(twins[edge], 1);
  };

  const values = new Float64Array(faceCount).fill(Number.NaN);
  const backtrack: number[] = [];
  let face = faces[triangleOf(leaving[0])];
  values[face] = valueFor(covering);
  while (exits[face].length > 0 || backtrack.length > 0) {
    const onward = exits[face].length > 0;
    const edge = (onward ? exits[face] : backtrack).pop() as number;
    const beyond = faces[triangleOf(twins[edge])];
    if (onward && !Number.isNaN(values[beyond])) continue;
    leaveBy(edge);
    face = beyond;
    if (!onward) continue;
    values[face] = valueFor(covering);
    backtrack.push(twins[edge]);
  }
  return meshOf(subdivision, values);
}

/** For each value but that of the far outside, the rings that have it on their left. */
export function outlines({ xy, origins, twins, values }: Mesh): Map<number, Chain[]> {
  const outside = values[triangleOf(twins.indexOf(-1))];
  const rings = new Map<number, Chain[]>();
  const traced = new Uint8Array(twins.length);
  const isOutline = (edge: number): boolean =>
    values[triangleOf(twins[edge])] !== values[triangleOf(edge)];

  for (let first = 0; first < twins.length; first++) {
    const value = values[triangleOf(first)];
    if (value === outside || traced[first] || !isOutline(first)) continue;
    const ring: number[] = [];
    for (let edge = first; !traced[edge]; ) {
      traced[edge] = 1;
      ring.push(xy[2 * origins[edge]], xy[2 * origins[edge] + 1]);
      for (edge = nextEdge(edge); !isOutline(edge); ) edge = nextEdge(twins[edge]);
    }
    ring.push(ring[0], ring[1]);
    if (!rings.get(value)?.push(ring)) rings.set(value, [ring]);
  }
  return rings;
}
