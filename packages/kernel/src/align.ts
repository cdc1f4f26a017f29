import type { Alignment, DistanceKernel, SpaceOptions, Trajectory } from "@trajkit/geometry";
import { linePoints } from "@trajkit/geometry/internal";
import { loadPair } from "./pair.js";
import { letGoIfLarge } from "./spare-machine.js";

// The table takes 8 bytes a cell.
const MOST_CELLS = 100_000_000;

/** The value of the programme for the first `i` points of one trajectory and `j` of the other. */
type Table = (i: number, j: number) => number;

/** How the best path reached a cell: the points it used up in each, and whether they matched. */
export type Retrace = (
  table: Table,
  i: number,
  j: number,
) => [i: number, j: number, matched: boolean];

/** For distances that match every point: back to the least of the three cells before. */
export const retraceCoupling: Retrace = (table, i, j) => {
  const least = Math.min(table(i - 1, j - 1), table(i - 1, j), table(i, j - 1));
  if (table(i - 1, j - 1) === least) return [1, 1, true];
  return table(i - 1, j) === least ? [1, 0, true] : [0, 1, true];
};

/** Fills a distance's whole table, and walks back through it. O(nm) time and memory. */
export function align<Options extends SpaceOptions>(
  kernel: DistanceKernel<Options>,
  retrace: Retrace,
  a: Trajectory,
  b: Trajectory,
  options = {} as Options,
): Alignment {
  let [i, j] = [linePoints(a, "a").length, linePoints(b, "b").length];
  if (i * j > MOST_CELLS) {
    throw new RangeError(
      `An alignment of ${i} by ${j} points is past the limit of 100 million pairs of points: resample the trajectories, or ask for the distance alone.`,
    );
  }
  const { machine, first, second } = loadPair(kernel, a, b, options);
  const width = j + 1;
  const address = machine.allocate((i + 1) * width, 8);
  const distance = machine.exports.tabulate(first, second, address);
  letGoIfLarge(machine);
  const cells = machine.doubles.subarray(address / 8);
  const table: Table = (row, column) => cells[row * width + column];

  const pairs: [number, number][] = [];
  while (i > 0 && j > 0) {
    const [aStep, bStep, matched] = retrace(table, i, j);
    if (matched) pairs.push([i - 1, j - 1]);
    i -= aStep;
    j -= bStep;
  }
  return { distance, pairs: pairs.reverse() };
}
