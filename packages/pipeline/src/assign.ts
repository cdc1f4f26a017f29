// Gives trajectories the cluster of their nearest reference.
import {
  NOISE,
  subset,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { checkOptions, packIn } from "@trajkit/geometry/internal";
import type { Assignment } from "./assignment.js";
import { batchesOf, indicesOf } from "./batches.js";
import { Comparer } from "./comparer.js";
import { distancesToExemplars } from "./exemplars.js";
import type { ClusterModel } from "./model.js";
import { JOB_OPTIONS, type JobOptions } from "./options.js";

/**
 * Assigns trajectories to the clusters of an earlier result, with its distance and settings.
 * Bare arrays are taken to be in the model's space.
 */
export async function assignTrajectories(
  trajectories: Trajectories,
  { distance, metadata: _, ...data }: ClusterModel,
  { ...options }: JobOptions = {},
): Promise<Assignment> {
  checkOptions(options, JOB_OPTIONS);
  // All is copied before the first await, after which the caller may change it.
  const model = { distance, ...structuredClone(data) };
  const comparer = new Comparer(model, options);
  const packed = packIn(model.references.space, trajectories, "the model");
  const set = comparer.snapshot(trajectories, packed);
  const found = await assignToNearest(set, indicesOf(set), model, options);
  const exemplars = subset(model.references, model.exemplars);
  const exemplarDistances = await distancesToExemplars(set, found.labels, exemplars, comparer);
  return { ...found, exemplarDistances };
}

/** Labels and outlier scores for all of `set`, of which only those at `indices` are filled in. */
export async function assignToNearest(
  set: TrajectorySet,
  indices: Int32Array,
  model: ClusterModel,
  options: JobOptions,
): Promise<Omit<Assignment, "exemplarDistances">> {
  const { references, reach } = model;
  const comparer = new Comparer(model, options);
  const labels = new Int32Array(trajectoryCount(set));
  const outlierScores = new Float64Array(labels.length);
  let start = 0;
  for (const batch of batchesOf(set, indices)) {
    const queries = subset({ ...set, ids: undefined }, batch);
    const found = await comparer.nearest(queries, references, (done) =>
      options.onProgress?.(start + done, indices.length, "assignment"),
    );
    for (const [k, [{ index, distance }]] of found.entries()) {
      const label = model.labels[index];
      labels[batch[k]] = reach && distance > reach[label] ? NOISE : label;
      outlierScores[batch[k]] = distance;
    }
    start += batch.length;
  }
  return { labels, outlierScores };
}
