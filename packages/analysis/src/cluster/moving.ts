// A trip that stands still is on no route. It is left out of the work, and put back with the label -1.
import { NOISE, subset, type TrajectorySet } from "@trajkit/geometry";
import type { Assignment } from "@trajkit/pipeline";

export interface MovingTrips {
  readonly set: TrajectorySet;
  /** The index among all trips of one that moves. */
  indexOf(moving: number): number;
  /** An assignment of the moving trips, as one of all. A still trip has the outlier score 0. */
  restore(found: Assignment): Assignment;
}

export function movingTrips(set: TrajectorySet, still: Uint8Array | undefined): MovingTrips {
  if (!still?.includes(1)) return { set, indexOf: (trip) => trip, restore: (found) => found };
  const indices = Int32Array.from(still.keys()).filter((trip) => !still[trip]);
  function spread<Values extends Int32Array | Float64Array>(values: Values, all: Values): Values {
    for (let moving = 0; moving < indices.length; moving++) all[indices[moving]] = values[moving];
    return all;
  }
  return {
    set: subset(set, indices),
    indexOf: (moving) => indices[moving],
    restore: ({ labels, outlierScores, exemplarDistances }) => ({
      labels: spread(labels, new Int32Array(still.length).fill(NOISE)),
      outlierScores: spread(outlierScores, new Float64Array(still.length)),
      exemplarDistances: spread(exemplarDistances, new Float64Array(still.length).fill(NaN)),
    }),
  };
}
