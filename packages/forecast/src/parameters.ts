// What a forecaster learns from its history, as plain JSON that can be stored.
import { InputError, pack, type Trajectories } from "@trajkit/geometry";
import { checkOptions, checkPositive, seededRandom } from "@trajkit/geometry/internal";
import { fitArrival, INITIAL_ARRIVAL } from "./arrival.js";
import { hasWayToGo, trainingExamples } from "./examples.js";
import { History } from "./history.js";
import { fitPersistence } from "./path.js";
import { fitCalibration } from "./places.js";
import type { Arrival, ForecastParameters, LearningOptions } from "./types.js";
import { fitWeights, INITIAL_WEIGHTS } from "./weights.js";

/** It changes with the features or the predictors, since their weights then mean something else. */
const VERSION = 1;

/** In median trips. */
const DEFAULT_RADIUS = 0.1;

/** Learns what `createForecaster` would, for a later call of it with the same trips. */
export function learnForecastParameters(
  pastTrips: Trajectories,
  options: LearningOptions = {},
): ForecastParameters {
  checkOptions(options, ["space", "radius", "seed"]);
  return learn(new History(pack(pastTrips, { space: options.space })), options);
}

export function learn(history: History, options: LearningOptions): ForecastParameters {
  const { kernel, unit } = history;
  const radius = checkPositive("radius", options.radius ?? DEFAULT_RADIUS * unit);
  const before = kernel.mark();
  const examples = trainingExamples(history, seededRandom(options.seed));
  const trips = history.trips.length;
  const arrival = fitArrival(kernel, examples, trips);
  const queries = examples.filter(hasWayToGo).map(({ query }) => query);
  const weights = fitWeights(kernel, queries, {
    addGradient: kernel.addDestinationGradient,
    trips,
  });
  const calibration = fitCalibration(kernel, queries, { weights, radius: radius / unit, trips });
  const persistence = fitPersistence(kernel, queries, { weights, ...arrival });
  kernel.release(before);
  return { version: VERSION, weights, radius, calibration, persistence, ...arrival };
}

/** A copy of stored parameters, unless they are of another version. Throws on damage. */
export function restore(stored: ForecastParameters): ForecastParameters | undefined {
  const { version, weights, arrivalWeights, radius, calibration, persistence, arrival } = stored;
  if (version !== VERSION) return undefined;
  const fits = (list: unknown, { length }: readonly number[]): boolean =>
    Array.isArray(list) && list.length === length && list.every(Number.isFinite);
  const names = Object.keys(INITIAL_ARRIVAL) as (keyof Arrival)[];
  const isWhole =
    [weights, arrivalWeights].every((list) => fits(list, INITIAL_WEIGHTS)) &&
    names.every((name) => fits(arrival?.[name], INITIAL_ARRIVAL[name])) &&
    [radius, calibration].every((value) => Number.isFinite(value) && value > 0) &&
    persistence >= 0;
  if (isWhole) return structuredClone(stored);
  throw new InputError("invalid-data", "The forecast parameters are damaged.");
}
