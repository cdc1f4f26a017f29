// Triangular expansion (Bungiu and others, 2014) on the sphere. A view is a lune: two great circles
// from the viewpoint, which meet again at its antipode, where the view ends.

import type { Vector } from "@trajkit/geometry/internal";
import { nextEdge, previousEdge, triangleOf } from "../mesh/triangulation.js";
import { DETERMINANT_ERROR, leftOfArc } from "./arcs.js";
import type { GlobeMesh } from "./globe-mesh.js";

/** No triangle is over 110° across, so one that holds the antipode is at least 70° from the viewpoint. */
const MAX_COSINE_BESIDE_ANTIPODE = 0.35;

/**
 * Subclasses decide what to do with what is visible. A side of a view is given by a vertex that it
 * passes through, or by `~vertex` if it leads straight away from that one.
 */
export abstract class GlobeVisibility {
  protected viewpoint: Vector = [0, 0, 1];
  /** Above 0 for the triangles that `visitTriangle` is told of. */
  protected readonly marks: Uint8Array;
  private readonly xyz: Float64Array;
  private readonly stack: number[] = [];

  /** The view ends at the triangles that are zero in `within`. */
  constructor(
    readonly mesh: GlobeMesh,
    private readonly within?: Int32Array,
  ) {
    this.marks = new Uint8Array(mesh.components.length);
    this.xyz = mesh.triangles.xyz;
  }

  protected abstract visitCorner(corner: number): void;

  /** The view between two sides covers part of a marked triangle, which it entered by `edge`. */
  protected abstract visitTriangle(edge: number, right: number, left: number): void;

  /** Positive when a vertex is left of a side of the view. */
  protected leftOf(side: number, vertex: number): number {
    const { xyz } = this;
    return this.pointLeftOf(side, xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
  }

  protected pointLeftOf(side: number, x: number, y: number, z: number): number {
    const { xyz } = this;
    const at = 3 * (side < 0 ? ~side : side);
    const turn = leftOfArc(this.viewpoint, xyz[at], xyz[at + 1], xyz[at + 2], x, y, z);
    return side < 0 ? -turn : turn;
  }

  /** Expands through a half-edge of the viewpoint's triangle, between two sides that cross it. */
  protected expandThrough(edge: number, right: number, left: number): void {
    const { stack, marks, within, xyz } = this;
    const { across, cornerAt } = this.mesh;
    const { origins } = this.mesh.triangles;
    const [x, y, z] = this.viewpoint;
    let top = 0;
    for (edge = across[edge]; edge >= 0; ) {
      const triangle = triangleOf(edge);
      if (marks[triangle]) this.visitTriangle(edge, right, left);
      const leftSide = previousEdge(edge);
      const apex = origins[leftSide];
      const apexX = xyz[3 * apex];
      const apexY = xyz[3 * apex + 1];
      const apexZ = xyz[3 * apex + 2];
      // The pole of the great circle to the apex serves both tests, unless rounding could decide one.
      const poleX = apexY * z - apexZ * y;
      const poleY = apexZ * x - apexX * z;
      const poleZ = apexX * y - apexY * x;
      let pastRight = alongSide(xyz, right, poleX, poleY, poleZ);
      let pastLeft = alongSide(xyz, left, poleX, poleY, poleZ);
      if (Math.abs(pastRight) <= DETERMINANT_ERROR) pastRight = this.leftOf(right, apex);
      if (Math.abs(pastLeft) <= DETERMINANT_ERROR) pastLeft = this.leftOf(left, apex);
      if (pastRight >= 0 && pastLeft <= 0 && cornerAt[leftSide] >= 0) {
        this.visitCorner(cornerAt[leftSide]);
      }

      const goesOn = within?.[triangle] !== 0;
      let rightExit = goesOn && pastRight > 0 ? across[nextEdge(edge)] : -1;
      let leftExit = goesOn && pastLeft < 0 ? across[leftSide] : -1;
      if (apexX * x + apexY * y + apexZ * z < MAX_COSINE_BESIDE_ANTIPODE) {
        // Past the antipode, an edge would be crossed from behind.
        if (this.leftOf(origins[nextEdge(edge)], apex) <= 0) rightExit = -1;
        if (this.leftOf(origins[edge], apex) >= 0) leftExit = -1;
      }
      if (rightExit >= 0) {
        if (leftExit >= 0) {
          stack[top++] = leftExit;
          stack[top++] = apex;
          stack[top++] = left;
        }
        edge = rightExit;
        if (pastLeft < 0) left = apex;
      } else if (leftExit >= 0) {
        edge = leftExit;
        if (pastRight > 0) right = apex;
      } else if (top > 0) {
        left = stack[--top];
        right = stack[--top];
        edge = stack[--top];
      } else return;
    }
  }
}

/** The component of (x, y, z) towards a side of the view. */
function alongSide(xyz: Float64Array, side: number, x: number, y: number, z: number): number {
  const at = 3 * (side < 0 ? ~side : side);
  const component = xyz[at] * x + xyz[at + 1] * y + xyz[at + 2] * z;
  return side < 0 ? -component : component;
}
