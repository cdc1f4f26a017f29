import {
  type DistanceKernel,
  InputError,
  type SpaceOptions,
  type Trajectories,
  trajectoryCount,
} from "@trajkit/geometry";
import { entryCount, type Table } from "./grid.js";
import { jobOf, kernelOf, twoSidedJob } from "./inputs.js";
import { type MatrixOptions, RUN_OPTIONS } from "./options.js";
import { ownFunctionTable } from "./own-function.js";
import { Scheduler } from "./scheduler.js";
import { planTiles, relativeCost, TILE_WORK } from "./tiles.js";

// Remote tiles are larger, to amortize the round trip.
const REMOTE_TILE_WORK = 16 * TILE_WORK;

/** The condensed matrix of one input, or the table between two. It reports progress as it runs. */
export function tableOf(
  inputs: readonly unknown[],
  distance: unknown,
  options: MatrixOptions,
): Table {
  const names = inputs.length === 1 ? [...RUN_OPTIONS, "runner"] : RUN_OPTIONS;
  const kernel = kernelOf(distance, options, names);
  if (!kernel && options.runner) {
    throw new InputError("invalid-option", "`runner` takes only built-in distances, never code.");
  }
  const { grid, run } = kernel
    ? kernelTable(inputs as Trajectories[], kernel, options)
    : ownFunctionTable(inputs, distance, options, names);
  const { onProgress } = options;
  return {
    grid,
    run(from, deliver) {
      let done = from;
      return run(from, async (tile, values) => {
        await deliver(tile, values);
        done += tile.end - tile.start;
        onProgress?.(done, entryCount(grid));
      });
    },
  };
}

function kernelTable(
  inputs: readonly Trajectories[],
  kernel: DistanceKernel<SpaceOptions>,
  options: MatrixOptions,
): Table {
  const condensed = inputs.length === 1;
  if (condensed && kernel.symmetricForm) {
    throw new InputError(
      "invalid-option",
      `${kernel.name} is directed, but a condensed matrix holds one value a pair: use ${kernel.symmetricForm}, or crossDistances for both directions.`,
    );
  }
  const [first, second] = inputs;
  const [job, rows] = condensed
    ? [jobOf(kernel, first, options)]
    : twoSidedJob(kernel, first, second, options);
  const { set } = job;
  const grid = { rows: trajectoryCount(rows ?? set), columns: trajectoryCount(set), condensed };
  const { runner, signal } = options;
  const tileWork = runner ? REMOTE_TILE_WORK : TILE_WORK / relativeCost(job);
  return {
    grid,
    run(from, deliver) {
      const tiles = planTiles(grid, rows ?? set, set, from, tileWork);
      if (runner) return runner(job, tiles, deliver, signal);
      return new Scheduler({ job, goal: { grid }, rows, deliver }, tiles, options).run();
    },
  };
}
