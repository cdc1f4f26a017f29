import { type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { metricOf, sampleIndices, seededRandom } from "@trajkit/geometry/internal";

const TRAJECTORIES_MEASURED = 5000;

/**
 * A length within which two points count as one place, to two digits; 0 when nothing moves. Two
 * recordings of one path have their fixes up to half a step apart, so it is half the median step,
 * or, for dense recordings, a tenth of the median reach of a trajectory from its start.
 */
export function matchingLength(set: TrajectorySet): number {
  const { coordinates, offsets } = set;
  const ruler = metricOf(set.space);
  const between = (a: number, b: number): number =>
    ruler(coordinates[2 * a], coordinates[2 * a + 1], coordinates[2 * b], coordinates[2 * b + 1]);
  const steps: number[] = [];
  const reaches: number[] = [];
  for (const index of sampleIndices(trajectoryCount(set), TRAJECTORIES_MEASURED, seededRandom())) {
    let reach = 0;
    for (let point = offsets[index] + 1; point < offsets[index + 1]; point++) {
      steps.push(between(point - 1, point));
      reach = Math.max(reach, between(offsets[index], point));
    }
    reaches.push(reach);
  }
  return Number(Math.max(medianMove(steps) / 2, medianMove(reaches) / 10).toPrecision(2));
}

function medianMove(lengths: readonly number[]): number {
  const moves = Float64Array.from(lengths.filter((length) => length > 0)).sort();
  return moves[moves.length >> 1] ?? 0;
}
