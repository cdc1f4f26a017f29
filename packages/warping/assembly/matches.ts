// Which points match, for LCSS and EDR: one bit per column, 64 columns per word, one pair per lane.
import { allocate, elementAt } from "../../kernel/assembly/heap";
import {
  gather,
  greater,
  greatest,
  lesser,
  loadSplat,
  splat,
  sub,
} from "../../kernel/assembly/lanes";
import { AXES, dot, Point, squaredTo } from "../../kernel/assembly/space";
import { createTrack, numberAt, setNumber, Track } from "../../kernel/assembly/track";

/** The box round the points of one word. */
@unmanaged
class Box {
  lowX: f64;
  lowY: f64;
  lowZ: f64;
  highX: f64;
  highY: f64;
  highZ: f64;
}

@unmanaged
export class MatchTrack extends Track {
  times: usize;
  boxes: Box;
}

// For fewer points than this, the box test costs more in branch mispredictions than it saves.
const MIN_POINTS_FOR_BOX_TEST = 16;

let squaredEpsilon: f64 = 0;
let timeWindow: f64 = Infinity;

export function setThresholds(epsilon: f64, window: f64): void {
  timeWindow = window;
  squaredEpsilon = epsilon * epsilon;
  // Take the least square whose root reaches epsilon, so that a distance of exactly epsilon fails.
  if (epsilon == 0 || squaredEpsilon == Infinity) return;
  while (sqrt(squaredEpsilon) >= epsilon) squaredEpsilon = neighbour(squaredEpsilon, -1);
  while (sqrt(squaredEpsilon) < epsilon) squaredEpsilon = neighbour(squaredEpsilon, 1);
}

/** @inline */
function neighbour(value: f64, step: i64): f64 {
  return reinterpret<f64>(reinterpret<i64>(value) + step);
}

/** @inline */
export function wordCount(columns: i32): i32 {
  return (columns + 63) >> 6;
}

/** Without `times`, a point's time is its index. */
export function prepare(coordinates: usize, count: i32, times: usize): Track {
  const track = createTrack<MatchTrack>(coordinates, count);
  track.times = times;
  if (times == 0 && hasTimeWindow()) {
    track.times = allocate(count, 8);
    for (let index = 0; index < count; index++) setNumber(track.times, index, f64(index));
  }
  const boxes = allocate(wordCount(count), offsetof<Box>());
  track.boxes = changetype<Box>(boxes);
  for (let index = 0; index < count; index++) {
    const box = changetype<usize>(elementAt(track.boxes, index >> 6));
    for (let axis = 0; axis < AXES; axis++) {
      const value = numberAt(changetype<usize>(track.point(index)), axis);
      const opens = (index & 63) == 0;
      setNumber(box, axis, opens ? value : lesser(value, numberAt(box, axis)));
      setNumber(box, axis + 3, opens ? value : greater(value, numberAt(box, axis + 3)));
    }
  }
  return track;
}

/** @inline */
export function hasTimeWindow(): bool {
  return timeWindow < Infinity;
}

/** @inline */
function timeAddress(track: Track, index: i32): usize {
  return changetype<MatchTrack>(track).times + 8 * usize(index);
}

/** Bit `k` tells whether column `64 * word + k` is near the lane's point. @inline */
export function nearBits(x: v128, y: v128, z: v128, columns: Track, word: i32): v128 {
  const start = word << 6;
  const end = min(start + 64, columns.count);
  const limit = splat(squaredEpsilon);
  let bits = i64x2.splat(0);
  if (end - start >= MIN_POINTS_FOR_BOX_TEST) {
    const box = elementAt(changetype<MatchTrack>(columns).boxes, word);
    if (!v128.any_true(f64x2.lt(squaredToBox(x, y, z, box), limit))) return bits;
  }

  // A true comparison is -1, so subtracting it sets the bit that the doubling made room for.
  const stop = changetype<usize>(columns.point(start));
  let point = columns.point(end);
  do {
    point = point.previous;
    bits = i64x2.sub(i64x2.add(bits, bits), f64x2.lt(squaredTo(x, y, z, point), limit));
  } while (changetype<usize>(point) != stop);
  return bits;
}

/** Bit `k` tells whether column `64 * word + k` is within the time window of the lane's row. @inline */
export function inWindowBits(
  first: Track,
  firstRow: i32,
  second: Track,
  secondRow: i32,
  columns: Track,
  word: i32,
): v128 {
  const time = gather(timeAddress(first, firstRow), timeAddress(second, secondRow));
  const start = word << 6;
  let column = min(start + 64, columns.count);
  let bits = i64x2.splat(0);
  do {
    const apart = f64x2.abs(sub(time, loadSplat(timeAddress(columns, --column))));
    bits = i64x2.sub(i64x2.add(bits, bits), f64x2.le(apart, splat(timeWindow)));
  } while (column > start);
  return bits;
}

/** @inline */
function squaredToBox(x: v128, y: v128, z: v128, box: Box): v128 {
  const lows = changetype<Point>(box);
  const highs = changetype<Point>(changetype<usize>(box) + offsetof<Box>("highX"));
  const dx = outside(x, lows.xx, highs.xx);
  const dy = outside(y, lows.yy, highs.yy);
  const dz = outside(z, lows.zz, highs.zz);
  return dot(dx, dy, dz, dx, dy, dz);
}

/** @inline */
function outside(value: v128, from: v128, to: v128): v128 {
  return greatest(greatest(sub(from, value), sub(value, to)), splat(0));
}
