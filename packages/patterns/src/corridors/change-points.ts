// Splits a series of counts where its level changes, by binary segmentation (Scott and Knott, 1974).
import { median } from "@trajkit/geometry/internal";

/** Counts that differ by less than this factor share a line. */
const MIN_CHANGE = 1.1;

/** The bounds of the runs, from 0 to the series' length. No run is cut shorter than `minLength`. */
export function changePoints(counts: readonly number[], minLength: number): number[] {
  // A running median keeps steps, and removes the dips of a sharp bend or a junction.
  const levels = counts.map((_, at) =>
    median(counts.slice(Math.max(at - minLength + 1, 0), at + minLength)),
  );
  const sums = [0];
  for (const level of levels) sums.push(sums[sums.length - 1] + Math.log1p(level));

  function isEven(from: number, to: number): boolean {
    let [least, most] = [Infinity, 0];
    for (let at = from; at < to; at++)
      [least, most] = [Math.min(least, levels[at]), Math.max(most, levels[at])];
    return most <= MIN_CHANGE * least;
  }

  /** The cut that leaves the least squared error. */
  function bestCut(from: number, to: number): number {
    let [best, greatest] = [from, -1];
    for (let cut = from + minLength; cut <= to - minLength; cut++) {
      const change = (sums[cut] - sums[from]) / (cut - from) - (sums[to] - sums[cut]) / (to - cut);
      const gain = change ** 2 * (cut - from) * (to - cut);
      if (gain > greatest) [best, greatest] = [cut, gain];
    }
    return best;
  }

  const bounds = [0];
  for (const ends = [counts.length]; ends.length > 0; ) {
    const [from, to] = [bounds[bounds.length - 1], ends[ends.length - 1]];
    if (to - from < 2 * minLength || isEven(from, to)) bounds.push(ends.pop() as number);
    else ends.push(bestCut(from, to));
  }
  return bounds;
}
