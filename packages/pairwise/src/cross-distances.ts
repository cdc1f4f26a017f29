import {
  type Distance,
  type DistanceFunction,
  type OptionsArgument,
  type SpaceOptions,
  type Tile,
  type Trajectories,
  trajectoryCount,
} from "@trajkit/geometry";
import { groupDigits } from "@trajkit/geometry/internal";
import { placeOf } from "./grid.js";
import { kernelOf, sliceOf, twoSidedJob } from "./inputs.js";
import { type PairwiseOptions, RUN_OPTIONS } from "./options.js";
import { ownFunctionTable } from "./own-function.js";
import { Scheduler } from "./scheduler.js";
import { fillTable, type Table } from "./table.js";
import { planTiles, relativeCost, TILE_WORK } from "./tiles.js";
import { matrixWork, type Task } from "./work.js";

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
  ...options: OptionsArgument<NoInfer<Options> & PairwiseOptions>
): Promise<CrossDistances>;
/** The same with your own function, over items of any type. It is given its options too. */
export function crossDistances<Item, Options = unknown>(
  from: readonly Item[],
  to: readonly Item[],
  distance: DistanceFunction<Item, Options>,
  ...options: OptionsArgument<NoInfer<NonNullable<Options>> & PairwiseOptions>
): Promise<CrossDistances>;
export async function crossDistances(
  from: unknown,
  to: unknown,
  distance: unknown,
  options: PairwiseOptions = {},
): Promise<CrossDistances> {
  const table = crossTable(from, to, distance, options);
  const { rows, columns } = table.grid;
  const what = `A table of ${groupDigits(rows)} by ${groupDigits(columns)} distances`;
  const remedy = "Take fewer rows at a time, or use nearest.";
  return { rows, columns, values: await fillTable(table, options, what, remedy) };
}

function crossTable(
  from: unknown,
  to: unknown,
  distance: unknown,
  options: PairwiseOptions,
): Table {
  const kernel = kernelOf(distance, options, RUN_OPTIONS);
  if (!kernel) return ownFunctionTable([from, to], distance, options, RUN_OPTIONS);
  const [job, rows] = twoSidedJob(kernel, from as Trajectories, to as Trajectories, options);
  const grid = { rows: trajectoryCount(rows), columns: trajectoryCount(job.set), condensed: false };
  const taskOf = ({ start, end }: Tile): Task => ({
    start,
    end,
    rows: sliceOf(rows, placeOf(grid, start)[0], placeOf(grid, end - 1)[0] + 1),
  });
  return {
    grid,
    run(first, deliver) {
      const tiles = planTiles(grid, rows, job.set, first, TILE_WORK / relativeCost(job));
      return new Scheduler(
        { job, work: matrixWork(job, grid), taskOf, deliver },
        tiles,
        options,
      ).run();
    },
  };
}
