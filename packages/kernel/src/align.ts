import {
  type Alignment,
  type DistanceKernel,
  InputError,
  type SpaceOptions,
  type Trajectory,
} from "@trajkit/geometry";
import { linePoints } from "@trajkit/geometry/internal";
import { loadPair, unshareIfLarge } from "./pair.js";

// The table takes 8 bytes a cell.
const MAX_CELLS = 100_000_000;

/** The value of the dynamic program for the first `i` points of one trajectory and `j` of the other. */
type Table = (i: number, j: number) => number;

/** How the best path reached a cell: the points it used up in each, and whether they matched. */
export type Backtrack = (
  table: Table,
  i: number,
  j: number,
) => [i: number, j: number, matched: boolean];

/** For distances that match every point: back to the least of the three cells before. */
export const backtrackCoupling: Backtrack = (table, i, j) => {
  const least = Math.min(table(i - 1, j - 1), table(i - 1, j), table(i, j - 1));
  if (table(i - 1, j - 1) === least) return [1, 1, true];
  return table(i - 1, j) === least ? [1, 0, true] : [0, 1, true];
};

/** Fills a distance's whole table, and walks back through it. O(nm) time and memory. */
export function align<Options extends SpaceOptions>(
  kernel: DistanceKernel<Options>,
  backtrack: Backtrack,
  a: Trajectory,
  b: Trajectory,
  options = {} as Options,
): Alignment {
  let [i, j] = [linePoints(a, "a").length, linePoints(b, "b").length];
  if (i * j > MAX_CELLS) {
    throw new InputError(
      "limit-exceeded",
      `An alignment of ${i} by ${j} points is past the limit of 100 million pairs of points: resample the trajectories, or ask for the distance alone.`,
    );
  }
  const { instance, first, second } = loadPair(kernel, a, b, options);
  const width = j + 1;
  const address = instance.allocate((i + 1) * width, 8);
  const distance = instance.exports.tabulate(first, second, address);
  unshareIfLarge(instance);
  const cells = instance.doubles.subarray(address / 8);
  const table: Table = (row, column) => cells[row * width + column];

  const pairs: [number, number][] = [];
  while (i > 0 && j > 0) {
    const [aStep, bStep, matched] = backtrack(table, i, j);
    if (matched) pairs.push([i - 1, j - 1]);
    i -= aStep;
    j -= bStep;
  }
  return { distance, pairs: pairs.reverse() };
}
