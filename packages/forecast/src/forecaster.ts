import {
  NOISE,
  pack,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { checkInteger, checkPositive, seededRandom } from "@trajkit/geometry/internal";
import { clusterTrajectories } from "@trajkit/pipeline";
import { Outset } from "./clues.js";
import { History } from "./history.js";
import { learnCosts, learnTrust, rehearse } from "./learn.js";
import { Paths, pointAt, squaredGap } from "./paths.js";
import { packIn } from "./space.js";
import type { Forecast, Forecaster, ForecasterOptions, PredictOptions } from "./types.js";
import { heaviestLabel, heaviestPlaces, medianOf, weigh } from "./vote.js";

/** In median trips. */
const USUAL_RADIUS = 0.1;
const PRECISION = 0.003;

/**
 * Learns from finished trips where unfinished ones are going. The past trips that came the same
 * way vote with their ends; how much each counts is fitted to the history itself.
 */
export async function createForecaster(
  pastTrips: Trajectories,
  { ...options }: ForecasterOptions = {},
): Promise<Forecaster> {
  const set = pack(pastTrips, { space: options.space });
  const history = new History(set);
  const { unit } = history;
  const { space } = set;
  const radius = checkPositive("radius", options.radius ?? USUAL_RADIUS * unit);
  const random = seededRandom(options.seed);
  const labels = await labelsOf(set, options);
  options.signal?.throwIfAborted();
  const rehearsals = rehearse(history, random);
  const costs = learnCosts(rehearsals, unit, random);
  const trust = learnTrust(rehearsals, costs, radius);

  function forecast(outset: Outset, alternatives: number): Forecast {
    const { trips, clues, ends, distance } = history.precedentsOf(outset);
    const weights = weigh(clues, costs);
    const median = medianOf(ends, weights, PRECISION * unit);
    const [cluster, share] = heaviestLabel(trips, weights, labels);
    return {
      destination: pointAt(median, space),
      expectedError: ends.reduce(
        (sum, end, k) => sum + weights[k] * Math.sqrt(squaredGap(end, median)),
        0,
      ),
      alternatives: heaviestPlaces(ends, weights, radius, alternatives).map(
        ({ centre, weight }) => ({
          destination: pointAt(centre, space),
          probability: Math.min(1, trust * weight),
        }),
      ),
      route: { cluster, probability: Math.min(1, share) },
      precedent: trips[weights.indexOf(Math.max(...weights))],
      distanceToHistory: distance,
    };
  }

  function predictAll(trips: Trajectories, { alternatives = 3 }: PredictOptions = {}): Forecast[] {
    checkInteger("alternatives", alternatives, 0);
    const queries = packIn(space, trips);
    const paths = new Paths(queries);
    return Array.from({ length: trajectoryCount(queries) }, (_, trip) =>
      forecast(new Outset(paths, trip, queries.offsets[trip + 1] - 1, unit), alternatives),
    );
  }

  const ends = history.moving.map((trip) => history.paths.positionAt(trip, Infinity));
  const usual = medianOf(ends, new Float64Array(ends.length).fill(1), PRECISION * unit);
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

async function labelsOf(set: TrajectorySet, options: ForecasterOptions): Promise<Int32Array> {
  const { labels, clusters, seed, threads, signal, onProgress } = options;
  if (!labels)
    return (await clusterTrajectories(set, { clusters, seed, threads, signal, onProgress })).labels;
  if (clusters !== undefined) throw new TypeError("Give labels or clusters, not both.");
  if (labels.length !== trajectoryCount(set)) {
    throw new RangeError(
      `There are ${labels.length} labels for ${trajectoryCount(set)} past trips.`,
    );
  }
  return Int32Array.from(labels, (label) => checkInteger("A label", label, NOISE, 2 ** 31 - 1));
}
