import { type TrajectorySet, trajectoryCount } from "@trajkit/geometry";

// A batch is copied and measured at once. These bound its memory, far below a kernel's limit.
const MAX_TRAJECTORIES = 2 ** 16;
const MAX_POINTS = 2 ** 21;

/** The indices of all trajectories. */
export function indicesOf(set: TrajectorySet): Int32Array {
  return new Int32Array(trajectoryCount(set)).map((_, index) => index);
}

/** Splits `indices` into consecutive runs of trajectories that are few and short enough to copy. */
export function* batchesOf(
  { offsets }: TrajectorySet,
  indices: Int32Array,
  maxCount = MAX_TRAJECTORIES,
): Generator<Int32Array> {
  let start = 0;
  let points = 0;
  for (let end = 1; end <= indices.length; end++) {
    points += offsets[indices[end - 1] + 1] - offsets[indices[end - 1]];
    if (end < indices.length && end - start < maxCount && points < MAX_POINTS) continue;
    yield indices.subarray(start, end);
    start = end;
    points = 0;
  }
}
