import { subset, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";

/** A copy of a set, so that the caller may change the original while a job runs. */
export function snapshot(set: TrajectorySet): TrajectorySet {
  return subset(
    set,
    new Int32Array(trajectoryCount(set)).map((_, index) => index),
  );
}
