// The gradients of a training example's losses with respect to the weights of a vote.
import { mark, release } from "../../kernel/assembly/heap";
import { Feature, Query } from "./features";
import { add, div, mul, scale, splat, squaredDistance, sub, total } from "./lanes";
import { Column, createColumn, weightedSum } from "./places";
import { logTime } from "./time-scale";
import { vote } from "./vote";

/** An error of one median trip counts as much as this many nats of likelihood. */
const ERROR_COST: f32 = 15;
/** The width of each candidate's density, around its end and around its `logTime`. */
const BANDWIDTH: f32 = 0.1;
/** Shorter distances are smoothed, so that the error has a gradient. */
const SMOOTHING: f32 = 0.03;
/** Steps of the geometric median, from an example's last forecast. */
const WARM_STEPS = 4;

/** The true time left, by `logTime`. */
export function trueTimeLeft(example: Query): f32 {
  return logTime(example.trip.duration() - example.elapsed);
}

/** A Cauchy kernel in one dimension. @inline */
function cauchy(squares: v128): v128 {
  return div(splat(1), add(splat(1), scale(squares, 1 / (BANDWIDTH * BANDWIDTH))));
}

/** Adds to each candidate's gain how much likelier it makes the truth than all do together. */
function addLikelihood(gains: Column, densities: Column, example: Query): void {
  const count = example.count;
  const likelihood = weightedSum(densities, example.ends.weights, count);
  if (likelihood < f32.MIN_NORMAL_VALUE) return;
  for (let k = 0; k < count; k += 4) {
    gains.setFour(k, add(gains.four(k), sub(div(densities.four(k), splat(likelihood)), splat(1))));
  }
}

/** A larger vote moves the median towards its end, by less where the summed distances curve more. */
function setErrorGains(gains: Column, example: Query): void {
  const ends = example.ends;
  const guess = ends.median(example.guess, SMOOTHING, WARM_STEPS);
  example.guess = guess;
  const trueEnd = example.trip.end();
  const error = sqrt(squaredDistance(guess, trueEnd) + SMOOTHING * SMOOTHING);
  let curvatures = splat(0);
  for (let k = 0; k < ends.count; k += 4) {
    const distances = ends.distances(k, guess, SMOOTHING);
    gains.setFour(k, div(ends.along(k, guess, sub(trueEnd, guess)), distances));
    curvatures = add(curvatures, div(ends.weights.four(k), distances));
  }
  const factor = ERROR_COST / (error * total(curvatures));
  for (let k = 0; k < ends.count; k += 4) gains.setFour(k, scale(gains.four(k), factor));
}

/** From the gain of a larger vote for each candidate to the gradient, which is laid out as the weights. */
function addSlopes(gradient: Column, gains: Column, example: Query): void {
  const count = example.count;
  const votes = example.ends.weights;
  for (let k = 0; k < count; k += 4) gains.setFour(k, mul(gains.four(k), votes.four(k)));
  for (let feature = 0; feature < Feature.Count; feature++) {
    const slope = weightedSum(example.feature(feature), gains, count);
    const atStart = Feature.Count + feature;
    gradient.set(feature, gradient.at(feature) + (1 - example.earliness) * slope);
    gradient.set(atStart, gradient.at(atStart) + example.earliness * slope);
  }
}

/** The loss is the error of the destination, less the log likelihood of the true end. */
export function addDestinationGradient(example: Query, weights: Column, gradient: Column): void {
  const before = mark();
  const gains = createColumn(example.count);
  const densities = createColumn(example.count);
  vote(example, weights);
  setErrorGains(gains, example);
  for (let k = 0; k < example.count; k += 4) {
    const density = cauchy(example.ends.squaredDistances(k, example.trip.end()));
    densities.setFour(k, mul(density, f32x4.sqrt(density)));
  }
  addLikelihood(gains, densities, example);
  addSlopes(gradient, gains, example);
  release(before);
}

/** The loss is the negated log likelihood of the true time left. */
export function addArrivalGradient(example: Query, weights: Column, gradient: Column): void {
  const before = mark();
  const gains = createColumn(example.count);
  const densities = createColumn(example.count);
  const truth = splat(trueTimeLeft(example));
  vote(example, weights);
  for (let k = 0; k < example.count; k += 4) {
    const error = sub(example.timeLeft.four(k), truth);
    densities.setFour(k, cauchy(mul(error, error)));
  }
  addLikelihood(gains, densities, example);
  addSlopes(gradient, gains, example);
  release(before);
}
