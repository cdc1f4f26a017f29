// Noding: cuts lines wherever they cross or touch, so that segments meet only at shared vertices, in
// about O((n + crossings) log n). A crossing is rounded, which can make new ones, so it iterates.

import { InputError } from "@trajkit/geometry";
import type { Box } from "@trajkit/geometry/internal";
import Flatbush from "flatbush";
import { type Chain, crossingAlong, resolutionOf } from "./plane.js";

const MAX_ROUNDS = 64;
const MAX_SEGMENTS = 8_000_000;

/** Segments that meet only at their ends. The same two ends may be joined more than once. */
interface Segments {
  readonly from: number[];
  readonly to: number[];
  /** The chain that each is a piece of. */
  readonly chain: number[];
}

/** Distinct vertices: a point within `tolerance` of an earlier one is that one. */
export class Vertices {
  readonly xy: number[] = [];
  private readonly lastInCell = new Map<number, number>();
  private readonly earlierInCell: number[] = [];

  constructor(private readonly tolerance: number) {}

  add(x: number, y: number): number {
    const { xy, tolerance } = this;
    for (let column = this.cell(x - tolerance); column <= this.cell(x + tolerance); column++) {
      for (let row = this.cell(y - tolerance); row <= this.cell(y + tolerance); row++) {
        let other = this.lastInCell.get(cellKey(column, row)) ?? -1;
        for (; other >= 0; other = this.earlierInCell[other]) {
          const apart = Math.max(Math.abs(xy[2 * other] - x), Math.abs(xy[2 * other + 1] - y));
          if (apart <= tolerance) return other;
        }
      }
    }
    const key = cellKey(this.cell(x), this.cell(y));
    this.earlierInCell.push(this.lastInCell.get(key) ?? -1);
    this.lastInCell.set(key, xy.length / 2);
    return xy.push(x, y) / 2 - 1;
  }

  private cell(coordinate: number): number {
    return Math.round(coordinate / (1024 * this.tolerance));
  }
}

function cellKey(column: number, row: number): number {
  return (Math.imul(column, 0x9e3779b1) + Math.imul(row, 0x85ebca6b)) >> 2;
}

/** The vertices and segments of `chains`, which lie within `box`. */
export function node(chains: readonly Chain[], box: Box): { xy: number[]; segments: Segments } {
  const tolerance = resolutionOf(box);
  const vertices = new Vertices(4 * tolerance);
  let segments: Segments = { from: [], to: [], chain: [] };
  chains.forEach((chain, index) => {
    let last = -1;
    for (let at = 0; at < chain.length; at += 2) {
      const vertex = vertices.add(chain[at], chain[at + 1]);
      if (last >= 0 && last !== vertex) append(segments, last, vertex, index);
      last = vertex;
    }
    // A chain that is all one point still cuts the segments that pass through it.
    if (last >= 0 && segments.chain.at(-1) !== index) append(segments, last, last, index);
  });

  let unchecked = segments.from.map(() => true);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const cuts = findCuts(segments, unchecked, vertices, tolerance);
    if (cuts.size === 0) return { xy: vertices.xy, segments: withoutPoints(segments) };
    [segments, unchecked] = applyCuts(segments, cuts, vertices.xy);
  }
  throw new InputError(
    "limit-exceeded",
    "Too many edges cross within a rounding error of one point.",
  );
}

function withoutPoints({ from, to, chain }: Segments): Segments {
  const isKept = (_: number, segment: number): boolean => from[segment] !== to[segment];
  return { from: from.filter(isKept), to: to.filter(isKept), chain: chain.filter(isKept) };
}

function append(segments: Segments, from: number, to: number, chain: number): void {
  segments.from.push(from);
  segments.to.push(to);
  segments.chain.push(chain);
}

/** The vertices at which each segment must be cut. */
function findCuts(
  { from, to }: Segments,
  unchecked: readonly boolean[],
  vertices: Vertices,
  tolerance: number,
): Map<number, number[]> {
  const { xy } = vertices;
  const cuts = new Map<number, number[]>();
  let total = from.length;
  if (total === 0) return cuts;

  const cut = (segment: number, vertex: number): void => {
    if (vertex === from[segment] || vertex === to[segment]) return;
    if (!cuts.get(segment)?.push(vertex)) cuts.set(segment, [vertex]);
    if (++total > MAX_SEGMENTS) {
      throw new InputError(
        "limit-exceeded",
        `The map's edges cut each other into more than ${MAX_SEGMENTS} pieces: merge or simplify its shapes.`,
      );
    }
  };
  const cutIfTouching = (segment: number, vertex: number): boolean => {
    const a = from[segment];
    const b = to[segment];
    if (vertex === a || vertex === b) return false;
    const dx = xy[2 * b] - xy[2 * a];
    const dy = xy[2 * b + 1] - xy[2 * a + 1];
    const px = xy[2 * vertex] - xy[2 * a];
    const py = xy[2 * vertex + 1] - xy[2 * a + 1];
    const squared = dx * dx + dy * dy;
    const along = dx * px + dy * py;
    const aside = dx * py - dy * px;
    if (along <= 0 || along >= squared || aside * aside > tolerance ** 2 * squared) return false;
    cut(segment, vertex);
    return true;
  };
  const cutWhereMeeting = (one: number, other: number): void => {
    const touches =
      Number(cutIfTouching(one, from[other])) +
      Number(cutIfTouching(one, to[other])) +
      Number(cutIfTouching(other, from[one])) +
      Number(cutIfTouching(other, to[one]));
    const a = 2 * from[one];
    const b = 2 * to[one];
    const c = 2 * from[other];
    const d = 2 * to[other];
    if (touches > 0 || a === c || a === d || b === c || b === d) return;
    const t = crossingAlong(xy[a], xy[a + 1], xy[b], xy[b + 1], xy[c], xy[c + 1], xy[d], xy[d + 1]);
    if (t < 0) return;
    const vertex = vertices.add(
      xy[a] + t * (xy[b] - xy[a]),
      xy[a + 1] + t * (xy[b + 1] - xy[a + 1]),
    );
    cut(one, vertex);
    cut(other, vertex);
  };

  const index = new Flatbush(from.length, 8);
  const boxes = new Float64Array(4 * from.length);
  for (let segment = 0, at = 0; segment < from.length; segment++, at += 4) {
    for (let axis = 0; axis < 2; axis++) {
      const start = xy[2 * from[segment] + axis];
      const end = xy[2 * to[segment] + axis];
      boxes[at + axis] = Math.min(start, end) - tolerance;
      boxes[at + axis + 2] = Math.max(start, end) + tolerance;
    }
    index.add(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
  }
  index.finish();
  for (let one = 0, at = 0; one < from.length; one++, at += 4) {
    if (!unchecked[one]) continue;
    for (const other of index.search(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3])) {
      if (other > one || !unchecked[other]) cutWhereMeeting(one, other);
    }
  }
  return cuts;
}

/** The pieces, and which of them are new. */
function applyCuts(
  { from, to, chain }: Segments,
  cuts: ReadonlyMap<number, number[]>,
  xy: readonly number[],
): [Segments, boolean[]] {
  const pieces: Segments = { from: [], to: [], chain: [] };
  const fresh: boolean[] = [];
  for (let segment = 0; segment < from.length; segment++) {
    let last = from[segment];
    const stops = cuts.get(segment);
    if (stops) {
      const dx = xy[2 * to[segment]] - xy[2 * last];
      const dy = xy[2 * to[segment] + 1] - xy[2 * last + 1];
      stops.sort((a, b) => (xy[2 * a] - xy[2 * b]) * dx + (xy[2 * a + 1] - xy[2 * b + 1]) * dy);
      for (const stop of new Set(stops)) {
        append(pieces, last, stop, chain[segment]);
        fresh.push(true);
        last = stop;
      }
    }
    append(pieces, last, to[segment], chain[segment]);
    fresh.push(stops !== undefined);
  }
  return [pieces, fresh];
}
