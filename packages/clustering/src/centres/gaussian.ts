// One component of a Gaussian mixture. Symmetric matrices are lower triangles, row by row.

/** A weighted normal distribution with a full covariance. */
export interface Gaussian {
  readonly weight: number;
  readonly mean: Float64Array;
  readonly covariance: Float64Array;
}

/**
 * The likeliest component among `count` points in all. `moments` has the weighted sums of the
 * products of 1 and the offsets from `origin`, which is near the mean so that little cancels.
 */
export function estimate(origin: Float64Array, moments: Float64Array, count: number): Gaussian {
  const mass = moments[0] + Number.EPSILON;
  const shift = origin.map((_, axis) => moments[triangleIndex(axis + 1, 0)] / mass);
  const covariance = new Float64Array(triangleIndex(origin.length, 0));
  for (let row = 0; row < origin.length; row++) {
    for (let column = 0; column <= row; column++) {
      const product = moments[triangleIndex(row + 1, column + 1)] / mass;
      covariance[triangleIndex(row, column)] = product - shift[row] * shift[column];
    }
  }
  return { weight: mass / count, mean: origin.map((x, axis) => x + shift[axis]), covariance };
}

/** Writes what a density needs: the mean, the triangle that whitens, and the log density at the mean. */
export function writeDensity({ weight, mean, covariance }: Gaussian, target: Float64Array): void {
  const whitening = inverseCholesky(covariance, mean.length);
  let logPeak = Math.log(weight) - (mean.length / 2) * Math.log(2 * Math.PI);
  for (let axis = 0; axis < mean.length; axis++)
    logPeak += Math.log(whitening[triangleIndex(axis, axis)]);
  target.set(mean);
  target.set(whitening, mean.length);
  target[mean.length + whitening.length] = logPeak;
}

/** The place of an entry of a symmetric matrix in its lower triangle. */
export function triangleIndex(row: number, column: number): number {
  return row < column ? triangleIndex(column, row) : (row * (row + 1)) / 2 + column;
}

/** Whitens the axes one after another, by Gram and Schmidt's method under the covariance. */
function inverseCholesky(covariance: Float64Array, dimensions: number): Float64Array {
  const inverse = new Float64Array(covariance.length);
  for (let row = 0; row < dimensions; row++) {
    let variance = covariance[triangleIndex(row, row)];
    inverse[triangleIndex(row, row)] = 1;
    for (let earlier = 0; earlier < row; earlier++) {
      let overlap = 0;
      for (let k = 0; k <= earlier; k++)
        overlap += inverse[triangleIndex(earlier, k)] * covariance[triangleIndex(row, k)];
      for (let k = 0; k <= earlier; k++)
        inverse[triangleIndex(row, k)] -= overlap * inverse[triangleIndex(earlier, k)];
      variance -= overlap * overlap;
    }
    for (let k = 0; k <= row; k++) inverse[triangleIndex(row, k)] /= Math.sqrt(variance);
  }
  return inverse;
}
