// Lines whose times are missing in part, as in a GPX file with a planned route beside its tracks.
import type { TrajectorySet } from "@trajkit/geometry";
import { DROP, KEEP, keepPoints } from "@trajkit/geometry/internal";
import { drop, type Log } from "../log.js";

/**
 * Drops the points without a time. A track is timed if most of its points are, in rising order.
 * Gives undefined if none is, or if some is not and `dropTracks` is false.
 */
export function keepTimed(
  set: TrajectorySet,
  times: Float64Array,
  dropTracks: boolean,
  log: Log,
): TrajectorySet | undefined {
  const { offsets } = set;
  const marks = new Uint8Array(times.length).map((_, at) =>
    Number.isNaN(times[at]) ? DROP : KEEP,
  );
  let [points, tracks] = [0, 0];
  for (let track = 0; track + 1 < offsets.length; track++) {
    const own = times.subarray(offsets[track], offsets[track + 1]);
    const known = own.filter((time) => !Number.isNaN(time));
    if (2 * known.length > own.length && known.every((time, at) => !(time < known[at - 1]))) {
      points += own.length - known.length;
    } else if (dropTracks) {
      marks.fill(DROP, offsets[track], offsets[track + 1]);
      tracks++;
    } else return undefined;
  }
  if (tracks === offsets.length - 1) return undefined;
  drop(log, "points without a time", points);
  drop(log, "tracks without rising times", tracks);
  return keepPoints({ ...set, times }, marks);
}
