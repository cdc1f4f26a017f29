// Segment-path distance (Besse, Guillouet, Loubes and Royer, 2015). O(nm) at worst, and about
// O(n log m) through the strip tree.
import { add, high, low, splat } from "../../kernel/assembly/lanes";
import { lengths, SCALE } from "../../kernel/assembly/space";
import { nearestFrom } from "./nearest";
import { Path } from "./path";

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
  const maxSum = (cutoff * f64(count)) / SCALE;
  let sum = splat(0);
  let index = 0;
  do {
    if (low(sum) + high(sum) > maxSum) return Infinity;
    const remaining = count - index;
    const minima = nearestFrom(from, index, remaining > 2, to);
    // An unused lane only repeats the last point.
    sum = add(sum, lengths(remaining > 1 ? minima.best : firstLane(minima.best)));
    if (remaining > 2)
      sum = add(sum, lengths(remaining > 3 ? minima.laterBest : firstLane(minima.laterBest)));
    index += 4;
  } while (index < count);
  return (SCALE * (low(sum) + high(sum))) / f64(count);
}

/** Definition 15: SSPD(A, B) = (SPD(A, B) + SPD(B, A)) / 2. @inline */
export function sspd(first: Path, second: Path, cutoff: f64): f64 {
  const forward = spd(first, second, 2 * cutoff);
  return forward == Infinity ? forward : (forward + spd(second, first, 2 * cutoff - forward)) / 2;
}

/** @inline */
function firstLane(values: v128): v128 {
  return f64x2.replace_lane(values, 1, 0);
}
