// Linear quantile regression (Koenker and Bassett, 1978) with a ridge towards prior coefficients, by
// iteratively reweighted least squares. O(nd²) an iteration.
import { quantile } from "@trajkit/geometry/internal";

const ITERATIONS = 12;
/** Residuals below this share of their mean size count as that large, which bounds their weights. */
const SMOOTHING = 0.05;

export interface Sample {
  /** The first is 1, for the intercept. */
  readonly predictors: readonly number[];
  readonly value: number;
}

export interface RegressionOptions {
  /** The share of the values that should lie below the fit. */
  readonly level: number;
  readonly prior: readonly number[];
  /** The weight of the squared distance from the prior, against the mean loss as a share of itself. */
  readonly ridge: number;
}

export function combine(coefficients: readonly number[], predictors: readonly number[]): number {
  let sum = 0;
  for (let k = 0; k < predictors.length; k++) sum += coefficients[k] * predictors[k];
  return sum;
}

/** The coefficients. The intercept is free of the ridge, and leaves exactly `level` of the values below. */
export function quantileRegression(
  samples: readonly Sample[],
  options: RegressionOptions,
): number[] {
  if (samples.length === 0) return [...options.prior];
  const residualsOf = (fit: readonly number[]): number[] =>
    samples.map(({ predictors, value }) => value - combine(fit, predictors));
  const centred = (fit: readonly number[]): number[] =>
    fit.with(0, fit[0] + quantile(residualsOf(fit), options.level));
  let fit = centred(options.prior);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    fit = centred(reweightedFit(samples, residualsOf(fit), options));
  }
  return fit;
}

/** Minimizes the parabola that touches the loss from above at these residuals (Hunter and Lange, 2000). */
function reweightedFit(
  samples: readonly Sample[],
  residuals: readonly number[],
  { level, prior, ridge }: RegressionOptions,
): number[] {
  const size = prior.length;
  const loss = residuals.reduce((sum, r) => sum + r * (r < 0 ? level - 1 : level), Number.EPSILON);
  const floor = (SMOOTHING * loss) / samples.length;
  const system = prior.map(() => new Float64Array(size + 1));
  for (let k = 1; k < size; k++) {
    system[k][k] = 4 * ridge * loss;
    system[k][size] = 4 * ridge * loss * prior[k];
  }
  samples.forEach(({ predictors, value }, i) => {
    const weight = 1 / (Math.abs(residuals[i]) + floor);
    for (let row = 0; row < size; row++) {
      const equation = system[row];
      const factor = weight * predictors[row];
      for (let k = 0; k < size; k++) equation[k] += factor * predictors[k];
      equation[size] += factor * value + (2 * level - 1) * predictors[row];
    }
  });
  return solve(system);
}

/** Gauss-Jordan elimination of a positive definite system, whose last column is its right side. */
function solve(system: readonly Float64Array[]): number[] {
  for (const [k, pivot] of system.entries()) {
    for (const equation of system) {
      const factor = equation === pivot ? 0 : equation[k] / pivot[k];
      for (let column = k; column < pivot.length; column++)
        equation[column] -= factor * pivot[column];
    }
  }
  return system.map((equation, k) => equation[system.length] / equation[k]);
}
