import {
  InputError,
  NOISE,
  pack,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { checkInteger, checkOptions, packIn } from "@trajkit/geometry/internal";
import { clusterTrajectories } from "@trajkit/pipeline";
import { arrivalForecaster } from "./arrival.js";
import { History } from "./history.js";
import { type Query, storeFloats } from "./kernel.js";
import { learn, restore } from "./parameters.js";
import { pathAhead } from "./path.js";
import { likeliestPlaces, likeliestRoute } from "./places.js";
import type {
  Forecast,
  Forecaster,
  ForecasterOptions,
  PathPoint,
  PredictOptions,
} from "./types.js";

const DEFAULT_ALTERNATIVES = 3;

const OPTIONS = [
  "space",
  "labels",
  "clusters",
  "radius",
  "parameters",
  "seed",
  "threads",
  "signal",
  "onProgress",
];

/**
 * Learns from finished trips where unfinished ones are going, and when they will arrive. The past
 * trips that came the same way vote; how much each counts is fitted to the history itself.
 */
export async function createForecaster(
  pastTrips: Trajectories,
  options: ForecasterOptions = {},
): Promise<Forecaster> {
  checkOptions(options, OPTIONS);
  if (options.parameters && options.radius !== undefined)
    throw new InputError("invalid-option", "Give `parameters` or `radius`, not both.");
  options.signal?.throwIfAborted();
  const set = pack(pastTrips, { space: options.space });
  const history = new History(set);
  const { kernel, space, unit } = history;
  const parameters = (options.parameters && restore(options.parameters)) || learn(history, options);
  const { radius, calibration, persistence } = parameters;
  const weights = storeFloats(kernel, parameters.weights);
  const arrivalOf = arrivalForecaster(kernel, parameters);
  const labels = await labelsOf(set, options);

  function forecast(query: Query, lastFix: PathPoint, wanted: Required<PredictOptions>): Forecast {
    const arrival = kernel.isTimed(query) ? arrivalOf(query, lastFix[2] as number) : undefined;
    kernel.vote(query, weights);
    const destination = history.pointAt(kernel.destination(query));
    return {
      destination,
      expectedError: unit * kernel.expectedError(query),
      ...likeliestRoute(kernel, query, labels),
      distanceToHistory: unit * kernel.distanceToHistory(query),
      ...(arrival && { arrival }),
      ...(wanted.path && {
        path: pathAhead(history, query, { lastFix, destination, arrival, persistence }),
      }),
      // Last, since it uses the votes up.
      alternatives: likeliestPlaces(kernel, query, radius / unit, wanted.alternatives).map(
        ({ candidate, share }) => ({
          destination: history.pointAt(kernel.endAt(query, candidate)),
          probability: Math.min(1, calibration * share),
        }),
      ),
    };
  }

  function predictAll(trips: Trajectories, options: PredictOptions = {}): Forecast[] {
    checkOptions(options, ["alternatives", "path"]);
    const { alternatives = DEFAULT_ALTERNATIVES, path = false } = options;
    checkInteger("alternatives", alternatives, 0);
    const queries = packIn(space, trips, "the history");
    const { offsets } = queries;
    const empty = kernel.mark();
    const load = history.loader(queries);
    const loaded = kernel.mark();
    const forecasts = Array.from({ length: trajectoryCount(queries) }, (_, trip) => {
      kernel.release(loaded);
      const query = kernel.createQuery(load(trip), offsets[trip + 1] - offsets[trip] - 1, false);
      return forecast(query, lastFixOf(queries, trip), { alternatives, path });
    });
    kernel.release(empty);
    return forecasts;
  }

  return {
    space,
    tripLength: unit,
    radius,
    labels,
    parameters,
    usualDestination: history.usualDestination,
    predict: (trip, predictOptions) => predictAll([trip], predictOptions)[0],
    predictAll,
  };
}

function lastFixOf({ coordinates, offsets, times }: TrajectorySet, trip: number): PathPoint {
  const last = offsets[trip + 1] - 1;
  const [x, y] = [coordinates[2 * last], coordinates[2 * last + 1]];
  return times ? [x, y, times[last]] : [x, y];
}

async function labelsOf(
  set: TrajectorySet,
  { labels, radius: _, parameters: __, ...clustering }: ForecasterOptions,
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
