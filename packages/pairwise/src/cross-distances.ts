import {
  type Distance,
  type DistanceFunction,
  type OptionsArgument,
  type SpaceOptions,
  type Trajectories,
  trajectoryCount,
} from "@trajkit/geometry";
import { groupDigits } from "@trajkit/geometry/internal";
import { entryCount, type Grid, placeOf } from "./grid.js";
import { itemsOf, kernelOf, measuringOf, sliceOf, twoSidedJob, withSpaceOf } from "./inputs.js";
import type { RunOptions } from "./options.js";
import { runOwnFunction } from "./own-function.js";
import { type Deliver, withProgress } from "./progress.js";
import { allocateResults } from "./results.js";
import { runTasks } from "./run-tasks.js";
import { planTiles, TILE_WORK } from "./tiles.js";
import type { Task } from "./work.js";

/** The distances from each of `rows` items to each of `columns` items. */
export interface CrossDistances {
  readonly rows: number;
  readonly columns: number;
  /** Row after row: from `i` to `j` is `values[i * columns + j]`. */
  readonly values: Float64Array;
}

/** The distance from each trajectory of `from` to each of `to`. Directed distances work here. */
export function crossDistances<Options extends SpaceOptions>(
  from: Trajectories,
  to: Trajectories,
  distance: Distance<Options>,
  ...options: OptionsArgument<NoInfer<Options> & RunOptions>
): Promise<CrossDistances>;
/** The same with your own function, over items of any type. It is given the options too. */
export function crossDistances<Item, Options = unknown>(
  from: readonly Item[],
  to: readonly Item[],
  distance: DistanceFunction<Item, Options>,
  ...options: OptionsArgument<NoInfer<NonNullable<Options>> & RunOptions>
): Promise<CrossDistances>;
export async function crossDistances(
  from: unknown,
  to: unknown,
  distance: unknown,
  options: RunOptions = {},
): Promise<CrossDistances> {
  const kernel = kernelOf(distance);
  if (!kernel) {
    const sides = [itemsOf(from), itemsOf(to)] as const;
    const measure = distance as DistanceFunction<unknown, RunOptions>;
    const passed = withSpaceOf(from, withSpaceOf(to, options));
    return fill(sides[0].length, sides[1].length, options, (grid, deliver) =>
      runOwnFunction(grid, sides, measure, 0, deliver, passed),
    );
  }
  const [job, rows] = twoSidedJob(kernel, from as Trajectories, to as Trajectories, options);
  return fill(trajectoryCount(rows), trajectoryCount(job.set), options, (grid, deliver) => {
    const tiles = planTiles(grid, rows, job.set, 0, TILE_WORK);
    const taskAt = (index: number): Task => {
      const { start, end } = tiles[index];
      return {
        start,
        end,
        rows: sliceOf(rows, placeOf(grid, start)[0], placeOf(grid, end - 1)[0] + 1),
      };
    };
    const collect = (index: number, values: Float64Array): void | Promise<void> =>
      deliver(tiles[index], values);
    return runTasks({ ...measuringOf(job), grid }, tiles.length, taskAt, collect, options);
  });
}

async function fill(
  rows: number,
  columns: number,
  options: RunOptions,
  run: (grid: Grid, deliver: Deliver) => Promise<void>,
): Promise<CrossDistances> {
  const grid = { rows, columns, condensed: false };
  const values = allocateResults(
    entryCount(grid),
    `A table of ${groupDigits(rows)} by ${groupDigits(columns)} distances`,
    "Take fewer rows at a time, or use nearest.",
  );
  const store: Deliver = (tile, part) => values.set(part, tile.start);
  await run(grid, withProgress(store, 0, values.length, options));
  return { rows, columns, values };
}
