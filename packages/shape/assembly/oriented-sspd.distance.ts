// SSPD plus a term for heading. Each path is cut into legs of equal length, and the k-th legs of
// the two are compared as vectors. O(1) a pair on top of SSPD.
import { allocate, elementAt } from "../../kernel/assembly/heap";
import { add, greatest, high, low, mul, splat, sub } from "../../kernel/assembly/lanes";
import { dot, Point, SCALE, squaredBetween } from "../../kernel/assembly/space";
import { createTrack, setNumber, trackAt } from "../../kernel/assembly/track";
import { addSegments, Path } from "./path";
import { sspd } from "./spd";

export * from "../../kernel/assembly/exports";

// Enough to follow the turns of a trip, and too few to follow the jitter of its fixes. Even.
const LEGS = 6;

/** Two legs, one a lane: their lengths and unit vectors. */
@unmanaged
class LegPair {
  length: v128;
  x: v128;
  y: v128;
  z: v128;
}

@unmanaged
class OrientedPath extends Path {
  legs: LegPair;
}

export function prepare(coordinates: usize, count: i32): OrientedPath {
  const path = createTrack<OrientedPath>(coordinates, count);
  addSegments(path, true);
  path.legs = changetype<LegPair>(allocate(LEGS / 2, offsetof<LegPair>()));
  memory.fill(changetype<usize>(path.legs), 0, (LEGS / 2) * offsetof<LegPair>());
  addLegs(path);
  for (let pair = 0; pair < LEGS / 2; pair++) normalize(elementAt(path.legs, pair));
  return path;
}

/** Adds each step to the legs that it overlaps, in proportion. */
function addLegs(path: OrientedPath): void {
  let total: f64 = 0;
  for (let index = 1; index < path.count; index++) total += stepLength(path, index);
  // Places along the path count in legs.
  let start: f64 = 0;
  for (let index = 1; index < path.count; index++) {
    const length = stepLength(path, index);
    if (length == 0) continue;
    const span = LEGS * (length / total);
    const end = start + span;
    for (let leg = i32(start); leg < LEGS && f64(leg) < end; leg++) {
      const share = (min(end, f64(leg + 1)) - max(start, f64(leg))) / span;
      const weights = leg % 2 == 0 ? f64x2(share, 0) : f64x2(0, share);
      addStep(elementAt(path.legs, leg / 2), path.point(index - 1), path.point(index), weights);
    }
    start = end;
  }
}

function stepLength(path: Path, to: i32): f64 {
  return sqrt(squaredBetween(path.point(to - 1), path.point(to)));
}

function addStep(legs: LegPair, from: Point, to: Point, weights: v128): void {
  legs.x = add(legs.x, mul(weights, sub(to.xx, from.xx)));
  legs.y = add(legs.y, mul(weights, sub(to.yy, from.yy)));
  legs.z = add(legs.z, mul(weights, sub(to.zz, from.zz)));
}

function normalize(legs: LegPair): void {
  legs.length = f64x2.sqrt(dot(legs.x, legs.y, legs.z, legs.x, legs.y, legs.z));
  legs.x = over(legs.x, legs.length);
  legs.y = over(legs.y, legs.length);
  legs.z = over(legs.z, legs.length);
}

/** A quotient in which 0 / 0 is 0. @inline */
function over(numerator: v128, denominator: v128): v128 {
  return f64x2.div(numerator, greatest(denominator, splat(f64.MIN_NORMAL_VALUE)));
}

/**
 * For legs a and b at an angle θ, with unit vectors u and v:
 *
 *   Σ (1 − cos θ) |a| |b| / (|a| + |b|),   where 1 − cos θ = |u − v|² / 2
 *
 * @inline */
function heading(first: OrientedPath, second: OrientedPath): f64 {
  let sum = splat(0);
  for (let pair = 0; pair < LEGS / 2; pair++) {
    const a = elementAt(first.legs, pair);
    const b = elementAt(second.legs, pair);
    const x = sub(a.x, b.x);
    const y = sub(a.y, b.y);
    const z = sub(a.z, b.z);
    const weight = over(mul(a.length, b.length), add(a.length, b.length));
    sum = add(sum, mul(weight, dot(x, y, z, x, y, z)));
  }
  return (SCALE * (low(sum) + high(sum))) / 2;
}

export function measure(
  path: OrientedPath,
  others: usize,
  count: i32,
  results: usize,
  cutoff: f64,
): void {
  for (let index = 0; index < count; index++) {
    const other = trackAt<OrientedPath>(others, index);
    const turning = heading(path, other);
    setNumber(results, index, sspd(path, other, cutoff - turning) + turning);
  }
}
