import {
  type Distance,
  type DistanceKernel,
  type MatrixJob,
  pack,
  type Space,
  type SpaceOptions,
  subset,
  type Trajectories,
  type TrajectorySet,
} from "@trajkit/geometry";
import {
  carriedSpace,
  checkOptions,
  checkTimes,
  checkValue,
  isTrajectorySet,
  packIn,
} from "@trajkit/geometry/internal";
import { checkPointCount, optionNames } from "@trajkit/kernel";

type Kernel = DistanceKernel<SpaceOptions>;

/**
 * The kernel of a built-in distance; undefined for the user's own function. Beside the caller's
 * `names`, a built-in distance takes only its own options.
 */
export function kernelOf(
  distance: unknown,
  options: object,
  names: readonly string[],
): Kernel | undefined {
  checkValue(typeof distance === "function", "distance", "a function, such as sspd", distance);
  const { kernel } = distance as Partial<Distance>;
  if (kernel) checkOptions(options, [...optionNames(kernel), ...names]);
  return kernel;
}

/** Checks a set and a distance's options. Times are kept only when they count. */
export function jobOf(
  kernel: Kernel,
  input: Trajectories,
  options: SpaceOptions,
  space = options.space,
): MatrixJob {
  const set = pack(input, { space });
  checkPointCount(set.coordinates.length / 2);
  const parameters = kernel.parameters(options, set.space);
  return { kernel, parameters, set: essentials(set, kernel.usesTimes?.(parameters)) };
}

/** The job for `columns`, and `rows` in the same space: the option's, or the one that either has. */
export function twoSidedJob(
  kernel: Kernel,
  rows: Trajectories,
  columns: Trajectories,
  options: SpaceOptions,
): [job: MatrixJob, rows: TrajectorySet] {
  const job = jobOf(kernel, columns, options, options.space ?? spaceIn(columns) ?? spaceIn(rows));
  return [job, rowsFor(job, rows, options.space)];
}

/** Checks trajectories that are to be measured against a job's set. */
export function rowsFor(job: MatrixJob, rows: Trajectories, space?: Space): TrajectorySet {
  const set = space ? pack(rows, { space }) : packIn(job.set.space, rows, "the others");
  const compared = job.kernel.usesTimes?.(job.parameters) && set.offsets.length > 1;
  return essentials(set, compared && checkTimes([!!set.times, !!job.set.times]));
}

function spaceIn(input: Trajectories): Space | undefined {
  if (isTrajectorySet(input)) return input.space;
  return Array.isArray(input) ? carriedSpace(input) : "sphere";
}

/** What a kernel needs of a set, so that no thread is sent its columns. */
function essentials(
  { space, coordinates, offsets, ids, times }: TrajectorySet,
  timed?: boolean,
): TrajectorySet {
  return { space, coordinates, offsets, ids, ...(timed && { times }) };
}

/** A copy of the trajectories from `start` up to `end`. */
export function sliceOf(set: TrajectorySet, start: number, end: number): TrajectorySet {
  return subset(
    set,
    new Uint32Array(end - start).map((_, k) => start + k),
  );
}
