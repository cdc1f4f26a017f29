// An abnormal trip as the caller sees it: in its own fixes, and not in steps.
import type { TrajectorySet } from "@trajkit/geometry";
import { pointMetric } from "@trajkit/geometry/internal";
import type { Explanation, Reason } from "./explain.js";
import type { Path } from "./path.js";

/** What is wrong with one trip. */
export interface Anomaly {
  /** The trip's index. */
  readonly trip: number;
  readonly reason: Reason;
  /** The first and the last fix of the stretch where it happened, counted from the trip's first. */
  readonly first: number;
  readonly last: number;
  /** For a detour or an unknown route: how far it got from the usual way. */
  readonly distance?: number;
  /** For a detour: false if the trip ends before it is back. */
  readonly rejoined?: boolean;
  /** For a stop or a speed: how much longer it took than usual. Without times, in fixes. */
  readonly delay?: number;
}

export function anomalyOf(
  set: TrajectorySet,
  trip: number,
  path: Path,
  explanation: Explanation,
): Anomaly {
  const { from, to, reason, distance, rejoined, delay } = explanation;
  const end = set.offsets[trip + 1] - set.offsets[trip] - 1;
  const isToEnd = to === path.size && (from === to || delay === undefined);
  const fixes = { first: path.fixes[from], last: isToEnd ? end : path.fixes[to] };
  const stretch = reason === "unusual stop" ? narrowStop(set, trip, fixes) : fixes;
  return { trip, reason, ...stretch, distance, rejoined, delay };
}

/** A step also holds the travel to its stop and from it. This drops the fixes of that travel. */
function narrowStop(
  set: TrajectorySet,
  trip: number,
  { first, last }: Pick<Anomaly, "first" | "last">,
): Pick<Anomaly, "first" | "last"> {
  const offset = set.offsets[trip];
  const timeOf = (fix: number): number => set.times?.[offset + fix] ?? fix;
  const metric = pointMetric(set);
  const between = (a: number, b: number): number => metric(offset + a, offset + b);
  let centre = first;
  while (centre + 1 < last && 2 * timeOf(centre + 1) <= timeOf(first) + timeOf(last)) centre++;
  const radius = Math.max(between(first, centre), between(centre, last)) / 2;
  let [start, end] = [first, last];
  while (between(start, centre) > radius) start++;
  while (end > centre + 1 && between(end, centre) > radius) end--;
  return { first: start, last: end };
}
