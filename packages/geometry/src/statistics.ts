/**
 * The value of rank ⌊share × n⌋, counted from 0; NaN if there are none. It takes linear time, by
 * Hoare's selection, and reorders `values`.
 */
export function quantile(values: Float64Array | Float32Array | number[], share: number): number {
  const rank = Math.min(Math.floor(share * values.length), values.length - 1);
  for (let low = 0, high = values.length - 1; low < high; ) {
    const pivot = values[rank];
    let [left, right] = [low, high];
    while (left <= right) {
      while (values[left] < pivot) left++;
      while (values[right] > pivot) right--;
      if (left > right) break;
      const value = values[left];
      values[left++] = values[right];
      values[right--] = value;
    }
    if (right < rank) low = left;
    if (left > rank) high = right;
  }
  return values[rank] ?? Number.NaN;
}

/** The middle value, or the upper of the two. Reorders `values`. */
export function median(values: Float64Array | Float32Array | number[]): number {
  return quantile(values, 0.5);
}
