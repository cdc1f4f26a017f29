// Segment-path distance (Besse, Guillouet, Loubes and Royer, 2015). O(nm) at worst, and about
// O(n log m) through the strip tree.
import { add, high, least, low, splat } from "../../kernel/assembly/lanes";
import { lengths, SCALE, xOf, yOf, zOf } from "../../kernel/assembly/space";
import { nearestFrom } from "./nearest";
import { Path } from "./path";
import { anglesOf, sinesToSegment, suitSines } from "./sines";

/**
 * Definition 14, for the n points p of A and the segments s of B:
 *
 *   SPD(A, B) = (1 / n) Σ  min  d(p, s)
 *                       p   s
 *
 * It abandons the sum, and gives Infinity, once the result is sure to exceed `cutoff`.
 */
export function spd(from: Path, to: Path, cutoff: f64): f64 {
  const count = from.count;
  const bySines = suitSines(from, to);
  const isShort = to.root.childCount == 0 && to.segmentCount > 0;
  let sum = splat(0);
  let index = 0;
  do {
    if (cutoff < Infinity && SCALE * (low(sum) + high(sum)) > cutoff * f64(count)) return Infinity;
    sum =
      SPHERE && bySines && isShort
        ? addBySines(sum, from, index, to)
        : addNearest(sum, from, index, to, bySines);
    index += 4;
  } while (index < count);
  return (SCALE * (low(sum) + high(sum))) / f64(count);
}

/** Definition 15: SSPD(A, B) = (SPD(A, B) + SPD(B, A)) / 2. @inline */
export function sspd(first: Path, second: Path, cutoff: f64): f64 {
  const forward = spd(first, second, 2 * cutoff);
  return forward == Infinity ? forward : (forward + spd(second, first, 2 * cutoff - forward)) / 2;
}

/** Adds the distances to a path from the next four points, or from those that remain. @inline */
function addNearest(sum: v128, from: Path, index: i32, to: Path, bySines: bool): v128 {
  const remaining = from.count - index;
  const minima = nearestFrom(from, index, remaining > 2, to, bySines);
  const withTwo = add(sum, lengths(usedLanes(minima.best, remaining)));
  return remaining > 2
    ? add(withTwo, lengths(usedLanes(minima.laterBest, remaining - 2)))
    : withTwo;
}

/** The same for a path without a tree, with all values kept in registers. @inline */
function addBySines(sum: v128, from: Path, index: i32, to: Path): v128 {
  const remaining = from.count - index;
  const first = from.point(index);
  const second = from.pointOrLast(index + 1);
  const x = xOf(first, second);
  const y = yOf(first, second);
  const z = zOf(first, second);
  const end = to.root.to;
  let segment = to.root.from;
  let sines = splat(Infinity);
  if (remaining <= 2) {
    do {
      sines = least(sines, sinesToSegment(x, y, z, segment));
      segment = segment.next;
    } while (segment != end);
    return add(sum, anglesOf(usedLanes(sines, remaining)));
  }
  const third = from.point(index + 2);
  const fourth = from.pointOrLast(index + 3);
  const laterX = xOf(third, fourth);
  const laterY = yOf(third, fourth);
  const laterZ = zOf(third, fourth);
  let laterSines = splat(Infinity);
  do {
    sines = least(sines, sinesToSegment(x, y, z, segment));
    laterSines = least(laterSines, sinesToSegment(laterX, laterY, laterZ, segment));
    segment = segment.next;
  } while (segment != end);
  return add(add(sum, anglesOf(sines)), anglesOf(usedLanes(laterSines, remaining - 2)));
}

/** An unused lane only repeats the last point. @inline */
function usedLanes(values: v128, points: i32): v128 {
  return points > 1 ? values : f64x2.replace_lane(values, 1, 0);
}
