// The arrival time and its 80% interval. The candidates vote on the time left, and three quantile
// regressions learn how far to trust them and how much of a delay carries on. Times are logarithms here.
import { type Example, hasWayToGo } from "./examples.js";
import { type Kernel, type Query, storeFloats } from "./kernel.js";
import { combine, quantileRegression } from "./quantile-regression.js";
import type { Arrival, ForecastParameters } from "./types.js";
import { fitWeights } from "./weights.js";

/** The share of arrivals before the interval, and that after it. */
const TAIL = 0.1;
/** The initial coefficients count as much as about this many trips. */
const REGULARIZATION = 20;
/** Before this completion, so little is known that the examples would only blur the estimate. */
const MIN_COMPLETION = 0.12;

type ArrivalParameters = Pick<ForecastParameters, "arrivalWeights" | "arrival">;

/**
 * A coefficient for each predictor. Before training, the candidates are believed give or take a
 * quarter, the time leans towards their longer tail, and half of a delay carries on.
 */
export const INITIAL_ARRIVAL: ForecastParameters["arrival"] = {
  early: [-0.25, 1, 1, 0, 0.25, 0.25, 0, 0],
  time: [0, 1, 0.25, 0.15, 0.25, 0.25, 0, 0],
  late: [0.25, 1, 0, 1, 0.25, 0.25, 0, 0],
};

/** A function that takes a vote with these weights, and gives the predictors of the regressions. */
function predictorsBy(kernel: Kernel, weights: readonly number[]): (query: Query) => number[] {
  const address = storeFloats(kernel, weights);
  return (query) => {
    kernel.vote(query, address);
    const median = kernel.timeLeft(query, 0.5);
    return [
      1,
      median,
      kernel.timeLeft(query, TAIL) - median,
      kernel.timeLeft(query, 1 - TAIL) - median,
      kernel.delay(query),
      kernel.recentDelay(query),
      kernel.logTime(kernel.elapsed(query)),
      kernel.earliness(query),
    ];
  };
}

/** Fits the interval to all stages of a trip, and the time to its first fix and its middle. */
export function fitArrival(
  kernel: Kernel,
  examples: readonly Example[],
  trips: number,
): ArrivalParameters {
  const timed = examples.filter(({ query }) => kernel.isTimed(query));
  const queries = timed.map(({ query }) => query);
  const arrivalWeights = fitWeights(kernel, queries, {
    addGradient: kernel.addArrivalGradient,
    trips,
  });
  const predictorsOf = predictorsBy(kernel, arrivalWeights);
  const samples = queries.map((query) => ({
    predictors: predictorsOf(query),
    value: kernel.trueTimeLeft(query),
  }));
  const telling = samples.filter((_, k) => isTelling(timed[k]));
  const ridge = REGULARIZATION / trips;
  const arrival = {
    early: quantileRegression(samples, { level: TAIL, prior: INITIAL_ARRIVAL.early, ridge }),
    time: quantileRegression(telling, { level: 0.5, prior: INITIAL_ARRIVAL.time, ridge }),
    late: quantileRegression(samples, { level: 1 - TAIL, prior: INITIAL_ARRIVAL.late, ridge }),
  };
  return { arrivalWeights, arrival };
}

function isTelling(example: Example): boolean {
  return example.completion === 0 || (example.completion >= MIN_COMPLETION && hasWayToGo(example));
}

/** A function that says when a trip will arrive, whose last fix was at `now`. */
export function arrivalForecaster(
  kernel: Kernel,
  { arrivalWeights, arrival }: ArrivalParameters,
): (query: Query, now: number) => Arrival {
  const predictorsOf = predictorsBy(kernel, arrivalWeights);
  return (query, now) => {
    const predictors = predictorsOf(query);
    const [early, time, late] = [arrival.early, arrival.time, arrival.late].map(
      (coefficients) => now + kernel.secondsOf(combine(coefficients, predictors)),
    );
    return { time, early: Math.min(early, time), late: Math.max(late, time) };
  };
}
