import {
  type Distance,
  type DistanceKernel,
  type OptionsArgument,
  type SpaceOptions,
  type Trajectories,
  type Trajectory,
  trajectoryCount,
} from "@trajkit/geometry";
import { isOneTrajectory } from "@trajkit/geometry/internal";
import { jobOf, kernelOf, rowsFor, sliceOf, spaceOfBoth, twoSidedJob } from "./inputs.js";
import type { RunOptions } from "./options.js";
import { rememberedSearch } from "./remembered-search.js";
import { runTasks } from "./run-tasks.js";
import { checkLimit, type Limit, type Neighbour, Search, searchingOf } from "./search.js";
import type { Task } from "./work.js";

export interface NearestOptions extends RunOptions, Limit {}

// About how many pairs of points a task would take without pruning.
const TASK_WORK = 1e8;
const MOST_QUERIES_A_TASK = 1024;

/**
 * The candidates nearest to a trajectory: exactly those that measuring them all would give, but
 * most are passed over by lower bounds. Later calls on unchanged candidates reuse their
 * preparation; {@link createSearch} also spares checking that they are unchanged.
 */
export function nearest<Options extends SpaceOptions>(
  query: Trajectory,
  candidates: Trajectories,
  distance: Distance<Options>,
  ...options: OptionsArgument<NoInfer<Options> & NearestOptions>
): Promise<Neighbour[]>;
/** The same for each of many queries, on several threads. */
export function nearest<Options extends SpaceOptions>(
  queries: Trajectories,
  candidates: Trajectories,
  distance: Distance<Options>,
  ...options: OptionsArgument<NoInfer<Options> & NearestOptions>
): Promise<Neighbour[][]>;
export async function nearest(
  input: Trajectory | Trajectories,
  candidates: Trajectories,
  distance: unknown,
  options: NearestOptions = {},
): Promise<Neighbour[] | Neighbour[][]> {
  const kernel = builtInKernel(distance);
  const limit = checkLimit(options);
  if (!isOneTrajectory(input)) return nearestToEach(input, candidates, kernel, limit, options);
  options.signal?.throwIfAborted();
  const space = spaceOfBoth([input], candidates, options);
  const { job, search } = rememberedSearch(kernel, candidates, { ...options, space });
  const found = search.find(rowsFor(job, [input], options), 0, limit);
  options.onProgress?.(1, 1);
  return found;
}

/**
 * Prepares candidates once, and returns a function that finds the nearest to one trajectory, as
 * {@link nearest} does. A bare array is taken to lie in the candidates' space.
 */
export function createSearch<Options extends SpaceOptions>(
  candidates: Trajectories,
  distance: Distance<Options>,
  ...options: OptionsArgument<NoInfer<Options>>
): (query: Trajectory, limit?: Limit) => Neighbour[];
export function createSearch(
  candidates: Trajectories,
  distance: unknown,
  options: SpaceOptions = {},
): (query: Trajectory, limit?: Limit) => Neighbour[] {
  const job = jobOf(builtInKernel(distance), candidates, options);
  const search = new Search(searchingOf(job), true);
  return (query, limit = {}) => search.find(rowsFor(job, [query], options), 0, checkLimit(limit));
}

async function nearestToEach(
  input: Trajectories,
  candidates: Trajectories,
  kernel: DistanceKernel<SpaceOptions>,
  limit: Required<Limit>,
  options: NearestOptions,
): Promise<Neighbour[][]> {
  const [job, queries] = twoSidedJob(kernel, input, candidates, options);
  const queryCount = trajectoryCount(queries);
  const queryWork = (queries.offsets[queryCount] / queryCount) * (job.set.coordinates.length / 2);
  const perTask = Math.min(Math.ceil(TASK_WORK / queryWork) || 1, MOST_QUERIES_A_TASK);
  const taskAt = (index: number): Task => {
    const [start, end] = [index * perTask, Math.min((index + 1) * perTask, queryCount)];
    return { start, end, rows: sliceOf(queries, start, end) };
  };

  const answers: Neighbour[][] = new Array(queryCount);
  let done = 0;
  const collect = (index: number, flat: Float64Array): void => {
    for (let at = 0, query = index * perTask; at < flat.length; query++, done++) {
      const found: Neighbour[] = new Array(flat[at++]);
      for (let k = 0; k < found.length; k++) found[k] = { index: flat[at++], distance: flat[at++] };
      answers[query] = found;
    }
    options.onProgress?.(done, queryCount);
  };
  const work = { ...searchingOf(job), limit };
  await runTasks(work, Math.ceil(queryCount / perTask), taskAt, collect, options);
  return answers;
}

function builtInKernel(distance: unknown): DistanceKernel<SpaceOptions> {
  const kernel = kernelOf(distance);
  if (kernel) return kernel;
  throw new TypeError(
    "A search needs a built-in distance, whose lower bounds are known. For your own function, use crossDistances.",
  );
}
