// Both steps of expectation-maximization on one block of points. Every array of the block is made
// of columns with one f64 a point, `COLUMN` bytes apart. `end` is the bytes in use in a column,
// and a multiple of 32.
// biome-ignore-all lint/style/useConst: the caller sets the exported globals.

const COLUMN: usize = 1024;

export let dimensions: usize = 0;
/** A column an axis. */
export let points: usize = 0;
/** A column of ones, then a column an axis: the points less a component's mean. */
export let offsets: usize = 0;
/** A column a component: its log density at each point, and then its responsibility for it. */
export let responsibilities: usize = 0;
/** Two columns of scratch; after `normalize`, the largest log density and the total relative to it. */
export let scratch: usize = 0;

/** @inline */
function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

function subtractMean(mean: usize, end: usize): void {
  for (let axis: usize = 0; axis < dimensions; axis++) {
    const centre = v128.load64_splat(mean + 8 * axis);
    const from = points + axis * COLUMN;
    const to = offsets + (axis + 1) * COLUMN;
    for (let at: usize = 0; at < end; at += 32) {
      v128.store(to + at, f64x2.sub(v128.load(from + at), centre));
      v128.store(to + at, f64x2.sub(v128.load(from + at, 16), centre), 16);
    }
  }
}

/** `component` holds the mean, the lower triangle that whitens, and the log density at the mean. */
export function logDensities(k: usize, component: usize, end: usize): void {
  subtractMean(component, end);
  const first = offsets + COLUMN;
  const last = first + dimensions * COLUMN;
  const whitening = component + 8 * dimensions;
  const out = responsibilities + k * COLUMN;
  const minusHalf = f64x2.splat(-0.5);
  for (let at: usize = 0; at < end; at += 32) {
    let entry = whitening;
    let lowSquare = f64x2.splat(0);
    let highSquare = lowSquare;
    for (let row = first; row < last; row += COLUMN) {
      let low = f64x2.splat(0);
      let high = low;
      for (let column = first; column <= row; column += COLUMN, entry += 8) {
        const factor = v128.load64_splat(entry);
        low = plusProduct(low, factor, v128.load(column + at));
        high = plusProduct(high, factor, v128.load(column + at, 16));
      }
      lowSquare = plusProduct(lowSquare, low, low);
      highSquare = plusProduct(highSquare, high, high);
    }
    const peak = v128.load64_splat(entry);
    v128.store(out + at, plusProduct(peak, minusHalf, lowSquare));
    v128.store(out + at, plusProduct(peak, minusHalf, highSquare), 16);
  }
}

/** eˣ for x of 0 or less, as a power of two times a Taylor series, to 13 digits. @inline */
function exponential(power: v128): v128 {
  // Lower powers would only lead to subnormal numbers, which are slow.
  const x = f64x2.pmax(power, f64x2.splat(-100));
  // Adding 1.5 × 2⁵² rounds to a whole number in the low bits, and 1023 is the exponent's bias.
  const rounder = f64x2.splat(6755399441055744 + 1023);
  const biased = plusProduct(rounder, x, f64x2.splat(Math.LOG2E));
  const r = plusProduct(x, f64x2.sub(rounder, biased), f64x2.splat(Math.LN2));
  const square = f64x2.mul(r, r);
  let even = plusProduct(f64x2.splat(1.0 / 40320), square, f64x2.splat(1.0 / 3628800));
  let odd = plusProduct(f64x2.splat(1.0 / 362880), square, f64x2.splat(1.0 / 39916800));
  even = plusProduct(f64x2.splat(1.0 / 720), square, even);
  odd = plusProduct(f64x2.splat(1.0 / 5040), square, odd);
  even = plusProduct(f64x2.splat(1.0 / 24), square, even);
  odd = plusProduct(f64x2.splat(1.0 / 120), square, odd);
  even = plusProduct(f64x2.splat(1.0 / 2), square, even);
  odd = plusProduct(f64x2.splat(1.0 / 6), square, odd);
  even = plusProduct(f64x2.splat(1), square, even);
  odd = plusProduct(f64x2.splat(1), square, odd);
  return f64x2.mul(plusProduct(even, r, odd), i64x2.shl(biased, 52));
}

/** Turns the log densities of `count` components into responsibilities that add up to 1 for each point. */
export function normalize(count: usize, end: usize): void {
  const last = responsibilities + count * COLUMN;
  for (let at: usize = 0; at < end; at += 16) {
    let max = v128.load(responsibilities + at);
    for (let k = responsibilities + at; k < last; k += COLUMN) max = f64x2.pmax(max, v128.load(k));
    v128.store(scratch + at, max);
    v128.store(scratch + COLUMN + at, f64x2.splat(0));
  }
  const maxes = scratch;
  const totals = scratch + COLUMN;
  for (let k = responsibilities; k < last; k += COLUMN) {
    for (let at: usize = 0; at < end; at += 16) {
      const responsibility = exponential(f64x2.sub(v128.load(k + at), v128.load(maxes + at)));
      v128.store(k + at, responsibility);
      v128.store(totals + at, f64x2.add(v128.load(totals + at), responsibility));
    }
  }
  for (let at: usize = 0; at < end; at += 16) {
    const scale = f64x2.div(f64x2.splat(1), v128.load(totals + at));
    for (let k = responsibilities + at; k < last; k += COLUMN)
      v128.store(k, f64x2.mul(v128.load(k), scale));
  }
}

/** Adds to the lower triangle `moments` the products of the columns of `offsets`, weighted by responsibility. */
export function addMoments(k: usize, component: usize, moments: usize, end: usize): void {
  subtractMean(component, end);
  const responsibility = responsibilities + k * COLUMN;
  let entry = moments;
  for (let row = offsets; row <= offsets + dimensions * COLUMN; row += COLUMN) {
    for (let column = offsets; column <= row; column += COLUMN, entry += 8) {
      let low = f64x2.splat(0);
      let high = low;
      for (let at: usize = 0; at < end; at += 32) {
        const lowProduct = f64x2.mul(v128.load(row + at), v128.load(column + at));
        const highProduct = f64x2.mul(v128.load(row + at, 16), v128.load(column + at, 16));
        low = plusProduct(low, v128.load(responsibility + at), lowProduct);
        high = plusProduct(high, v128.load(responsibility + at, 16), highProduct);
      }
      const sum = f64x2.add(low, high);
      store<f64>(entry, load<f64>(entry) + f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1));
    }
  }
}
