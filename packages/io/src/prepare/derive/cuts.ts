// Derives where to cut timed tracks into trips, and whether they need it.
import { sourceOf, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { prepare } from "../prepare.js";
import { isTimed } from "../steps.js";
import type { Stop, StopOptions } from "../stops.js";
import { deriveGap } from "./gaps.js";
import { measureMotion } from "./motion.js";
import { sampleTracks } from "./sample.js";
import { deriveStopDurations, deriveStopRadius } from "./stops.js";

/** Where to cut tracks that are free of jumps. */
export interface CutLimits {
  readonly splitStops: Required<StopOptions>;
  readonly splitGap: number;
  /** Whether these limits find so many trips and stops that the tracks must be of movers. */
  readonly areMovers: boolean;
}

/** Tracks are of movers if they hold this many trips each, or rest for this share of their time. */
const MIN_TRIPS_PER_MOVER = 2;
const MIN_SHARE_AT_REST = 1 / 4;

/** Limits that suit the tracks and the parts of a stop that are `given`. Undefined without times. */
export function deriveCutLimits(
  set: TrajectorySet,
  given: Partial<StopOptions> = {},
): CutLimits | undefined {
  if (!isTimed(set)) return undefined;
  const { space, coordinates, offsets, times } = sampleTracks(set);
  const sample = { space, coordinates, offsets, times };
  const motion = measureMotion(sample);
  if (!motion) return undefined;
  const narrow = deriveStopRadius(sample, motion, motion.minStop);
  const radiusFor = (duration: number): number =>
    duration === motion.minStop ? narrow : deriveStopRadius(sample, motion, duration);
  const durations = deriveStopDurations(sample, motion.minStop, narrow);
  const own = { ...durations, radius: radiusFor(durations.duration) };

  // What is given has no say in these, so that giving one limit does not move another.
  const { set: legs, stops } = prepare(sample, { splitStops: own });
  const gap = deriveGap(legs, motion, own.maxWait);
  const trips = prepare(legs, { splitGap: gap, filter: { minExtent: 2 * own.radius } }).set;

  const duration = given.duration ?? own.duration;
  const splitStops = {
    duration,
    radius: given.radius ?? (duration === own.duration ? own.radius : radiusFor(duration)),
    maxWait: given.maxWait ?? (given.duration === undefined ? own.maxWait : 0),
  };
  // A gap at rest is a stay, so one shorter than a stop must not cut.
  return {
    splitStops,
    splitGap: Math.max(gap, duration),
    areMovers: areMovers(sample, trips, stops),
  };
}

function areMovers(tracks: TrajectorySet, trips: TrajectorySet, stops: readonly Stop[]): boolean {
  const travelTimes = new Map<number, number>();
  for (let trip = 0; trip < trajectoryCount(trips); trip++) {
    const track = Number(sourceOf(trips, trip));
    travelTimes.set(track, (travelTimes.get(track) ?? 0) + durationOf(trips, trip));
  }
  const stopTimes = new Float64Array(trajectoryCount(tracks));
  for (const { source, start, end } of stops) stopTimes[Number(source)] += end - start;
  let rest = 0;
  for (const [track, time] of travelTimes) {
    const duration = durationOf(tracks, track);
    // The time outside trips misses the waits, and that at stops misses the gaps.
    rest += Math.max(duration - time, stopTimes[track]) / duration || 0;
  }
  const travellers = travelTimes.size;
  const areMostParked = trajectoryCount(tracks) > 2 * travellers;
  return (
    travellers > 0 &&
    (areMostParked ||
      trajectoryCount(trips) >= MIN_TRIPS_PER_MOVER * travellers ||
      rest >= MIN_SHARE_AT_REST * travellers)
  );
}

function durationOf({ times, offsets }: TrajectorySet, track: number): number {
  return times ? times[offsets[track + 1] - 1] - times[offsets[track]] : 0;
}
