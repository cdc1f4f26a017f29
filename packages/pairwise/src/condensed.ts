import {
  type DistanceFunction,
  type DistanceKernel,
  pairCount,
  type SpaceOptions,
  type Trajectories,
  trajectoryCount,
} from "@trajkit/geometry";
import { checkInteger } from "@trajkit/geometry/internal";
import { condensedGrid } from "./grid.js";
import { itemsOf, jobOf, kernelOf, withSpaceOf } from "./inputs.js";
import { localRunner } from "./local-runner.js";
import type { MatrixOptions, RunOptions } from "./options.js";
import { runOwnFunction } from "./own-function.js";
import { type Deliver, withProgress } from "./progress.js";
import { planTiles, TILE_WORK } from "./tiles.js";

// A tile that travels has to be worth the journey.
const TRAVELLING_TILE_WORK = 16 * TILE_WORK;

/** A condensed matrix whose inputs are checked, and which has not been computed yet. */
export interface CondensedJob {
  readonly size: number;
  /** Delivers the entries from `from` on, in tiles that come in any order. */
  run(from: number, deliver: Deliver): Promise<void>;
}

export function condensedJob(
  input: unknown,
  distance: unknown,
  options: MatrixOptions,
): CondensedJob {
  const kernel = kernelOf(distance);
  const { size, run } = kernel
    ? builtIn(input as Trajectories, kernel, options)
    : own(input, distance as DistanceFunction<unknown, RunOptions>, options);
  const total = pairCount(size);
  return {
    size,
    run: (from, deliver) =>
      run(checkInteger("from", from, 0, total), withProgress(deliver, from, total, options)),
  };
}

function builtIn(
  input: Trajectories,
  kernel: DistanceKernel<SpaceOptions>,
  options: MatrixOptions,
): CondensedJob {
  if (kernel.symmetricForm) {
    throw new RangeError(
      `${kernel.name} is directed, but a condensed matrix holds one value a pair: use ${kernel.symmetricForm}, or crossDistances for both directions.`,
    );
  }
  const job = jobOf(kernel, input, options);
  const size = trajectoryCount(job.set);
  const { runner = localRunner(options), signal } = options;
  const tileWork = options.runner ? TRAVELLING_TILE_WORK : TILE_WORK;
  return {
    size,
    run: (from, deliver) =>
      runner(
        job,
        planTiles(condensedGrid(size), job.set, job.set, from, tileWork),
        deliver,
        signal,
      ),
  };
}

function own(
  input: unknown,
  distance: DistanceFunction<unknown, RunOptions>,
  options: MatrixOptions,
): CondensedJob {
  if (options.runner) throw new RangeError("A runner takes only built-in distances, never code.");
  const items = itemsOf(input);
  const grid = condensedGrid(items.length);
  return {
    size: items.length,
    run: (from, deliver) =>
      runOwnFunction(grid, [items, items], distance, from, deliver, withSpaceOf(input, options)),
  };
}
