// Measures how a track turns at a stop or a gap, which tells a wait from the end of a trip.
import type { TrajectorySet } from "@trajkit/geometry";
import { pointMetric } from "@trajkit/geometry/internal";
import type { StopSpan } from "./stops.js";

/** A stop or a gap, with the travel around it. */
export type Pause = Omit<StopSpan, "track">;

/** Where the ways into and out of a pause begin and end, when each takes as long as the pause. */
export function waysAround(
  set: TrajectorySet,
  { from, first, last, to }: Pause,
): [before: number, after: number] {
  const times = set.times as Float64Array;
  const duration = times[last] - times[first];
  let before = Math.max(first - 1, from);
  while (before > from && times[first] - times[before - 1] <= duration) before--;
  let after = Math.min(last + 1, to);
  while (after < to && times[after + 1] - times[last] <= duration) after++;
  return [before, after];
}

/** The cosine of the turn at point `b`: 1 for straight on, -1 for back, and NaN without travel. */
export function turnAt(set: TrajectorySet, a: number, b: number, c: number): number {
  const between = pointMetric(set);
  const [ab, bc] = [between(a, b), between(b, c)];
  return ab > 0 && bc > 0 ? (between(a, c) ** 2 - ab ** 2 - bc ** 2) / (2 * ab * bc) : NaN;
}

/** The cosine of the turn between the ways into and out of a stop. */
export function turnAtStop(set: TrajectorySet, stop: Pause): number {
  const [before, after] = waysAround(set, stop);
  return Math.min(turnAt(set, before, stop.first, after), turnAt(set, before, stop.last, after));
}
