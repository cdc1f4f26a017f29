// Alt and Godau's decision (1995): can two walkers cover two paths on a given leash? It sweeps the
// reachable cells of the free-space diagram a row at a time, and notes the least leash that would
// open any passage that it found blocked: no shorter one can reach farther. O(nm).
//
// On the sphere it holds for leashes and arcs up to 90°. Places on an arc are tangents of half angles.
import { allocate, elementAt } from "../../kernel/assembly/heap";
import { greater, lesser } from "../../kernel/assembly/lanes";
import { chordOfSine, Point, squaredBetween } from "../../kernel/assembly/space";
import { Path } from "./path";
import { acrossOf, alongOf, dotOf, Segment } from "./segment";

/** The reachable part of a cell's side: from `start` on. */
@unmanaged
class Side {
  /** Infinite when nothing is reachable. */
  start: f64;
  /** The vertex whose leash set `start`. */
  setBy: Point;
  _alignment: i32;
}

const left = changetype<Side>(memory.data(offsetof<Side>(), 8));
let bottoms = changetype<Side>(0);

// All are squared. `reach` is the leash as a distance from a line: on the sphere, its sine.
let leash: f64 = 0;
let reach: f64 = 0;
let nextLeash: f64 = 0;

export function reserveSides(columns: Path): void {
  bottoms = changetype<Side>(allocate(columns.segmentCount, offsetof<Side>()));
}

/** 0 when the squared leash is long enough, and otherwise a longer one that is needed at least. */
export function leashNeeded(columns: Path, rows: Path, squaredLeash: f64): f64 {
  leash = squaredLeash;
  reach = SPHERE ? leash * (1 - leash / 4) : leash;
  nextLeash = Infinity;
  let first = 0;
  let end = 0;
  for (let j = 0; j < rows.segmentCount; j++) {
    left.start = j == 0 ? 0 : Infinity;
    const lastRow = j == rows.segmentCount - 1;
    end = sweepRow(columns, rows.segment(j), first, end, lastRow);
    if (end < 0) return 0;
    while (first < end && elementAt(bottoms, first).start == Infinity) first++;
    if (first >= end) break;
  }
  return nextLeash;
}

/** Turns the bottoms of a row into its tops, and returns where they end; -1 at the goal. */
function sweepRow(columns: Path, row: Segment, first: i32, end: i32, lastRow: bool): i32 {
  const lower = row.start;
  const upper = row.next.start;
  const lastColumn = columns.segmentCount - 1;
  let topsEnd = 0;
  let topLeft = squaredBetween(columns.vertex(first), upper);
  for (let i = first; i < end || left.start < Infinity; i++) {
    const column = columns.segment(i);
    const corner = column.next.start;
    const topRight = squaredBetween(corner, upper);
    const bottom = elementAt(bottoms, i);
    if (i >= end) bottom.start = Infinity;

    // Entering through one side, all of the next side round is in reach.
    let fromBottom = bottom.start < Infinity;
    let fromLeft = left.start < Infinity;
    if (SPHERE && (fromBottom || fromLeft)) {
      const split = splitOf(column, row);
      if (split != Split.None) bottom.start = left.start = Infinity;
      if (split == Split.Across) fromBottom = fromLeft = false;
    }
    if (lastRow) {
      if (i == lastColumn && (fromBottom || fromLeft)) return -1;
    } else if (fromLeft || bottom.start < Infinity) {
      cross(bottom, fromLeft, upper, column, topLeft, topRight);
      if (bottom.start < Infinity) topsEnd = i + 1;
    }
    if (i == lastColumn) break;
    if (fromBottom || left.start < Infinity) {
      cross(left, fromBottom, corner, row, squaredBetween(corner, lower), topRight);
    }
    topLeft = topRight;
  }
  return topsEnd;
}

/** Carries a side across its cell, to where `vertex` faces `segment`. @inline */
function cross(
  side: Side,
  anywhere: bool,
  vertex: Point,
  segment: Segment,
  toStart: f64,
  toEnd: f64,
): void {
  if (anywhere) side.start = 0;
  if (toStart > leash || toEnd > leash) crossPartly(side, vertex, segment, toStart, toEnd);
}

function crossPartly(side: Side, vertex: Point, segment: Segment, toStart: f64, toEnd: f64): void {
  const along = alongOf(vertex, segment);
  const across = acrossOf(vertex, segment);
  const nearerEnd = lesser(toStart, toEnd);
  if (nearerEnd > leash) {
    const beforeEnd = SPHERE
      ? along * segment.cosine < (1 - toStart / 2) * segment.length
      : along < segment.length;
    const beside = along > 0 && beforeEnd;
    if (!beside || across * across > reach) {
      block(side, beside ? chordOfSine(across * across) : nearerEnd);
      return;
    }
  }

  // The free places lie between the roots of a quadratic.
  const sum = along + sqrt(greater(reach - across * across, 0));
  const curvature = SPHERE ? 2 - (toStart + leash) / 2 : 1;
  if (toEnd > leash && curvature > 0 && side.start > greater(sum / curvature, 0)) {
    block(side, meetingLeash(side.setBy, vertex, segment));
  } else if (toStart > leash) {
    const start = lesser((toStart - leash) / (SPHERE ? 2 * sum : sum), f64.MAX_VALUE);
    if (start <= side.start) return;
    side.start = start;
    side.setBy = vertex;
  }
}

/** @inline */
function block(side: Side, opensAt: f64): void {
  side.start = Infinity;
  nextLeash = lesser(nextLeash, opensAt);
}

/** The squared leash on which one place of a segment serves a vertex `ahead` and then one `behind`. */
function meetingLeash(ahead: Point, behind: Point, segment: Segment): f64 {
  const aheadAcross = acrossOf(ahead, segment);
  const behindAcross = acrossOf(behind, segment);
  const difference = (aheadAcross - behindAcross) * (aheadAcross + behindAcross);
  const aheadAlong = alongOf(ahead, segment);
  const behindAlong = alongOf(behind, segment);
  if (!SPHERE) {
    const gap = aheadAlong - behindAlong;
    if (gap <= 0) return leash;
    const past = min(max((gap + difference / gap) / 2, 0), gap);
    return past * past + behindAcross * behindAcross;
  }
  // Both vertices in the arc's plane: the products of their radii with the gap's sine and cosine.
  const aheadFacing = 1 - squaredBetween(ahead, segment.start) / 2;
  const behindFacing = 1 - squaredBetween(behind, segment.start) / 2;
  const sine = aheadAlong * behindFacing - behindAlong * aheadFacing;
  const cosine = aheadAlong * behindAlong + aheadFacing * behindFacing;
  if (sine <= 0) return leash;
  const radius = 1 - behindAcross * behindAcross;
  const excess =
    cosine > 0 ? (radius * difference + sine * sine) / (radius + cosine) : radius - cosine;
  const tangent = max(excess / sine, 0);
  const past = cosine > 0 ? min(tangent, sine / cosine) : tangent;
  return chordOfSine(behindAcross * behindAcross + (radius * past * past) / (1 + past * past));
}

/** On the sphere, a cell's free space need not be connected. */
enum Split {
  None = 0,
  /** The free space has two parts, and each part joins two sides that meet in a corner. */
  Along = 1,
  /** Its two parts separate the ways in from the ways out. */
  Across = 2,
}

/** Two great circles are farthest apart halfway between their crossings, maybe inside both arcs. @inline */
function splitOf(column: Segment, row: Segment): Split {
  const heading = dotOf(column.direction, row.normal);
  if (abs(heading) >= column.length) return Split.None;
  const rowHeading = dotOf(row.direction, column.normal);
  const columnAside = dotOf(column.start, row.normal);
  const rowAside = dotOf(row.start, column.normal);
  const widest = heading * heading + columnAside * columnAside;
  const columnTurns = heading * (heading * column.cosine - columnAside * column.length) < 0;
  const rowTurns = rowHeading * (rowHeading * row.cosine - rowAside * row.length) < 0;
  if (!columnTurns || !rowTurns) return Split.None;
  // Each circle has two such places. Those on opposite sides are over 90° apart.
  if (heading * rowHeading * dotOf(column.normal, row.normal) < 0) {
    if (widest <= reach) return Split.None;
    nextLeash = lesser(nextLeash, chordOfSine(widest));
  }
  return heading * rowHeading < 0 ? Split.Across : Split.Along;
}
