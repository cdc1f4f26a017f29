/** A minimum between two peaks of a histogram. */
export interface Dip {
  /** The bins of the dip and of the peak on either side. */
  readonly at: number;
  readonly left: number;
  readonly right: number;
  /** How far the dip lies below the lower peak, in standard errors of Poisson counts. */
  readonly z: number;
}

/**
 * The most significant dip that falls to at most `share` of the lower peak, after smoothing with a
 * triangle that reaches `width` bins to either side.
 */
export function deepestDip(counts: Float64Array, width: number, share: number): Dip {
  const smooth = counts.map((_, bin) => {
    let sum = 0;
    const last = Math.min(Math.floor(bin + width), counts.length - 1);
    for (let other = Math.max(Math.ceil(bin - width), 0); other <= last; other++) {
      sum += counts[other] * (1 - Math.abs(other - bin) / width);
    }
    return sum;
  });
  const highestAfter = new Int32Array(smooth.length).fill(smooth.length - 1);
  for (let bin = smooth.length - 2; bin >= 0; bin--) {
    highestAfter[bin] = smooth[bin] > smooth[highestAfter[bin + 1]] ? bin : highestAfter[bin + 1];
  }
  let best: Dip = { at: 0, left: 0, right: 0, z: 0 };
  for (let at = 0, left = 0; at < smooth.length; at++) {
    if (smooth[at] > smooth[left]) left = at;
    const right = highestAfter[at];
    const lowerPeak = Math.min(smooth[left], smooth[right]);
    // The root of such a sum has variance 1/6, whatever its size.
    const z = Math.sqrt(3 * lowerPeak) - Math.sqrt(3 * smooth[at]);
    if (z > best.z && smooth[at] <= share * lowerPeak) best = { at, left, right, z };
  }
  return best;
}
