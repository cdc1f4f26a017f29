// Point location, by a stochastic walk from a nearby triangle that a grid keeps.
import { type Box, boxOf } from "@trajkit/geometry/internal";
import { boxHolds, leftOf } from "./plane.js";
import type { Mesh } from "./subdivision.js";
import { FRAME_VERTICES, nextEdge, triangleOf } from "./triangulation.js";

export class Locator {
  private readonly box: Box;
  private readonly side: number;
  private readonly nearEdges: Int32Array;

  constructor(readonly mesh: Mesh) {
    const { xy, origins } = mesh;
    this.box = boxOf([xy.subarray(2 * FRAME_VERTICES)]);
    this.side = Math.ceil(Math.sqrt(xy.length / 8));
    const near = new Int32Array(this.side ** 2).fill(-1);
    for (let edge = 0; edge < origins.length; edge += 3) {
      const at = 2 * origins[edge];
      if (origins[edge] >= FRAME_VERTICES) near[this.cell(xy[at], xy[at + 1])] = edge;
    }
    for (let cell = 0; cell < near.length; cell++) {
      if (near[cell] < 0) near[cell] = cell > 0 ? near[cell - 1] : 0;
    }
    this.nearEdges = near;
  }

  /** Every triangle that holds the point: several when it is on an edge or a vertex. */
  trianglesAt(x: number, y: number): number[] {
    if (!boxHolds(this.box, x, y)) return [];
    const { twins } = this.mesh;
    const found = [this.triangleAt(x, y)];
    for (const triangle of found) {
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        const beyond = triangleOf(twins[edge]);
        if (this.sideOf(edge, x, y) === 0 && !found.includes(beyond)) found.push(beyond);
      }
    }
    return found;
  }

  /** Some triangle that holds the point, or -1 beyond the mesh. `near` is one to walk from. */
  triangleAt(x: number, y: number, near = -1): number {
    if (!boxHolds(this.box, x, y)) return -1;
    const { twins } = this.mesh;
    let edge = near < 0 ? this.nearEdges[this.cell(x, y)] : 3 * near;
    // Among constrained edges a fixed order of tests can cycle, so the order varies.
    for (let random = 1; ; random = Math.imul(random, 1664525) + 1013904223) {
      for (let skipped = (random >>> 16) % 3; skipped > 0; skipped--) edge = nextEdge(edge);
      let passed = 0;
      for (; passed < 3 && this.sideOf(edge, x, y) >= 0; passed++) edge = nextEdge(edge);
      if (passed === 3) return triangleOf(edge);
      edge = twins[edge];
    }
  }

  private sideOf(edge: number, x: number, y: number): number {
    const { xy, origins } = this.mesh;
    const a = 2 * origins[edge];
    const b = 2 * origins[nextEdge(edge)];
    return leftOf(xy[a], xy[a + 1], xy[b], xy[b + 1], x, y);
  }

  private cell(x: number, y: number): number {
    const { box, side } = this;
    const column = Math.min(side - 1, Math.floor(((x - box[0]) / (box[2] - box[0])) * side));
    const row = Math.min(side - 1, Math.floor(((y - box[1]) / (box[3] - box[1])) * side));
    return row * side + column || 0;
  }
}
