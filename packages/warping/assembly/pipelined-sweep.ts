// The sweep for longer planar tracks, where square roots are the bottleneck. It finds the next
// row's costs while it adds up this row's, so that no sum waits for a root. On every third
// antidiagonal the root is taken by multiplication; swapping the tracks keeps those antidiagonals,
// and so the result to the last bit.
import { add, splat } from "../../kernel/assembly/lanes";
import { squaredTo, xOf, yOf } from "../../kernel/assembly/space";
import { Track } from "../../kernel/assembly/track";
import { goldschmidtSqrt } from "./goldschmidt";
import { bandOf, gapAddress, rowGaps } from "./summed-track";

/** The loop takes three cells at a time, and so runs over both ends of a row by fewer than this many. */
export const OVERRUN = 8;

/** The costs of the coming row lie after the row itself. Sweeping row -1 finds the first ones. */
export function pipelinedSweep<Rule>(
  row: usize,
  columns: Track,
  first: Track,
  second: Track,
  from: i32,
  to: i32,
): void {
  const rule = changetype<Rule>(0);
  const width = columns.count;
  const band = bandOf(columns, second);
  const toCosts = 16 * usize(width + OVERRUN);
  const z = splat(0);
  let i = from;
  do {
    const x = xOf(first.pointOrLast(i + 1), second.pointOrLast(i + 1));
    const y = yOf(first.pointOrLast(i + 1), second.pointOrLast(i + 1));
    const rowGap = rowGaps<Rule>(first, second, i);
    const j = max(0, i - band);
    const end = row + 16 * usize(min(width, i + band + 1));
    let cell = row + 16 * usize(j);
    let gap = rule.hasGaps ? gapAddress(columns, j) : 0;
    let diagonal = v128.load(cell);
    let left = rule.hasGaps ? add(diagonal, rowGap) : rowGap;
    v128.store(cell, left);

    // The new costs trail the old, so that each three start on the same kind of antidiagonal.
    const lag = i32(u32(i + 1 + j) % 3);
    let point = columns.point(j - lag);
    let nextCosts = cell + toCosts - 16 * usize(lag);
    const nextCostsEnd = row + toCosts + 16 * usize(min(width, i + band + 2));
    do {
      const costs = cell + toCosts;
      const firstAbove = v128.load(cell, 16);
      const secondAbove = v128.load(cell, 32);
      left = rule.next(v128.load(costs), diagonal, firstAbove, left, rowGap, gap);
      v128.store(cell, left, 16);
      left = rule.next(v128.load(costs, 16), firstAbove, secondAbove, left, rowGap, gap + 8);
      v128.store(cell, left, 32);
      diagonal = v128.load(cell, 48);
      left = rule.next(v128.load(costs, 32), secondAbove, diagonal, left, rowGap, gap + 16);
      v128.store(cell, left, 48);

      v128.store(nextCosts, goldschmidtSqrt(squaredTo(x, y, z, point)));
      v128.store(nextCosts, f64x2.sqrt(squaredTo(x, y, z, point.next)), 16);
      v128.store(nextCosts, f64x2.sqrt(squaredTo(x, y, z, point.next.next)), 32);
      point = point.next.next.next;
      cell += 48;
      gap += 24;
      nextCosts += 48;
    } while (nextCosts < nextCostsEnd);
    // The sweep ran past the band, where the next row must find no path.
    v128.store(end, splat(Infinity), 16);
  } while (++i < to);
}
