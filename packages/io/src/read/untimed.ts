// Lines whose times are missing in part, as in a GPX file with a planned route beside its tracks.
import { type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { DROP, KEEP, keepPoints } from "@trajkit/geometry/internal";
import { drop, type Log, note } from "../log.js";
import type { ReadOptions } from "./options.js";

/** With `preferTimes`, one track in so many may go. In a smaller file each counts for too much. */
const TRACKS_PER_DROPPED = 10;

/**
 * Drops the points without a time. A track is timed if most of its points are, in rising order.
 * Gives undefined if none is, or if more are not than the options let go.
 */
export function keepTimed(
  set: TrajectorySet,
  times: Float64Array,
  { requireTimes, preferTimes }: ReadOptions,
  log: Log,
): TrajectorySet | undefined {
  const { offsets } = set;
  const count = trajectoryCount(set);
  const maxDropped = requireTimes
    ? count
    : preferTimes
      ? Math.floor(count / TRACKS_PER_DROPPED)
      : 0;
  const marks = new Uint8Array(times.length).map((_, at) =>
    Number.isNaN(times[at]) ? DROP : KEEP,
  );
  let [points, tracks] = [0, 0];
  for (let track = 0; track < count; track++) {
    const own = times.subarray(offsets[track], offsets[track + 1]);
    const known = own.filter((time) => !Number.isNaN(time));
    if (2 * known.length > own.length && known.every((time, at) => !(time < known[at - 1]))) {
      points += own.length - known.length;
    } else if (tracks < maxDropped) {
      marks.fill(DROP, offsets[track], offsets[track + 1]);
      tracks++;
    } else return undefined;
  }
  if (tracks === count) return undefined;
  drop(log, "points without a time", points);
  drop(log, "tracks without rising times", tracks);
  if (tracks > 0 && !requireTimes)
    note(
      log,
      'Dropped the tracks without times, so that the others keep theirs. `time: "none"` keeps all tracks.',
    );
  return keepPoints({ ...set, times }, marks);
}
