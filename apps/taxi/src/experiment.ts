// Section V of the paper: six distances, each under four linkages and affinity propagation.
import { cut, hierarchical } from "@trajkit/clustering";
import {
  adjustedRandIndex,
  type Criteria,
  chooseClusterCount,
  criteria,
  exemplars,
  silhouettes,
  treeCriteria,
} from "@trajkit/evaluation";
import {
  type Distance,
  type DistanceMatrix,
  subset,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { distanceMatrix } from "@trajkit/pairwise";
import { discreteFrechet, frechet, hausdorff, sspd } from "@trajkit/shape";
import { dtw, lcss } from "@trajkit/warping";
import { affinityRuns } from "./affinity.js";
import { betweenLikePerTripOf } from "./between-like.js";
import { forecastCurve } from "./forecast.js";
import {
  DISTANCE_NAMES,
  type DistanceName,
  LAST_JUDGED,
  LINKAGES,
  TIMED_TRIPS,
  titleOf,
} from "./paper.js";
import type { DistanceResults, Partition, Results, Settings } from "./results.js";
import type { Source } from "./source.js";

/** Where the curves of the linkages end. */
const MAX_CLUSTERS = 150;
const LAST_MERGES = 20;
const TIMING_RUNS = 9;

type Judges = Record<DistanceName, { readonly matrix: DistanceMatrix; readonly seconds: number }>;

function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueAt: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueAt(key)])) as Record<Key, Value>;
}

async function timedMatrix(
  set: TrajectorySet,
  name: DistanceName,
  { space, epsilon }: Settings,
  threads?: number,
): Promise<Judges[DistanceName]> {
  const start = performance.now();
  const distance = { sspd, frechet, hausdorff, discreteFrechet, dtw, lcss }[
    name
  ] as Distance<object>;
  const options = { space, threads, ...(name === "lcss" && { epsilon }) };
  const matrix = await distanceMatrix(set, distance, options);
  return { matrix, seconds: (performance.now() - start) / 1000 };
}

async function sampleSeconds(
  set: TrajectorySet,
  name: DistanceName,
  settings: Settings,
): Promise<number> {
  const count = Math.min(TIMED_TRIPS, trajectoryCount(set));
  const sample = subset(set, [...Array(count).keys()]);
  let best = Infinity;
  for (let run = 0; run < TIMING_RUNS; run++) {
    best = Math.min(best, (await timedMatrix(sample, name, settings, 1)).seconds);
  }
  return best;
}

/** Clusters with one distance, and measures its clusters with all six. */
function clusterWith(
  name: DistanceName,
  judges: Judges,
  { routes }: Source,
  settings: Settings,
): Omit<DistanceResults, "seconds"> {
  const { matrix } = judges[name];
  const trees = recordOf(LINKAGES, (linkage) => hierarchical(matrix, { linkage }));
  const maxClusters = Math.min(matrix.size, Math.max(MAX_CLUSTERS, settings.clusters));
  const wardCurves = recordOf(DISTANCE_NAMES, (judge) =>
    treeCriteria(judges[judge].matrix, trees.ward, { maxClusters }),
  );
  const runs = affinityRuns(matrix).map((run) => ({
    ...run,
    measured: recordOf(DISTANCE_NAMES, (judge): Criteria => {
      const { perCluster: _, ...scores } = criteria(judges[judge].matrix, run.labels);
      return scores;
    }),
  }));
  const rising = runs.toSorted((a, b) => a.measured[name].clusters - b.measured[name].clusters);

  const betweenLikePerTrip = betweenLikePerTripOf(matrix);

  function partitionOf(labels: Int32Array, measured: (judge: DistanceName) => Criteria): Partition {
    return {
      labels,
      exemplars: exemplars(matrix, labels),
      criteria: measured(name),
      wellPlaced: silhouettes(matrix, labels).filter((value) => value > 0).length / labels.length,
      judgedBy: recordOf(
        DISTANCE_NAMES,
        (judge) => measured(judge).meanWithinLike / wardCurves[judge][0].withinLike,
      ),
      agreement: routes && adjustedRandIndex(routes, labels),
    };
  }

  const wardCut = (clusters: number): Int32Array => cut(trees.ward, { clusters });
  return {
    curves: {
      ...recordOf(LINKAGES, (linkage) =>
        linkage === "ward"
          ? wardCurves[name].map((point) =>
              point.clusters > LAST_JUDGED
                ? point
                : { ...point, betweenLikePerTrip: betweenLikePerTrip(wardCut(point.clusters)) },
            )
          : treeCriteria(matrix, trees[linkage], { maxClusters }),
      ),
      affinity: rising.map((run) => ({
        ...run.measured[name],
        betweenLikePerTrip: betweenLikePerTrip(run.labels),
        relativePreference: run.relativePreference,
        preference: run.preference,
        netSimilarity: run.netSimilarity,
        iterations: run.iterations,
      })),
    },
    judgedCurves: recordOf(DISTANCE_NAMES, (judge) => ({
      ward: wardCurves[judge].slice(0, LAST_JUDGED),
      affinity: rising.map((run) => run.measured[judge]),
    })),
    lastHeights: recordOf(LINKAGES, (linkage) =>
      [...trees[linkage].merges.subarray(-4 * LAST_MERGES)].filter((_, at) => at % 4 === 2),
    ),
    chosenClusters: chooseClusterCount(matrix, trees.ward).clusters,
    partitions: {
      ward: partitionOf(
        wardCut(settings.clusters),
        (judge) => wardCurves[judge][settings.clusters - 1],
      ),
      affinity: partitionOf(runs[0].labels, (judge) => runs[0].measured[judge]),
    },
  };
}

/** Runs the whole experiment, and tells `onStep` what it is about to do. */
export async function runExperiment(
  source: Source,
  settings: Settings,
  onStep: (step: string) => void,
): Promise<Results> {
  const { set } = source;
  const judges = {} as Judges;
  for (const name of DISTANCE_NAMES) {
    onStep(`Measuring every pair with ${titleOf(name)}`);
    judges[name] = await timedMatrix(set, name, settings);
  }
  const distances = {} as Record<DistanceName, DistanceResults>;
  for (const name of DISTANCE_NAMES) {
    onStep(`Clustering with ${titleOf(name)}`);
    distances[name] = {
      seconds: { sample: await sampleSeconds(set, name, settings), all: judges[name].seconds },
      ...clusterWith(name, judges, source, settings),
    };
  }
  onStep("Forecasting destinations");
  return { trips: trajectoryCount(set), settings, distances, forecast: await forecastCurve(set) };
}
