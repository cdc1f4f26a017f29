// Segment-path distance and its symmetric form (Besse, Guillouet, Loubes and Royer, 2015).
// O(nm) at worst, and about O(n log m) through the strip tree.
import { add, high, low, splat } from "../../kernel/assembly/lanes";
import { lengths, SCALE } from "../../kernel/assembly/space";
import { setNumber, trackAt } from "../../kernel/assembly/track";
import { nearestFrom } from "./nearest";
import { Path } from "./path";

export * from "../../kernel/assembly/exports";
export { prepare } from "./path";

let symmetric = true;

export function configure(bothWays: f64): void {
  symmetric = bothWays != 0;
}

/**
 * Definition 14, for the n points p of A and the segments s of B:
 *
 *   SPD(A, B) = (1 / n) Σ  min  d(p, s)
 *                       p   s
 */
function spd(from: Path, to: Path): f64 {
  const count = from.count;
  let sum = splat(0);
  let index = 0;
  do {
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

/** @inline */
function firstLane(values: v128): v128 {
  return f64x2.replace_lane(values, 1, 0);
}

/** Definition 15: SSPD(A, B) = (SPD(A, B) + SPD(B, A)) / 2. */
export function measure(path: Path, others: usize, count: i32, results: usize): void {
  for (let index = 0; index < count; index++) {
    const other = trackAt<Path>(others, index);
    const forward = spd(path, other);
    setNumber(results, index, symmetric ? (forward + spd(other, path)) / 2 : forward);
  }
}
