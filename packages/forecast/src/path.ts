// The path ahead. It starts with the trip's own velocity, for as long as that served in the history,
// and then follows the geometric median of the candidates' paths.
import { arrivalForecaster } from "./arrival.js";
import { someOf } from "./examples.js";
import type { History } from "./history.js";
import { type Kernel, type Query, storeFloats } from "./kernel.js";
import type { Forecast, ForecastParameters, PathPoint } from "./types.js";

const STEPS = 64;
/** The persistences that are tried, and the stages of the path at which they are judged. */
const PERSISTENCES = [0, 1 / 64, 1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1];
const TRIAL_STAGES = [0.03, 0.1, 0.3];
const MAX_TRIALS = 400;

/** The weight of going straight on: 1 at the last fix, and 0 at the destination. */
function inertiaAt(stage: number, persistence: number): number {
  return (1 - stage) ** (1 / persistence);
}

/**
 * A function that moves the query's guess to a stage of its path, from 0 to 1, and gives its progress:
 * the length, or else the candidates' seconds, stretched so that the whole path takes `secondsLeft`.
 */
function stagesOf(kernel: Kernel, voted: Query, secondsLeft?: number): (stage: number) => number {
  const length = kernel.lengthLeft(voted);
  const whole = secondsLeft ? kernel.secondsAhead(voted, 1, length) : 0;
  return (stage) => {
    kernel.advance(voted, stage, length);
    const share =
      whole > 0 ? Math.min(1, kernel.secondsAhead(voted, stage, length) / whole) : stage;
    return share * (secondsLeft ?? length);
  };
}

interface PathEnds extends Pick<Forecast, "destination" | "arrival"> {
  readonly lastFix: PathPoint;
  readonly persistence: number;
}

export function pathAhead(history: History, voted: Query, ends: PathEnds): PathPoint[] {
  const { lastFix, destination, arrival, persistence } = ends;
  const [x, y, now = NaN] = lastFix;
  const moveTo = stagesOf(history.kernel, voted, arrival && arrival.time - now);
  let progress = 0;
  const between = Array.from({ length: STEPS - 1 }, (_, step): PathPoint => {
    const stage = (step + 1) / STEPS;
    progress = Math.max(progress, moveTo(stage));
    const position = history.kernel.pointAhead(voted, progress, inertiaAt(stage, persistence));
    const point = history.pointAt(position);
    return arrival ? [...point, now + progress] : point;
  });
  return arrival
    ? [lastFix, ...between, [...destination, arrival.time]]
    : [[x, y], ...between, [...destination]];
}

/** The persistence with the least error on the examples. An error counts by its share of the stage. */
export function fitPersistence(
  kernel: Kernel,
  examples: readonly Query[],
  learnt: Pick<ForecastParameters, "weights" | "arrivalWeights" | "arrival">,
): number {
  const weights = storeFloats(kernel, learnt.weights);
  const arrivalOf = arrivalForecaster(kernel, learnt);
  const errors = PERSISTENCES.map(() => 0);
  for (const [trial, example] of someOf(examples, MAX_TRIALS).entries()) {
    const secondsLeft = kernel.isTimed(example) ? arrivalOf(example, 0).time : undefined;
    const stage = TRIAL_STAGES[trial % TRIAL_STAGES.length];
    kernel.vote(example, weights);
    const progress = stagesOf(kernel, example, secondsLeft)(stage);
    for (const [k, persistence] of PERSISTENCES.entries()) {
      errors[k] += kernel.errorAhead(example, progress, inertiaAt(stage, persistence)) / stage;
    }
  }
  return PERSISTENCES[errors.indexOf(Math.min(...errors))];
}
