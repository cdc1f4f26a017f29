// A mesh as a search sees it. A wall is an edge where the cost changes, and a border is a wall
// with open ground on both sides. Between borders, a shortest path bends only at corners: the
// vertices where walls leave more than a half turn of room.
import { SegmentIndex } from "../map/segment-index.js";
import { leftNormal, type Position, type Surface } from "../map/surface.js";
import { Locator } from "../mesh/locate.js";
import { boxOf, boxSize, vertexLeftOf } from "../mesh/plane.js";
import { connectedParts, type Mesh } from "../mesh/subdivision.js";
import { FRAME_VERTICES, nextEdge, previousEdge, triangleOf } from "../mesh/triangulation.js";

/** A point of the chart, with the open triangles that hold it. */
export interface Place {
  readonly position: Position;
  readonly triangles: readonly number[];
}

/** A corner's numbers: its position, then the unit directions of the walls into it and out of it. */
export const CORNER_FIELDS = 6;

export class Terrain {
  /** The twin of each half-edge, or -1 at a wall. */
  readonly across: Int32Array;
  /** The corner at the start of each half-edge, if its triangle is in the corner's room; else -1. */
  readonly cornerAt: Int32Array;
  readonly corners: Float64Array;
  /** The wall that leaves each corner, with the room on its left. */
  readonly cornerWalls: number[] = [];
  /** The border on each half-edge, or -1. */
  readonly borderAt: Int32Array;
  /** The half-edge of each border that is on its cheaper side. */
  readonly borderEdges: number[] = [];
  /** 1 for the triangles that have a border as a side. */
  readonly bordered: Uint8Array;
  /** A label for each triangle: two with the same are joined by some route. */
  readonly parts: Int32Array;
  readonly locator: Locator;
  /** The longer side of the mesh. */
  readonly size: number;
  /** The rounding error of a point on an edge, with room to spare. */
  readonly blur: number;
  private shore?: { edges: number[]; index: SegmentIndex };

  constructor(
    readonly mesh: Mesh,
    readonly surface: Surface,
  ) {
    const { xy, twins } = mesh;
    this.across = new Int32Array(twins.length).fill(-1);
    this.borderAt = new Int32Array(twins.length).fill(-1);
    this.bordered = new Uint8Array(twins.length / 3);
    const passable = new Int32Array(twins.length).fill(-1);
    for (let edge = 0; edge < twins.length; edge++) {
      const here = this.costBeside(edge);
      if (here === Infinity) continue;
      const there = this.costBeside(twins[edge]);
      if (there < Infinity) passable[edge] = twins[edge];
      if (here === there) this.across[edge] = twins[edge];
      else if (here < there && there < Infinity) {
        this.borderAt[edge] = this.borderAt[twins[edge]] = this.borderEdges.push(edge) - 1;
        this.bordered[triangleOf(edge)] = this.bordered[triangleOf(twins[edge])] = 1;
      }
    }
    this.cornerAt = new Int32Array(twins.length).fill(-1);
    this.corners = this.findCorners();
    this.parts = connectedParts(passable).labels;
    this.blur = mesh.resolution / 256;
    this.locator = new Locator(mesh);
    this.size = boxSize(boxOf([xy.subarray(2 * FRAME_VERTICES)]));
  }

  /** The cost of the triangle that a half-edge belongs to. */
  costBeside(edge: number): number {
    return this.mesh.values[triangleOf(edge)];
  }

  /** A point of a half-edge, moved into its triangle, so that rounding hides nothing in line with it. */
  beside(edge: number, x: number, y: number): Position {
    const { xy, origins } = this.mesh;
    const a = 2 * origins[edge];
    const b = 2 * origins[nextEdge(edge)];
    const [dx, dy] = leftNormal([xy[a], xy[a + 1]], [xy[b], xy[b + 1]], this.blur);
    return [x + dx, y + dy];
  }

  /** The place at a point, which has no triangles if the point is closed. */
  placeAt(position: Position): Place {
    const all = this.locator.trianglesAt(...position);
    return { position, triangles: all.filter((triangle) => this.mesh.values[triangle] < Infinity) };
  }

  /** The place at the first corner, if there is one. */
  someOpenPlace(): Place | undefined {
    return this.corners.length > 0 ? this.placeAt([this.corners[0], this.corners[1]]) : undefined;
  }

  /** The open place nearest to a closed point; with `joinedTo`, one from which that is reached. */
  nearestPlace(position: Position, joinedTo?: Place): Place | undefined {
    const { edges, index } = this.shoreline();
    const nearest = index.nearest(
      ...position,
      (wall) => !joinedTo || this.areJoined([triangleOf(edges[wall])], joinedTo.triangles),
    );
    if (!nearest) return undefined;
    const { triangles } = this.placeAt(nearest.position);
    const beside = triangleOf(edges[nearest.segment]);
    return { position: nearest.position, triangles: [...new Set([beside, ...triangles])] };
  }

  areJoined(some: readonly number[], others: readonly number[]): boolean {
    return some.some((one) => others.some((other) => this.parts[one] === this.parts[other]));
  }

  /** An index of some half-edges. */
  indexOf(edges: readonly number[]): SegmentIndex {
    const { xy, origins } = this.mesh;
    const ends: number[] = [];
    for (const edge of edges) {
      const a = 2 * origins[edge];
      const b = 2 * origins[nextEdge(edge)];
      ends.push(xy[a], xy[a + 1], xy[b], xy[b + 1]);
    }
    return new SegmentIndex(this.surface, ends);
  }

  /** The walls between open and closed ground. */
  shoreline(): { edges: number[]; index: SegmentIndex } {
    if (this.shore) return this.shore;
    const edges: number[] = [];
    for (let edge = 0; edge < this.across.length; edge++) {
      if (this.isWall(edge) && this.borderAt[edge] < 0) edges.push(edge);
    }
    this.shore = { edges, index: this.indexOf(edges) };
    return this.shore;
  }

  /** Whether a half-edge is a wall, seen from open ground. */
  isWall(edge: number): boolean {
    return this.across[edge] < 0 && this.costBeside(edge) < Infinity;
  }

  private findCorners(): Float64Array {
    const { xy, origins } = this.mesh;
    const { across } = this;
    const corners: number[] = [];
    const addDirection = (from: number, to: number): void => {
      const dx = xy[2 * to] - xy[2 * from];
      const dy = xy[2 * to + 1] - xy[2 * from + 1];
      const length = Math.sqrt(dx * dx + dy * dy);
      corners.push(dx / length, dy / length);
    };
    for (let wall = 0; wall < across.length; wall++) {
      if (!this.isWall(wall)) continue;
      let last = wall;
      while (across[previousEdge(last)] >= 0) last = across[previousEdge(last)];
      const before = origins[previousEdge(last)];
      const vertex = origins[wall];
      const after = origins[nextEdge(wall)];
      if (vertexLeftOf(xy, before, vertex, after) >= 0) continue;
      const corner = this.cornerWalls.push(wall) - 1;
      corners.push(xy[2 * vertex], xy[2 * vertex + 1]);
      addDirection(before, vertex);
      addDirection(vertex, after);
      for (let edge = wall; edge >= 0; edge = across[previousEdge(edge)])
        this.cornerAt[edge] = corner;
    }
    return Float64Array.from(corners);
  }
}
