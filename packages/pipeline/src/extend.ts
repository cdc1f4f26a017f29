import { idOf, subset, type TrajectorySet } from "@trajkit/geometry";
import { membersOf, seededRandom } from "@trajkit/geometry/internal";
import { assignToNearest } from "./assign.js";
import type { Assignment } from "./assignment.js";
import { indicesOf } from "./batches.js";
import { Comparer } from "./comparer.js";
import { approximateMedoid, distancesToExemplars } from "./exemplars.js";
import type { ClusterModel } from "./model.js";
import type { JobOptions } from "./options.js";

/** Clusters of a whole set. */
export interface Grouping extends Assignment {
  /** For each cluster, the index of its exemplar in the set. */
  readonly exemplars: Int32Array;
  readonly model: ClusterModel;
}

/** The trajectories at `indices`, under the names that they have in the whole set. */
export function namedSubset(set: TrajectorySet, indices: Int32Array): TrajectorySet {
  return { ...subset(set, indices), ids: Array.from(indices, (index) => idOf(set, index)) };
}

/**
 * Extends the clusters of the trajectories at the rising indices `sample` to the whole set. The
 * exemplars are then sought again among all members, and join the model's references.
 */
export async function extendSample(
  set: TrajectorySet,
  sample: Int32Array,
  { model, ...ofSample }: Grouping,
  options: JobOptions & { readonly seed?: number },
): Promise<Grouping> {
  const sampled = new Set(sample);
  const others = indicesOf(set).filter((index) => !sampled.has(index));
  const { labels, outlierScores } = await assignToNearest(set, others, model, options);
  for (const [k, index] of sample.entries()) {
    labels[index] = ofSample.labels[k];
    outlierScores[index] = ofSample.outlierScores[k];
  }

  const comparer = new Comparer(model, options);
  const random = seededRandom(options.seed);
  const exemplars = model.exemplars.map((k) => sample[k]);
  for (const [k, members] of membersOf(labels).entries()) {
    exemplars[k] = await approximateMedoid(set, members, exemplars[k], comparer, random);
  }
  const kept = Int32Array.from(new Set([...sample, ...exemplars]));
  return {
    labels,
    outlierScores,
    exemplarDistances: await distancesToExemplars(set, labels, subset(set, exemplars), comparer),
    exemplars,
    model: {
      ...model,
      references: namedSubset(set, kept),
      labels: kept.map((index) => labels[index]),
      exemplars: exemplars.map((index) => kept.indexOf(index)),
    },
  };
}
