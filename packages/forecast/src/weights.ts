// The weights of the features in a vote, fitted by minibatch gradient descent with Adam (Kingma and
// Ba, 2015). Each example is visited a few times.
import { type AddGradient, floatsAt, type Kernel, type Query, storeFloats } from "./kernel.js";

/**
 * The features, in the order of assembly/features.ts, with their weights before training: for a
 * trip under way, and for one at its start. A positive weight counts against a past trip.
 * They are about the means of the weights learnt from taxis, buses, ships, people and storms.
 */
const FEATURES = {
  offsetHere: [1.2, 1],
  wideOffsetHere: [-0.8, 0],
  offsetBehind: [0.2, 0],
  offsetFarBehind: [0.25, 0],
  offsetAtStart: [0.5, 0.5],
  turn: [2.2, 0.5],
  progressRatio: [0.5, 0.5],
  lastStepRatio: [0.7, 0.3],
  nextStepRatio: [0.3, 0.3],
  nextStep: [0, -0.2],
  remainingLength: [-0.9, 0],
  squaredRemainingLength: [0.7, 0],
  remainingByStep: [-0.3, 0],
  wholeLength: [1.6, 0.4],
  completion: [-1.8, -0.3],
  directness: [-0.3, 0],
  remainingDirectness: [-0.9, 0],
  endAhead: [0, 0],
  endOnward: [-0.2, 0],
  pace: [0.6, 0.5],
  recentPace: [0.3, 0.5],
  timeOfDay: [0.7, 0.7],
};

export const FEATURE_NAMES: readonly string[] = Object.keys(FEATURES);

export const INITIAL_WEIGHTS: readonly number[] = [0, 1].flatMap((stage) =>
  Object.values(FEATURES).map((weights) => weights[stage]),
);

const STEPS = 100;
/** The steps take these parts of the examples in turn. */
const BATCHES = 15;
/** It falls linearly to 0. */
const LEARNING_RATE = 0.12;
/** Adam's 1 − β₁ and 1 − β₂, and its ε, which is large so that faint gradients move little. */
const MEAN_RATE = 0.2;
const SQUARE_RATE = 0.05;
const EPSILON = 1;
/** The initial weights count as much as about this many trips. */
const REGULARIZATION = 3;

/** Minimizes the loss whose gradient is given, over examples that come from `trips` trips. */
export function fitWeights(
  kernel: Kernel,
  examples: readonly Query[],
  { addGradient, trips }: { addGradient: AddGradient; trips: number },
): number[] {
  const weights = [...INITIAL_WEIGHTS];
  const means = weights.map(() => 0);
  const squares = weights.map(() => 0);
  const decay = (REGULARIZATION * examples.length) / trips / BATCHES;
  const [current, gradient] = [storeFloats(kernel, weights), storeFloats(kernel, weights)];
  const view = (address: number): Float32Array => floatsAt(kernel, address, weights.length);
  for (let step = 1; step <= STEPS; step++) {
    view(current).set(weights);
    view(gradient).set(weights.map((weight, k) => decay * (weight - INITIAL_WEIGHTS[k])));
    for (let k = step % BATCHES; k < examples.length; k += BATCHES) {
      addGradient(examples[k], current, gradient);
    }
    const rate = LEARNING_RATE * (1 - step / (STEPS + 1));
    view(gradient).forEach((slope, k) => {
      means[k] += MEAN_RATE * (slope - means[k]);
      squares[k] += SQUARE_RATE * (slope ** 2 - squares[k]);
      const scale = Math.sqrt(squares[k] / (1 - (1 - SQUARE_RATE) ** step) + EPSILON);
      weights[k] -= (rate * means[k]) / (1 - (1 - MEAN_RATE) ** step) / scale;
    });
  }
  return weights;
}
