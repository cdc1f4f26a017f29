// Gives trajectories the cluster of their nearest reference, found by exact, pruned search.
import {
  NOISE,
  pack,
  subset,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { isTrajectorySet } from "@trajkit/geometry/internal";
import { crossDistances, nearest } from "@trajkit/pairwise";
import type { Assignment } from "./assignment.js";
import { batchesOf } from "./batches.js";
import { distanceNamed } from "./distances.js";
import { distancesToExemplars, type Measure } from "./exemplars.js";
import type { ClusterModel } from "./model.js";
import type { RunOptions } from "./options.js";
import { snapshot } from "./snapshot.js";

/**
 * Assigns trajectories to the clusters of an earlier result, with its distance and settings.
 * Bare arrays are taken to be in the model's space.
 */
export async function assignTrajectories(
  trajectories: Trajectories,
  given: ClusterModel,
  { ...options }: RunOptions = {},
): Promise<Assignment> {
  const model = structuredClone(given);
  const { space } = model.references;
  if (isTrajectorySet(trajectories) && trajectories.space !== space) {
    throw new RangeError(
      `The model was made on the ${space}, but the trajectories are on the ${trajectories.space}.`,
    );
  }
  const packed = pack(trajectories, { space });
  const set = isTrajectorySet(trajectories) ? snapshot(packed) : packed;
  const all = new Int32Array(trajectoryCount(set)).map((_, index) => index);
  const found = await joinNearest(set, all, model, options);
  const exemplars = subset(model.references, model.exemplars);
  const measure = measureOf(model, options);
  const exemplarDistances = await distancesToExemplars(set, found.labels, exemplars, measure);
  return { ...found, exemplarDistances };
}

/** The model's distance, between any two sets. */
export function measureOf(model: ClusterModel, { threads, signal }: RunOptions): Measure {
  const options = { ...model.settings, threads, signal };
  return async (rows, columns) =>
    (await crossDistances(rows, columns, distanceNamed(model.distance), options)).values;
}

/** Labels and outlier scores for all of `set`, of which only those at `indices` are filled in. */
export async function joinNearest(
  set: TrajectorySet,
  indices: Int32Array,
  model: ClusterModel,
  { threads, signal, onProgress }: RunOptions,
): Promise<Omit<Assignment, "exemplarDistances">> {
  const { references, reach } = model;
  const labels = new Int32Array(trajectoryCount(set));
  const outlierScores = new Float64Array(labels.length);
  let start = 0;
  for (const batch of batchesOf(set, indices)) {
    const queries = subset({ ...set, ids: undefined }, batch);
    const found = await nearest(queries, references, distanceNamed(model.distance), {
      ...model.settings,
      k: 1,
      threads,
      signal,
      onProgress: (done) => onProgress?.(start + done, indices.length, "assignment"),
    });
    for (const [k, [{ index, distance }]] of found.entries()) {
      const label = model.labels[index];
      labels[batch[k]] = reach && distance > reach[label] ? NOISE : label;
      outlierScores[batch[k]] = distance;
    }
    start += batch.length;
  }
  return { labels, outlierScores };
}
