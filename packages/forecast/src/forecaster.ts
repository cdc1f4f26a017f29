import {
  InputError,
  NOISE,
  pack,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import {
  checkInteger,
  checkOptions,
  checkPositive,
  packIn,
  seededRandom,
  type Vector,
} from "@trajkit/geometry/internal";
import { clusterTrajectories } from "@trajkit/pipeline";
import { Query } from "./features.js";
import { History } from "./history.js";
import { Paths, pointAt, squaredDistance } from "./paths.js";
import { fitCalibration, fitWeights, trainingExamples } from "./training.js";
import type { Forecast, Forecaster, ForecasterOptions, PredictOptions } from "./types.js";
import { geometricMedian, likeliestLabel, likeliestPlaces, votesOf } from "./vote.js";

/** In median trips. */
const DEFAULT_RADIUS = 0.1;
/** In median trips: the geometric median takes shorter distances as equal. */
const MEDIAN_SMOOTHING = 0.003;

const OPTIONS = [
  "space",
  "labels",
  "clusters",
  "radius",
  "seed",
  "threads",
  "signal",
  "onProgress",
];

/**
 * Learns from finished trips where unfinished ones are going. The past trips that came the same
 * way vote with their ends; how much each counts is fitted to the history itself.
 */
export async function createForecaster(
  pastTrips: Trajectories,
  options: ForecasterOptions = {},
): Promise<Forecaster> {
  checkOptions(options, OPTIONS);
  const set = pack(pastTrips, { space: options.space });
  const history = new History(set);
  const { unit } = history;
  const { space } = set;
  const { signal } = options;
  const radius = checkPositive("radius", options.radius ?? DEFAULT_RADIUS * unit);
  const random = seededRandom(options.seed);
  const labels = await labelsOf(set, options);
  signal?.throwIfAborted();
  const examples = trainingExamples(history, random);
  const weights = fitWeights(examples, unit, random);
  const calibration = fitCalibration(examples, weights, radius);

  function forecast(query: Query, alternatives: number): Forecast {
    const { trips, features, ends, distance } = history.candidatesFor(query);
    const votes = votesOf(features, weights);
    const median = geometricMedian(ends, votes, MEDIAN_SMOOTHING * unit);
    const [cluster, share] = likeliestLabel(trips, votes, labels);
    const errorAt = (end: Vector): number => Math.sqrt(squaredDistance(end, median));
    return {
      destination: pointAt(median, space),
      expectedError: ends.reduce((sum, end, k) => sum + votes[k] * errorAt(end), 0),
      alternatives: likeliestPlaces(ends, votes, radius, alternatives).map(({ centre, share }) => ({
        destination: pointAt(centre, space),
        probability: Math.min(1, calibration * share),
      })),
      route: { cluster, probability: Math.min(1, share) },
      precedent: trips[votes.indexOf(Math.max(...votes))],
      distanceToHistory: distance,
    };
  }

  function predictAll(trips: Trajectories, options: PredictOptions = {}): Forecast[] {
    checkOptions(options, ["alternatives"]);
    const alternatives = checkInteger("alternatives", options.alternatives ?? 3, 0);
    const queries = packIn(space, trips, "the history");
    const paths = new Paths(queries);
    return Array.from({ length: trajectoryCount(queries) }, (_, trip) =>
      forecast(new Query(paths, trip, queries.offsets[trip + 1] - 1, unit), alternatives),
    );
  }

  const ends = history.moving.map((trip) => history.paths.positionAt(trip, Infinity));
  const usual = geometricMedian(
    ends,
    new Float64Array(ends.length).fill(1),
    MEDIAN_SMOOTHING * unit,
  );
  return {
    space,
    tripLength: unit,
    radius,
    labels,
    usualDestination: pointAt(usual, space),
    predict: (trip, predictOptions) => predictAll([trip], predictOptions)[0],
    predictAll,
  };
}

async function labelsOf(
  set: TrajectorySet,
  { labels, radius: _, ...clustering }: ForecasterOptions,
): Promise<Int32Array> {
  if (!labels) return (await clusterTrajectories(set, clustering)).labels;
  if (clustering.clusters !== undefined)
    throw new InputError("invalid-option", "Give `labels` or `clusters`, not both.");
  if (labels.length !== trajectoryCount(set)) {
    const message = `There are ${labels.length} labels for ${trajectoryCount(set)} past trips.`;
    throw new InputError("invalid-option", message);
  }
  return Int32Array.from(labels, (label) => checkInteger("labels", label, NOISE, 2 ** 31 - 1));
}
