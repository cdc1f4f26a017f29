import { checkInteger, checkPositive } from "./check.js";
import { InputError } from "./errors.js";
import { groupDigits } from "./format.js";
import { pathLengths, stepLengths } from "./length.js";
import { checkOptions } from "./options.js";
import { type Reshaped, reshape } from "./reshape.js";
import { take } from "./set.js";
import { interpolate } from "./space.js";
import type { SpaceOptions, Trajectories, Trajectory, TrajectorySet } from "./types.js";

/** Give one of `spacing` and `count`. */
export interface ResampleOptions extends SpaceOptions {
  /** The most path between two points, in metres on the sphere. Steps shrink to divide it evenly. */
  readonly spacing?: number;
  /** The number of points, from 2. */
  readonly count?: number;
}

const MAX_POINTS = 200_000_000;

/**
 * Puts points at equal distances along each path, from its first point to its last. Times are
 * interpolated, and a point's other columns are those of the last fix at or before it.
 */
export function resample<Input extends Trajectory | Trajectories>(
  input: Input,
  options: ResampleOptions,
): Reshaped<Input> {
  checkOptions(options, ["spacing", "count", "space"]);
  const countFor = pointCounter(options);
  return reshape(input, options, (set) => {
    const lengths = pathLengths(set);
    const total = lengths.reduce((sum, length) => sum + countFor(length), 0);
    if (total > MAX_POINTS) {
      throw new InputError(
        "limit-exceeded",
        `Resampling would make ${groupDigits(total)} points, past the limit of 200 million: space them more widely.`,
      );
    }
    const offsets = new Uint32Array(set.offsets.length);
    const points = new Uint32Array(total);
    const fractions = new Float64Array(total);
    lengths.forEach((length, index) => {
      const [start, end] = [offsets[index], offsets[index] + countFor(length)];
      offsets[index + 1] = end;
      locate(set, index, length, points.subarray(start, end), fractions.subarray(start, end));
    });
    const result = take(set, { offsets, points });
    points.forEach((from, point) => {
      if (fractions[point] > 0) advance(set, from, fractions[point], result, point);
    });
    return result;
  });
}

function pointCounter({ spacing, count }: ResampleOptions = {}): (length: number) => number {
  if ((spacing === undefined) === (count === undefined)) {
    throw new InputError("invalid-option", "resample takes either `spacing` or `count`.");
  }
  if (count !== undefined) {
    checkInteger("count", count, 2);
    return () => count;
  }
  const step = checkPositive("spacing", spacing);
  // A length that is a whole number of steps but for rounding gets no extra one.
  return (length) => Math.ceil((length / step) * (1 - 1e-12)) + 1;
}

/** Fills in, for evenly spaced points, the fix that each follows and how far it is to the next. */
function locate(
  set: TrajectorySet,
  index: number,
  length: number,
  points: Uint32Array,
  fractions: Float64Array,
): void {
  const steps = stepLengths(set, index);
  const last = points.length - 1;
  points[0] = set.offsets[index];
  for (let k = 1, step = 0, passed = 0; k <= last; k++) {
    const wanted = k === last ? Infinity : (length * k) / last;
    while (step < steps.length && passed + steps[step] < wanted) passed += steps[step++];
    const fraction = steps[step] > 0 ? (wanted - passed) / steps[step] : 0;
    points[k] = set.offsets[index] + step + (fraction >= 1 ? 1 : 0);
    fractions[k] = fraction >= 1 ? 0 : fraction;
  }
}

/** Moves a point of `result`, a copy of the fix `from`, by `fraction` of the way to the next fix. */
function advance(
  { coordinates, times, space }: TrajectorySet,
  from: number,
  fraction: number,
  result: TrajectorySet,
  point: number,
): void {
  const a = [coordinates[2 * from], coordinates[2 * from + 1]];
  const b = [coordinates[2 * from + 2], coordinates[2 * from + 3]];
  [result.coordinates[2 * point], result.coordinates[2 * point + 1]] = interpolate(
    a,
    b,
    fraction,
    space,
  );
  if (result.times && times) result.times[point] += fraction * (times[from + 1] - times[from]);
}
