// Puts the points of one track in order, in place.

/** Values for each point of the set, `width` of them to a point. */
export interface Channel {
  readonly values: Float64Array | Uint32Array | Uint8Array;
  readonly width: number;
}

export function isRising(times: Float64Array, start: number, end: number): boolean {
  for (let point = start + 1; point < end; point++)
    if (times[point] < times[point - 1]) return false;
  return true;
}

/** Sorts by time. Equal times keep their order, unless the whole track runs newest first. */
export function sortTrack(
  times: Float64Array,
  channels: readonly Channel[],
  start: number,
  end: number,
): void {
  const order: number[] = [];
  let falls = true;
  for (let point = start; point < end; point++) {
    order.push(point);
    if (point > start && times[point] > times[point - 1]) falls = false;
  }
  if (falls) order.reverse();
  else order.sort((a, b) => times[a] - times[b]);
  rearrange(channels, start, order);
}

/**
 * Orders the points of equal time by their sequence numbers. Numbers that repeat or are missing
 * there give no order, as when they start anew with each trip.
 */
export function sortTies(
  times: Float64Array,
  ranks: Float64Array,
  channels: readonly Channel[],
  start: number,
  end: number,
): void {
  for (let first = start, next = start; first < end; first = next) {
    do next++;
    while (next < end && times[next] === times[first]);
    if (isRising(ranks, first, next)) continue;
    const order = Array.from({ length: next - first }, (_, k) => first + k);
    order.sort((a, b) => ranks[a] - ranks[b]);
    if (order.every((point, k) => k === 0 || ranks[point] > ranks[order[k - 1]]))
      rearrange(channels, first, order);
  }
}

function rearrange(channels: readonly Channel[], start: number, order: readonly number[]): void {
  const end = start + order.length;
  for (const { values, width } of channels) {
    const copy = values.slice(start * width, end * width);
    for (let k = 0; k < order.length; k++) {
      for (let axis = 0; axis < width; axis++)
        values[(start + k) * width + axis] = copy[(order[k] - start) * width + axis];
    }
  }
}
