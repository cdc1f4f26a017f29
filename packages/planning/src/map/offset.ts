// Polygon offsetting: what lies at least a given distance from some rings. Each ring is moved outward,
// with polygons round its corners that touch the true arc from outside. Pieces too near to a ring are
// invalid, and are dropped before any crossing is sought, which keeps the work near O(n log n).
import { RADIANS } from "@trajkit/geometry/internal";
import type { Chain } from "../mesh/plane.js";
import { type Mesh, meshOf, type Subdivision, subdivide } from "../mesh/subdivision.js";
import { nextEdge, triangleOf } from "../mesh/triangulation.js";
import type { SegmentIndex } from "./segment-index.js";
import { between, type Position, positionsOf, type Surface, turnAt } from "./surface.js";

/** The turn at each corner of an arc's polygon, which is then 0.04% longer than the arc. */
export const ARC_STEP = 4 * RADIANS;

/** A share of the distance: rounding must not make a piece invalid by its own segment. */
const VALID_DEPTH = 1 - 1e-4;
const MAX_HALVINGS = 3;

interface Offset {
  /** Rings with the closed side on their left. */
  readonly rings: readonly Chain[];
  /** The rings' segments. */
  readonly index: SegmentIndex;
  readonly distance: number;
  /** The greatest turn, in radians, of the polygons that stand for arcs. */
  readonly arcStep?: number;
  /** More rings, closed on their left, that stay where they are. */
  readonly boundary: readonly Chain[];
  /** Whether a point is on the open side of the rings and the boundary. */
  readonly isOpen: (x: number, y: number) => boolean;
}

/** A mesh with the value 1 where the distance is kept, and Infinity elsewhere. */
export function offsetMesh(offset: Offset): Mesh {
  const { index, distance, isOpen, arcStep = ARC_STEP } = offset;
  const moved = offset.rings.flatMap((ring) =>
    validRuns(rawOffsetRing(index.surface, ring, distance, arcStep), index, VALID_DEPTH * distance),
  );
  const subdivision = subdivide([...moved, ...offset.boundary]);
  const behindAPiece = facesBehindPieces(subdivision);
  const values = innerPoints(subdivision).map(([x, y], face) =>
    !behindAPiece[face] && isOpen(x, y) && index.anyWithin(x, y, VALID_DEPTH * distance) < 0
      ? 1
      : Infinity,
  );
  return meshOf(subdivision, values);
}

/** A ring moved to its right. It crosses itself at concave corners. */
function rawOffsetRing(
  surface: Surface,
  ring: Chain,
  distance: number,
  arcStep: number,
): Position[] {
  const corners = positionsOf(ring).slice(1);
  const moved: Position[] = [];
  corners.forEach((corner, k) => {
    const before = corners[(k || corners.length) - 1];
    const after = corners[(k + 1) % corners.length];
    const [x, y] = corner;
    const outward = surface.heading(x, y, before[0], before[1]) + Math.PI / 2;
    const signed = turnAt(surface, before, corner, after);
    // The tip of a line, or of a spike too thin to measure, turns outward.
    const turn = signed < 1e-9 - Math.PI ? Math.PI : signed;
    const room = Math.min(surface.distance(x, y, ...before), surface.distance(x, y, ...after)) / 2;
    if (distance * Math.tan(-turn / 2) > room) {
      moved.push(surface.travel(x, y, outward, distance));
      moved.push(surface.travel(x, y, outward + turn, distance));
      return;
    }
    const steps = Math.max(1, Math.ceil(turn / arcStep));
    const radius = distance / Math.cos(turn / steps / 2);
    for (let step = 0.5; step < steps; step++) {
      moved.push(surface.travel(x, y, outward + (turn * step) / steps, radius));
    }
  });
  return [...moved, moved[0]];
}

/** The runs of a line that are left when its pieces within `depth` of the segments are dropped. */
function validRuns(line: readonly Position[], index: SegmentIndex, depth: number): Chain[] {
  let cover = -1;
  const isCovered = (point: Position): boolean =>
    cover >= 0 && index.distanceTo(cover, point[0], point[1]) < depth;
  // What is near one segment is convex, so a piece is near it if both ends are.
  const isInvalid = (a: Position, b: Position, halvings: number): boolean => {
    if (!isCovered(a)) cover = index.anyWithin(a[0], a[1], depth);
    if (cover < 0) return false;
    if (isCovered(b)) return true;
    cover = index.anyWithin(b[0], b[1], depth);
    if (cover < 0) return false;
    if (isCovered(a)) return true;
    const middle = between(a, b, 0.5);
    return halvings > 0 && isInvalid(middle, b, halvings - 1) && isInvalid(middle, a, halvings - 1);
  };

  const runs: number[][] = [];
  let run: number[] | undefined;
  for (let k = 1; k < line.length; k++) {
    if (isInvalid(line[k - 1], line[k], MAX_HALVINGS)) {
      run = undefined;
      continue;
    }
    if (!run) {
      run = [...line[k - 1]];
      runs.push(run);
    }
    run.push(line[k][0], line[k][1]);
  }
  return runs;
}

/** Which faces lie on the closed side of a piece. Rounding can reverse a very short one. */
function facesBehindPieces(subdivision: Subdivision): boolean[] {
  const { triangulation, faces, faceCount, pieceEdges, resolution } = subdivision;
  const { xy, origins } = triangulation;
  const behind: boolean[] = new Array(faceCount).fill(false);
  for (const edge of pieceEdges) {
    const a = 2 * origins[edge];
    const b = 2 * origins[nextEdge(edge)];
    const length = Math.abs(xy[b] - xy[a]) + Math.abs(xy[b + 1] - xy[a + 1]);
    if (length > 64 * resolution) behind[faces[triangleOf(edge)]] = true;
  }
  return behind;
}

/** The centre of each face's largest triangle. */
function innerPoints({ triangulation, faces, faceCount }: Subdivision): Position[] {
  const { xy, origins } = triangulation;
  const points: Position[] = new Array(faceCount);
  const largest = new Float64Array(faceCount).fill(-Infinity);
  faces.forEach((face, triangle) => {
    const a = 2 * origins[3 * triangle];
    const b = 2 * origins[3 * triangle + 1];
    const c = 2 * origins[3 * triangle + 2];
    const area =
      (xy[b] - xy[a]) * (xy[c + 1] - xy[a + 1]) - (xy[b + 1] - xy[a + 1]) * (xy[c] - xy[a]);
    if (area <= largest[face]) return;
    largest[face] = area;
    points[face] = [(xy[a] + xy[b] + xy[c]) / 3, (xy[a + 1] + xy[b + 1] + xy[c + 1]) / 3];
  });
  return points;
}
