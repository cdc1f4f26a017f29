// Fits the feature weights to the history alone, by leave-one-out: past trips are cut short and
// forecast from the others. The loss is the error less the log likelihood of the true end.
import { type Random, sampleIndices, type Vector } from "@trajkit/geometry/internal";
import { INITIAL_WEIGHTS, Query } from "./features.js";
import type { Candidates, History } from "./history.js";
import { squaredDistance } from "./paths.js";
import { geometricMedian, likeliestPlaces, votesOf } from "./vote.js";

const MAX_EXAMPLES = 4000;
const EXAMPLES_PER_TRIP = 4;
/** Trips are cut where a forecast is of use, with some way to go. */
const MAX_COMPLETION = 0.85;

const STEPS = 200;
const BATCH_SIZE = 250;
/** It falls linearly to 0. */
const LEARNING_RATE = 0.15;
/** Adam's 1 − β₁ and 1 − β₂, and its ε, which is large so that faint gradients move little. */
const MEAN_RATE = 0.2;
const SQUARE_RATE = 0.05;
const EPSILON = 1;

/** An error of one median trip counts as much as this many nats of likelihood. */
const ERROR_COST = 20;
/** The initial weights count as much as about this many examples. */
const REGULARIZATION = 5;
/** In median trips: the width of each end's density in the likelihood. */
const BANDWIDTH = 0.1;
/** In median trips: shorter distances are smoothed, so that the error has a gradient. */
const SMOOTHING = 0.03;
/** Steps of the geometric median, from an example's last forecast. */
const WARM_STEPS = 4;
const CALIBRATED_PLACES = 3;

/** A past trip that was cut short, with the other trips that resemble it. */
export interface TrainingExample extends Candidates {
  readonly trueEnd: Vector;
  /** The density of the true end around each candidate's: a Cauchy kernel. */
  readonly densities: readonly number[];
  /** The latest forecast, from which the next is a few steps away. */
  forecast?: Vector;
}

export function trainingExamples(history: History, random: Random): TrainingExample[] {
  const { paths, moving, unit } = history;
  const chosen = sampleIndices(EXAMPLES_PER_TRIP * moving.length, MAX_EXAMPLES, random);
  return Array.from(chosen, (pick): TrainingExample => {
    const trip = moving[pick % moving.length];
    const length = paths.lengthOf(trip);
    const last = paths.pointWithin(trip, length * MAX_COMPLETION * random());
    const trueEnd = paths.positionAt(trip, Infinity);
    // Duplicates of the trip are left out too: they would leak its end.
    const differs = (other: number): boolean =>
      paths.lengthOf(other) !== length ||
      squaredDistance(paths.positionAt(other, Infinity), trueEnd) > 0;
    const candidates = history.candidatesFor(new Query(paths, trip, last, unit), differs);
    const densities = candidates.ends.map(
      (end) => (1 + squaredDistance(end, trueEnd) / (BANDWIDTH * unit) ** 2) ** -1.5,
    );
    return { ...candidates, trueEnd, densities };
  }).filter(({ trips }) => trips.length > 0);
}

/** Minibatch gradient descent by Adam (Kingma and Ba, 2015). */
export function fitWeights(
  examples: readonly TrainingExample[],
  unit: number,
  random: Random,
): Float64Array {
  const weights = Float64Array.from(INITIAL_WEIGHTS);
  const means = new Float64Array(weights.length);
  const squares = new Float64Array(weights.length);
  const decay = REGULARIZATION * Math.min(1, BATCH_SIZE / examples.length);
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight, k) => decay * (weight - INITIAL_WEIGHTS[k]));
    for (const index of sampleIndices(examples.length, BATCH_SIZE, random))
      addGradient(gradient, examples[index], weights, unit);
    const rate = LEARNING_RATE * (1 - step / (STEPS + 1));
    for (let k = 0; k < weights.length; k++) {
      means[k] = (1 - MEAN_RATE) * means[k] + MEAN_RATE * gradient[k];
      squares[k] = (1 - SQUARE_RATE) * squares[k] + SQUARE_RATE * gradient[k] ** 2;
      const scale = Math.sqrt(squares[k] / (1 - (1 - SQUARE_RATE) ** step) + EPSILON);
      weights[k] -= (rate * means[k]) / (1 - (1 - MEAN_RATE) ** step) / scale;
    }
  }
  return weights;
}

/** Adds the gradient of one example's loss with respect to the weights. */
export function addGradient(
  gradient: Float64Array,
  example: TrainingExample,
  weights: Float64Array,
  unit: number,
): void {
  const { features, ends, densities, trueEnd } = example;
  const votes = votesOf(features, weights);
  const smoothing = SMOOTHING * unit;
  const forecast = geometricMedian(ends, votes, smoothing, example.forecast, WARM_STEPS);
  example.forecast = forecast;
  const error = Math.sqrt(squaredDistance(forecast, trueEnd) + smoothing ** 2);

  // A larger vote moves the median towards its end, by less where the summed distances curve more.
  const cosines = new Float64Array(ends.length);
  let curvature = 0;
  let likelihood = Number.MIN_VALUE;
  for (let k = 0; k < ends.length; k++) {
    const distance = Math.sqrt(squaredDistance(forecast, ends[k]) + smoothing ** 2);
    let product = 0;
    for (let axis = 0; axis < 3; axis++)
      product += (ends[k][axis] - forecast[axis]) * (trueEnd[axis] - forecast[axis]);
    cosines[k] = product / (distance * error);
    curvature += votes[k] / distance;
    likelihood += votes[k] * densities[k];
  }
  for (let k = 0, at = 0; k < ends.length; k++) {
    const gain =
      votes[k] * ((ERROR_COST * cosines[k]) / (curvature * unit) + densities[k] / likelihood - 1);
    for (let column = 0; column < gradient.length; column++)
      gradient[column] += gain * features[at++];
  }
}

/** The factor from a likeliest place's votes to its probability. It corrects for selection bias. */
export function fitCalibration(
  examples: readonly TrainingExample[],
  weights: Float64Array,
  radius: number,
): number {
  let expected = 1;
  let hits = 1;
  for (const { features, ends, trueEnd } of examples) {
    const places = likeliestPlaces(ends, votesOf(features, weights), radius, CALIBRATED_PLACES);
    expected += places.reduce((sum, { share }) => sum + share, 0);
    if (places.some(({ centre }) => squaredDistance(centre, trueEnd) <= radius ** 2)) hits++;
  }
  return Math.min(1, hits / expected);
}
