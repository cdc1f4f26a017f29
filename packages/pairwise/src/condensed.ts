import { InputError, type Trajectories, trajectoryCount } from "@trajkit/geometry";
import { condensedGrid } from "./grid.js";
import { jobOf, kernelOf } from "./inputs.js";
import { type MatrixOptions, RUN_OPTIONS } from "./options.js";
import { ownFunctionTable } from "./own-function.js";
import { Scheduler } from "./scheduler.js";
import type { Table } from "./table.js";
import { planTiles, relativeCost, TILE_WORK } from "./tiles.js";
import { matrixWork } from "./work.js";

// Remote tiles are larger, to amortize the round trip.
const REMOTE_TILE_WORK = 16 * TILE_WORK;
const MATRIX_OPTIONS = [...RUN_OPTIONS, "runner"];

/** Checks the inputs of a condensed matrix. */
export function condensedTable(input: unknown, distance: unknown, options: MatrixOptions): Table {
  const { runner, threads, signal } = options;
  const kernel = kernelOf(distance, options, MATRIX_OPTIONS);
  if (!kernel) {
    if (runner)
      throw new InputError("invalid-option", "`runner` takes only built-in distances, never code.");
    return ownFunctionTable([input], distance, options, MATRIX_OPTIONS);
  }
  if (kernel.symmetricForm) {
    throw new InputError(
      "invalid-option",
      `${kernel.name} is directed, but a condensed matrix holds one value a pair: use ${kernel.symmetricForm}, or crossDistances for both directions.`,
    );
  }
  const job = jobOf(kernel, input as Trajectories, options);
  const grid = condensedGrid(trajectoryCount(job.set));
  return {
    grid,
    run(from, deliver) {
      const tiles = planTiles(
        grid,
        job.set,
        job.set,
        from,
        runner ? REMOTE_TILE_WORK : TILE_WORK / relativeCost(job),
      );
      if (runner) return runner(job, tiles, deliver, signal);
      return new Scheduler({ job, work: matrixWork(job, grid), deliver }, tiles, {
        threads,
        signal,
      }).run();
    },
  };
}
