// From trajectories to clusters: a matrix of all of them or of a sample, a method on that matrix,
// its scores, and then the nearest-neighbour assignment of whatever the sample left out.
import { type ClusterCount, criteria, silhouette } from "@trajkit/evaluation";
import {
  distanceAt,
  NOISE,
  pack,
  type SpaceOptions,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { isTrajectorySet, membersOf, sizeOrder } from "@trajkit/geometry/internal";
import { distanceMatrix } from "@trajkit/pairwise";
import { type Assignment, type ClusterExtent, clusterExtents } from "./assignment.js";
import { distanceNamed, nameOfDistance, settingsOf } from "./distances.js";
import { extendSample, type Grouping, namedSubset } from "./extend.js";
import { checkMethod, type Method, type MethodSettings, RECIPES } from "./methods.js";
import type { ClusterModel } from "./model.js";
import { neighbourDistances } from "./neighbours.js";
import type { ClusterOptions } from "./options.js";
import { chooseMembers } from "./plan.js";
import { snapshot } from "./snapshot.js";

/** One cluster of a result. */
export interface Cluster extends ClusterExtent {
  /** The index of its most central member. */
  readonly exemplar: number;
}

/** How good a clustering is. Noise is left out. */
export interface Scores {
  /** Over every trajectory. The other scores come from the matrix, so from the sample if any. */
  readonly meanDistanceToExemplar: number;
  readonly withinLike: number;
  readonly betweenLike: number;
  /** NaN under two clusters. */
  readonly silhouette: number;
}

/** The result of `clusterTrajectories`. */
export interface Clustering extends Assignment {
  readonly method: Method;
  /** By label, which is by falling size. */
  readonly clusters: readonly Cluster[];
  readonly scores: Scores;
  /** The method's settings that were left out, as the data decided them. */
  readonly chosen: MethodSettings;
  /** If the number of clusters was chosen: on what basis, and the curve behind it. */
  readonly choice?: ClusterCount;
  /** The indices of the trajectories in the matrix, if these were only a sample. */
  readonly sample?: Int32Array;
  /** For `assignTrajectories`. */
  readonly model: ClusterModel;
}

/**
 * Clusters trajectories, by default with SSPD and Ward's linkage into a number of clusters that
 * the data suggests. A set too large for its matrix is clustered from a seeded sample, and every
 * other trajectory joins its nearest sampled one.
 */
export async function clusterTrajectories<Own extends SpaceOptions = SpaceOptions>(
  trajectories: Trajectories,
  options?: ClusterOptions<Own> & NoInfer<Own>,
): Promise<Clustering> {
  const given: ClusterOptions<Own> = { ...options };
  const packed = pack(trajectories, { space: given.space });
  const members = chooseMembers(packed, given);
  const set = isTrajectorySet(trajectories) ? snapshot(packed) : packed;
  const share = members.length / trajectoryCount(set);
  const sampled = share < 1;
  const { grouping, ...found } = await clusterMatrix(
    sampled ? namedSubset(set, members) : set,
    share,
    given,
  );
  const { assignment, exemplars, model } = sampled
    ? await extendSample(set, members, grouping, given)
    : grouping;

  const clusters = clusterExtents(assignment, exemplars.length).map((extent, label) => ({
    ...extent,
    exemplar: exemplars[label],
  }));
  const total = (part: (cluster: Cluster) => number): number =>
    clusters.reduce((sum, cluster) => sum + part(cluster), 0);
  const meanDistanceToExemplar =
    total(({ size, spread }) => size * spread) / total(({ size }) => size);
  return numberedBySize({
    ...assignment,
    ...found,
    clusters,
    scores: { meanDistanceToExemplar, ...found.scores },
    ...(sampled && { sample: members }),
    model,
  });
}

interface MatrixClustering extends Pick<Clustering, "method" | "chosen" | "choice"> {
  readonly grouping: Grouping;
  readonly scores: Omit<Scores, "meanDistanceToExemplar">;
}

/** Everything that needs the matrix, which is let go on return. `share` is the part sampled. */
async function clusterMatrix<Own extends SpaceOptions>(
  references: TrajectorySet,
  share: number,
  options: ClusterOptions<Own>,
): Promise<MatrixClustering> {
  const { threads, signal, runner, onProgress } = options;
  const method = checkMethod(options);
  const distance = nameOfDistance(options.distance);
  const settings = structuredClone(settingsOf(options));
  const matrix = await distanceMatrix(references, distanceNamed(distance), {
    ...settings,
    threads,
    signal,
    runner,
    onProgress: onProgress && ((done, total) => onProgress(done, total, "distances")),
  });
  const minClusterSize =
    options.minClusterSize && Math.max(2, Math.round(options.minClusterSize * share));
  const { labels, ...found } = RECIPES[method].run(matrix, { ...options, minClusterSize });
  signal?.throwIfAborted();

  const { perCluster, withinLike, betweenLike } = criteria(matrix, labels);
  const exemplars = Int32Array.from(perCluster, ({ exemplar }) => exemplar);
  const outlierScores = neighbourDistances(matrix, 1);
  const exemplarDistances = Float64Array.from(labels, (label, index) =>
    label === NOISE ? Number.NaN : distanceAt(matrix, index, exemplars[label]),
  );
  // A newcomer may lie as far from a dense cluster as its own members lie from each other.
  const radius = options.radius ?? found.chosen.radius;
  const reach =
    RECIPES[method].takes.includes("minPoints") &&
    membersOf(labels).map(
      (members) => radius ?? members.reduce((most, i) => Math.max(most, outlierScores[i]), 0),
    );
  return {
    method,
    ...found,
    scores: { withinLike, betweenLike, silhouette: silhouette(matrix, labels) },
    grouping: {
      assignment: { labels, outlierScores, exemplarDistances },
      exemplars,
      model: { distance, settings, references, labels, exemplars, ...(reach && { reach }) },
    },
  };
}

function numberedBySize(clustering: Clustering): Clustering {
  const { clusters, model } = clustering;
  const { reach } = model;
  const { order, renumber } = sizeOrder(clusters.map(({ size }) => size));
  return {
    ...clustering,
    labels: clustering.labels.map(renumber),
    clusters: order.map((label) => clusters[label]),
    model: {
      ...model,
      labels: model.labels.map(renumber),
      exemplars: Int32Array.from(order, (label) => model.exemplars[label]),
      ...(reach && { reach: order.map((label) => reach[label]) }),
    },
  };
}
