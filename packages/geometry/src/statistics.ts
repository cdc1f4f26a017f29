type Numbers = Float64Array | Float32Array | number[];

/**
 * The value of `rank`, counted from 0, among those from `from` up to `to`. It moves to that rank, with
 * no larger value before it. Quickselect in linear time, with no branch on the values to mispredict.
 */
export function selectRank(values: Numbers, from: number, to: number, rank: number): number {
  const target = from + rank;
  for (let start = from, end = to; start < end; ) {
    const pivot = values[(start + end) >>> 1];
    let below = start;
    for (let at = start; at < end; at++) {
      const value = values[at];
      values[at] = values[below];
      values[below] = value;
      below += +(value < pivot);
    }
    if (target < below) {
      end = below;
      continue;
    }
    start = below;
    for (let at = below; at < end; at++) {
      const value = values[at];
      if (value > pivot) continue;
      values[at] = values[start];
      values[start++] = value;
    }
    if (target < start) return pivot;
  }
  return Number.NaN;
}

/** The value of rank ⌊share × n⌋, counted from 0; NaN if there are none. Reorders `values`. */
export function quantile(values: Numbers, share: number): number {
  const { length } = values;
  return selectRank(values, 0, length, Math.min(Math.floor(share * length), length - 1));
}

/** The middle value, or the upper of the two. Reorders `values`. */
export function median(values: Numbers): number {
  return quantile(values, 0.5);
}

/** As NumPy's: linear between the two nearest ranks, for figures that users compare. Reorders `values`. */
export function interpolatedQuantile(values: Numbers, share: number): number {
  const rank = share * (values.length - 1);
  const [below, above] = [Math.floor(rank), Math.ceil(rank)].map((whole) =>
    selectRank(values, 0, values.length, whole),
  );
  return below + (rank % 1) * (above - below);
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}
