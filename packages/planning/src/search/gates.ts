// Steiner points on the borders between costs.
import type { SegmentIndex } from "../map/segment-index.js";
import { type Box, spanInBox } from "../mesh/plane.js";
import { nextEdge } from "../mesh/triangulation.js";
import type { Gate } from "./graph.js";
import type { Terrain } from "./terrain.js";

/** A gate keeps this share of its border from either end, so that it has just two sides. */
export const END_GAP = 1e-6;

const isLevel = (dx: number, dy: number): boolean => Math.abs(dx) >= Math.abs(dy);

/** One number for a stretch and a cell of the lattice. It repeats only after 65,536 cells. */
function cellKey(stretch: number, column: number, row: number): number {
  return stretch * 2 ** 32 + (Math.round(column) & 0xffff) * 2 ** 16 + (Math.round(row) & 0xffff);
}

export class Borders {
  readonly index: SegmentIndex;
  /** Borders that join end to end, where no third wall meets them, have one label. */
  private readonly stretches: Int32Array;
  /** The next border of the same stretch, or -1. */
  private readonly following: number[];
  private readonly followers: Set<number>;

  constructor(terrain: Terrain) {
    this.index = terrain.indexOf(terrain.borderEdges);
    this.following = followingBorders(terrain);
    this.followers = new Set(this.following);
    this.stretches = new Int32Array(this.following.length).fill(-1);
    const all = [...this.following.keys()];
    for (const head of [...all.filter((border) => !this.followers.has(border)), ...all]) {
      for (let at = head; at >= 0 && this.stretches[at] < 0; at = this.following[at]) {
        this.stretches[at] = head;
      }
    }
  }

  /**
   * Gates within some boxes, in order of their borders. They lie on the lines of one lattice, so
   * those on the two sides of a thin strip face each other.
   */
  gatesIn(boxes: readonly Box[], spacing: number): Gate[] {
    const { ends } = this.index;
    const fractions = new Map<number, Set<number>>();
    const served = new Set<number>();
    const unserved: [border: number, fraction: number, cell: number][] = [];
    const add = (border: number, fraction: number): void => {
      const kept = Math.min(1 - END_GAP, Math.max(END_GAP, fraction));
      if (!fractions.get(border)?.add(kept)) fractions.set(border, new Set([kept]));
    };

    for (const box of boxes) {
      for (const border of this.index.inBox(...box)) {
        const at = 4 * border;
        const [ax, ay, bx, by] = [ends[at], ends[at + 1], ends[at + 2], ends[at + 3]];
        const [enter, leave] = spanInBox(box, ax, ay, bx, by);
        if (enter > leave) continue;
        // Routes often cross at the very end of a stretch, or at the tip of a cheap wedge.
        if (enter === 0 && !this.followers.has(border)) add(border, 0);
        if (leave === 1 && this.endsSharply(border, spacing)) add(border, 1);
        const cellAt = (t: number): number =>
          cellKey(
            this.stretches[border],
            (ax + t * (bx - ax)) / spacing,
            (ay + t * (by - ay)) / spacing,
          );
        const level = isLevel(bx - ax, by - ay);
        const start = (level ? ax : ay) / spacing;
        const step = (level ? bx - ax : by - ay) / spacing;
        const low = start + Math.min(enter * step, leave * step);
        const high = start + Math.max(enter * step, leave * step);
        for (let line = Math.ceil(low); line <= high; line++) {
          add(border, (line - start) / step);
          served.add(cellAt((line - start) / step));
        }
        if (Math.ceil(low) > high) {
          unserved.push([border, (enter + leave) / 2, cellAt((enter + leave) / 2)]);
        }
      }
    }
    // A stretch that slips between the lattice's lines may be the only way through a strait.
    for (const [border, fraction, cell] of unserved) {
      if (!served.has(cell)) add(border, fraction);
      served.add(cell);
    }

    const gates: Gate[] = [];
    for (const [border, set] of [...fractions].sort((one, other) => one[0] - other[0])) {
      const [ax, ay, bx, by] = ends.slice(4 * border, 4 * border + 4);
      for (const t of set) gates.push({ border, x: ax + t * (bx - ax), y: ay + t * (by - ay) });
    }
    return gates;
  }

  private endsSharply(border: number, spacing: number): boolean {
    const next = this.following[border];
    if (next < 0) return true;
    const [ax, ay, bx, by] = this.index.ends.slice(4 * border, 4 * border + 4);
    const [cx, cy] = this.index.ends.slice(4 * next + 2, 4 * next + 4);
    const cross = (bx - ax) * (cy - by) - (by - ay) * (cx - bx);
    const dot = (bx - ax) * (cx - bx) + (by - ay) * (cy - by);
    // Where the next border takes the lattice's other lines, there may be a wide gap between gates.
    const changesAxis = isLevel(bx - ax, by - ay) !== isLevel(cx - bx, cy - by);
    return (changesAxis && dot > spacing ** 2) || (cross > dot / 2 && cross > (spacing / 16) ** 2);
  }
}

function followingBorders({ across, borderAt, borderEdges, mesh }: Terrain): number[] {
  const nextWall = (edge: number): number => {
    let wall = nextEdge(edge);
    while (across[wall] >= 0) wall = nextEdge(across[wall]);
    return wall;
  };
  return borderEdges.map((edge) => {
    const wall = nextWall(edge);
    const isAlone = borderAt[wall] >= 0 && nextWall(mesh.twins[wall]) === mesh.twins[edge];
    return isAlone ? borderAt[wall] : -1;
  });
}
