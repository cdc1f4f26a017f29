// Minkowski distances between vectors of numbers, in O(d).
import { checkOptions, checkValue } from "@trajkit/geometry/internal";
import { numberAt, sharedLength } from "./values.js";

type Vector = ArrayLike<number>;

/** Options of {@link minkowski}. */
export interface MinkowskiOptions {
  /** The order, from 1 to Infinity: 1 is Manhattan, 2 Euclidean and Infinity Chebyshev. Default 2. */
  readonly p?: number;
}

function differenceAt(a: Vector, b: Vector, at: number): number {
  return Math.abs(numberAt(at, a[at]) - numberAt(at, b[at]));
}

/** The sum of the differences. */
export function manhattan(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0, length = sharedLength(a, b); at < length; at++) sum += differenceAt(a, b, at);
  return sum;
}

/** The length of the straight line. */
export function euclidean(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0, length = sharedLength(a, b); at < length; at++)
    sum += differenceAt(a, b, at) ** 2;
  // Squares can underflow or overflow where the distance does not.
  return sum > 1e-290 && sum < Infinity ? Math.sqrt(sum) : scaledNorm(a, b, 2);
}

/** The largest difference. */
export function chebyshev(a: Vector, b: Vector): number {
  let largest = 0;
  for (let at = 0, length = sharedLength(a, b); at < length; at++) {
    largest = Math.max(largest, differenceAt(a, b, at));
  }
  return largest;
}

/** The p-th root of the sum of the differences to the power p. */
export function minkowski(a: Vector, b: Vector, options: MinkowskiOptions = {}): number {
  // Comparing first spares each pair a call, which would add a fifth to its time.
  for (const name in options) if (name !== "p") checkOptions(options, ["p"]);
  const { p = 2 } = options;
  if (p === 2) return euclidean(a, b);
  if (p === 1) return manhattan(a, b);
  if (p === Infinity) return chebyshev(a, b);
  checkValue(typeof p === "number" && p > 1, "p", "a number of 1 or more", p);
  return scaledNorm(a, b, p);
}

/** In units of the largest difference, powers can neither overflow nor all vanish. */
function scaledNorm(a: Vector, b: Vector, p: number): number {
  const unit = chebyshev(a, b);
  if (unit === 0 || unit === Infinity) return unit;
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += power(Math.abs(a[at] - b[at]) / unit, p);
  return unit * sum ** (1 / p);
}

/** For the usual small whole exponents, multiplying is many times quicker than `**`. */
function power(base: number, exponent: number): number {
  if (exponent > 16 || !Number.isInteger(exponent)) return base ** exponent;
  let product = base;
  for (let factors = 1; factors < exponent; factors++) product *= base;
  return product;
}
