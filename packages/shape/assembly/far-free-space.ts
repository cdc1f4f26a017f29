// The Fréchet decision for leashes past 90° of the sphere. There the free space is not convex: what
// is out of reach is a round patch near the antipode, which can lie anywhere in a cell. So each cell
// is cut into strips, across which the patch's edges only rise or only fall, and the walk keeps the
// lowest place that it can reach below the patch, and above it. O(nm).
import { allocate, elementAt } from "../../kernel/assembly/heap";
import { numberAt, setNumber } from "../../kernel/assembly/track";
import { Path } from "./path";
import { dotOf, Segment } from "./segment";
import { spanOf } from "./stretch";

/** The reachable part of a cell's bottom: two runs, since the patch can part them. */
@unmanaged
class Runs {
  from: f64;
  to: f64;
  laterFrom: f64;
  laterTo: f64;

  @inline
  clear(): void {
    this.from = this.laterFrom = Infinity;
    this.to = this.laterTo = -Infinity;
  }
}

const TOLERANCE: f64 = 1e-13;

const tops = changetype<Runs>(memory.data(offsetof<Runs>(), 8));
const cuts = memory.data(8 * 16, 8);
let cutCount = 0;
let bottoms = changetype<Runs>(0);

// At angles s and t along a cell's arcs, one walker's dot product with the other's antipode is
// (cos s, sin s) · M · (cos t, sin t). They are out of reach where it exceeds `limit`.
let m00: f64 = 0;
let m01: f64 = 0;
let m10: f64 = 0;
let m11: f64 = 0;
let limit: f64 = 0;
let width: f64 = 0;
let height: f64 = 0;

let below: f64 = 0;
let above: f64 = 0;
let patchFrom: f64 = 0;
let patchTo: f64 = 0;

export function reserveRuns(columns: Path): void {
  bottoms = changetype<Runs>(allocate(columns.segmentCount, offsetof<Runs>()));
}

/** Whether a squared leash of more than 2, and more than both ends need, is long enough. */
export function farLeashSuffices(columns: Path, rows: Path, squaredLeash: f64): bool {
  limit = squaredLeash / 2 - 1;
  for (let i = 0; i < columns.segmentCount; i++) elementAt(bottoms, i).clear();
  for (let j = 0; j < rows.segmentCount; j++) {
    height = spanOf(rows.segment(j));
    below = j == 0 ? 0 : Infinity;
    above = Infinity;
    for (let i = 0; i < columns.segmentCount; i++) {
      const bottom = elementAt(bottoms, i);
      if (min(min(below, above), bottom.from) < Infinity)
        crossCell(columns.segment(i), rows.segment(j), bottom);
    }
  }
  return above < Infinity;
}

function crossCell(column: Segment, row: Segment, bottom: Runs): void {
  width = spanOf(column);
  m00 = -dotOf(column.start, row.start);
  m01 = -dotOf(column.start, row.direction);
  m10 = -dotOf(column.direction, row.start);
  m11 = -dotOf(column.direction, row.direction);
  const touched = m00 + width + height > limit;
  cutCount = 0;
  cut(bottom.from);
  cut(bottom.laterFrom);
  if (touched) cutAtPatch(row);
  setNumber(cuts, cutCount++, width);

  tops.clear();
  let from: f64 = 0;
  for (let index = 0; index < cutCount; index++) {
    const to = numberAt(cuts, index);
    if (to - from < TOLERANCE * width) continue;
    const middle = (from + to) / 2;
    const entered =
      (bottom.from < middle && middle < bottom.to) ||
      (bottom.laterFrom < middle && middle < bottom.laterTo);
    if (touched && findPatch(middle, height / 2)) passPatch(from, to, entered);
    else below = above = entered ? 0 : min(below, above);
    if (above < Infinity) reachTop(from, to);
    from = to;
  }
  memory.copy(changetype<usize>(bottom), changetype<usize>(tops), offsetof<Runs>());
}

/** Crosses a strip that the patch, just found at its middle, runs through. */
function passPatch(from: f64, to: f64, entered: bool): void {
  const roomBelow = patchFrom > 0;
  const roomAbove = patchTo < height;
  const centre = (patchFrom + patchTo) / 2;
  findPatch(from, centre);
  const firstFrom = patchFrom;
  const firstTo = patchTo;
  findPatch(to, centre);
  if (!roomBelow || below > min(firstFrom, patchFrom) + TOLERANCE) below = Infinity;
  if (roomBelow && entered) below = 0;
  above = roomAbove ? max(above, max(firstTo, patchTo)) : Infinity;
}

/** Finds the angles t, around `near`, that are out of reach at `s`, and whether the row has any. */
function findPatch(s: f64, near: f64): bool {
  const x = Math.cos(s) * m00 + Math.sin(s) * m10;
  const y = Math.cos(s) * m01 + Math.sin(s) * m11;
  const radius = sqrt(x * x + y * y);
  const angle = Math.atan2(y, x);
  const centre = angle + 2 * Math.PI * nearest((near - angle) / (2 * Math.PI));
  const half = radius > limit ? Math.acos(limit / radius) : 0;
  patchFrom = centre - half;
  patchTo = centre + half;
  return half > 0 && patchTo > 0 && patchFrom < height;
}

function reachTop(from: f64, to: f64): void {
  if (tops.from == Infinity) tops.from = from;
  else if (tops.to != from && tops.laterFrom == Infinity) tops.laterFrom = from;
  if (tops.laterFrom == Infinity) tops.to = to;
  else tops.laterTo = to;
}

/** Cuts where the patch meets the bottom or the top, where it begins and ends, and where it peaks. */
function cutAtPatch(row: Segment): void {
  cutAtLevel(m00, m10);
  cutAtLevel(m00 * row.cosine + m01 * row.length, m10 * row.cosine + m11 * row.length);
  for (let sign: f64 = -1; sign <= 1; sign += 2) {
    cut(tipAngle(m00, m01, m10, m11, sign));
    const t = tipAngle(m00, m10, m01, m11, sign);
    const cos = Math.cos(t);
    const sin = Math.sin(t);
    cut(withinHalfTurn(Math.atan2(m10 * cos + m11 * sin, m00 * cos + m01 * sin)));
  }
}

/** Cuts where `x cos s + y sin s` equals the limit. */
function cutAtLevel(x: f64, y: f64): void {
  const half = Math.acos(limit / sqrt(x * x + y * y));
  cut(withinHalfTurn(Math.atan2(y, x) - half));
  cut(withinHalfTurn(Math.atan2(y, x) + half));
}

/** An angle at which `(a, b) cos + (c, d) sin` is as long as the limit; NaN if there is none. */
function tipAngle(a: f64, b: f64, c: f64, d: f64, sign: f64): f64 {
  const mean = (a * a + b * b + c * c + d * d) / 2;
  const x = a * a + b * b - mean;
  const y = a * c + b * d;
  const half = Math.acos((limit * limit - mean) / sqrt(x * x + y * y));
  return withinHalfTurn((Math.atan2(y, x) + sign * half) / 2);
}

/** @inline */
function withinHalfTurn(angle: f64): f64 {
  return angle - Math.PI * floor(angle / Math.PI);
}

/** Keeps the cuts in order. A needless one does no harm, and a NaN is dropped. */
function cut(s: f64): void {
  if (!(s > 0 && s < width)) return;
  let index = cutCount++;
  for (; index > 0 && numberAt(cuts, index - 1) > s; index--)
    setNumber(cuts, index, numberAt(cuts, index - 1));
  setNumber(cuts, index, s);
}
