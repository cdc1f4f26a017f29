import {
  type Distance,
  type DistanceKernel,
  type MatrixJob,
  pack,
  pointsOf,
  type Space,
  type SpaceOptions,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { checkTimes, isTrajectorySet } from "@trajkit/geometry/internal";
import { checkPointCount } from "@trajkit/kernel";
import type { Measuring } from "./work.js";

/** The kernel of a built-in distance; undefined for the user's own function. */
export function kernelOf(distance: unknown): DistanceKernel<SpaceOptions> | undefined {
  if (typeof distance === "function") return (distance as Partial<Distance>).kernel;
  throw new TypeError(`The distance must be a function, such as sspd, but is ${String(distance)}.`);
}

/** The items that the user's own function is given. */
export function itemsOf(input: unknown): readonly unknown[] {
  if (isTrajectorySet(input)) {
    return Array.from({ length: trajectoryCount(input) }, (_, index) => pointsOf(input, index));
  }
  const items = Array.isArray(input) ? input : (input as { features?: unknown })?.features;
  if (Array.isArray(items)) return items;
  throw new TypeError("The items must be an array, a GeoJSON FeatureCollection or a packed set.");
}

/** The options for the user's own function: a set's bare points no longer carry its space. */
export function withSpaceOf<Options extends SpaceOptions>(
  input: unknown,
  options: Options,
): Options {
  return isTrajectorySet(input) ? { ...options, space: options.space ?? input.space } : options;
}

/** Checks a set and a distance's options. Times are kept only when they count. */
export function jobOf(
  kernel: DistanceKernel<SpaceOptions>,
  input: Trajectories,
  options: SpaceOptions,
): MatrixJob {
  const { times, ...set } = pack(input, { space: options.space });
  checkPointCount(set.coordinates.length / 2);
  const parameters = kernel.parameters(options, set.space);
  return { kernel, parameters, set: kernel.usesTimes?.(parameters) ? { ...set, times } : set };
}

/** The option, or else the space that either side carries. */
export function spaceOfBoth(
  rows: Trajectories,
  columns: Trajectories,
  { space }: SpaceOptions,
): Space {
  return space ?? carriedSpace(columns) ?? carriedSpace(rows) ?? "plane";
}

/** The job for `columns`, and `rows` in the same space. */
export function twoSidedJob(
  kernel: DistanceKernel<SpaceOptions>,
  rows: Trajectories,
  columns: Trajectories,
  options: SpaceOptions,
): [job: MatrixJob, rows: TrajectorySet] {
  const job = jobOf(kernel, columns, { ...options, space: spaceOfBoth(rows, columns, options) });
  return [job, rowsFor(job, rows, options)];
}

/** Checks trajectories that are to be measured against a job's set. */
export function rowsFor(job: MatrixJob, rows: Trajectories, options: SpaceOptions): TrajectorySet {
  const { space } = job.set;
  if (options.space === undefined && (carriedSpace(rows) ?? space) !== space) {
    throw new RangeError(
      "One side lies on the plane and the other on the sphere: set space to choose.",
    );
  }
  const { times, ...set } = pack(rows, { space });
  const compared = job.kernel.usesTimes?.(job.parameters) && set.offsets.length > 1;
  return compared && checkTimes([!!times, !!job.set.times]) ? { ...set, times } : set;
}

/** Bare arrays carry no space. */
function carriedSpace(input: Trajectories): Space | undefined {
  if (isTrajectorySet(input)) return input.space;
  return Array.isArray(input) && input.every(Array.isArray) ? undefined : "sphere";
}

/** A job as plain data, which a thread can be sent. */
export function measuringOf({ kernel, parameters, set }: MatrixJob): Measuring {
  return { module: kernel.module(set.space), parameters, set };
}

/** The trajectories from `start` up to `end`, copied so that a thread is sent no more than these. */
export function sliceOf(set: TrajectorySet, start: number, end: number): TrajectorySet {
  const [first, last] = [set.offsets[start], set.offsets[end]];
  return {
    space: set.space,
    coordinates: set.coordinates.slice(2 * first, 2 * last),
    offsets: set.offsets.slice(start, end + 1).map((offset) => offset - first),
    ids: set.ids?.slice(start, end),
    times: set.times?.slice(first, last),
  };
}
