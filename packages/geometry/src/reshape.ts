import { isOneTrajectory, pack } from "./pack.js";
import { pointsOf, subset, trajectoryCount } from "./set.js";
import type {
  LineFeature,
  LineGeometry,
  Point,
  SpaceOptions,
  Trajectories,
  Trajectory,
  TrajectorySet,
} from "./types.js";

/** One trajectory comes back in the form that it came in. Many come back as a packed set. */
export type Reshaped<Input> = Input extends readonly Point[]
  ? number[][]
  : Input extends LineGeometry | LineFeature
    ? Input
    : TrajectorySet;

/** Applies a change of sets to one trajectory or to many. GeoJSON stays GeoJSON, and so spherical. */
export function reshape<Input extends Trajectory | Trajectories>(
  input: Input,
  options: SpaceOptions | undefined,
  change: (set: TrajectorySet) => TrajectorySet,
): Reshaped<Input> {
  const one = isOneTrajectory(input);
  const set = change(pack(one ? [input] : (input as Trajectories), { space: options?.space }));
  if (!one) return unshared(set, input as Partial<TrajectorySet>) as Reshaped<Input>;
  const coordinates = pointsOf(set, 0);
  set.times?.forEach((time, k) => void coordinates[k].push(time));
  // A bare array stays bare, and one from a set keeps its space.
  const points: unknown = "space" in input ? coordinates : [...coordinates];
  if (Array.isArray(input)) return points as Reshaped<Input>;
  const geometry = { type: "LineString", coordinates };
  const line: unknown = "geometry" in input ? { ...input, geometry } : geometry;
  return line as Reshaped<Input>;
}

/** A change that drops no point copies nothing, but writing to a result must never alter the input. */
function unshared(set: TrajectorySet, input: Partial<TrajectorySet>): TrajectorySet {
  if (set.coordinates !== input.coordinates) return set;
  return subset(set, [...Array(trajectoryCount(set)).keys()]);
}
