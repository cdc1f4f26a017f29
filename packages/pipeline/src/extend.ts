import { idOf, subset, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { membersOf, seededRandom } from "@trajkit/geometry/internal";
import { joinNearest, measureOf } from "./assign.js";
import type { Assignment } from "./assignment.js";
import { centralMember, distancesToExemplars } from "./exemplars.js";
import type { ClusterModel } from "./model.js";
import type { RunOptions } from "./options.js";

/** Clusters of a whole set. */
export interface Grouping {
  readonly assignment: Assignment;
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
  { assignment: own, model }: Grouping,
  options: RunOptions & { readonly seed?: number },
): Promise<Grouping> {
  const sampled = new Set(sample);
  const all = new Int32Array(trajectoryCount(set)).map((_, index) => index);
  const others = all.filter((index) => !sampled.has(index));
  const { labels, outlierScores } = await joinNearest(set, others, model, options);
  for (const [k, index] of sample.entries()) {
    labels[index] = own.labels[k];
    outlierScores[index] = own.outlierScores[k];
  }

  const measure = measureOf(model, options);
  const random = seededRandom(options.seed);
  const exemplars = model.exemplars.map((k) => sample[k]);
  for (const [cluster, members] of membersOf(labels).entries()) {
    exemplars[cluster] = await centralMember(set, members, exemplars[cluster], measure, random);
  }
  const exemplarDistances = await distancesToExemplars(
    set,
    labels,
    subset(set, exemplars),
    measure,
  );

  const kept = Int32Array.from(new Set([...sample, ...exemplars]));
  return {
    assignment: { labels, outlierScores, exemplarDistances },
    exemplars,
    model: {
      ...model,
      references: namedSubset(set, kept),
      labels: kept.map((index) => labels[index]),
      exemplars: exemplars.map((index) => kept.indexOf(index)),
    },
  };
}
