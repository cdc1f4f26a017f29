// Measures the scales of timed tracks: how often they report, how fast they travel, and how far.
import { type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { median, pointMetric, quantile } from "@trajkit/geometry/internal";
import { roundUpDuration } from "./round.js";
import { weightedQuantile } from "./sample.js";

/** Lengths are metres on the sphere, and times are seconds. */
export interface Motion {
  /** The shortest stay that can be called a stop. */
  readonly minStop: number;
  /** The shortest silence that can be called a gap. */
  readonly minGap: number;
  /** The usual speed when under way. */
  readonly speed: number;
  /** How far a track usually gets between two gaps. */
  readonly extent: number;
}

/** Longer than a traffic light or a bus stop holds anyone up. */
const MIN_STOP_SECONDS = 300;
const INTERVALS_PER_STOP = 3;
/** A few lost fixes are no gap. */
const INTERVALS_PER_GAP = 5;
/** Fixes that come in runs shorter than this are bursts, as animal tags send them, and no trips. */
const MAX_BURST_SECONDS = 60;
const MIN_BURSTS = 10;
/** Noise seldom keeps its direction for this many steps. */
const STRAIGHT_STEPS = 4;
const MIN_STRAIGHTNESS = 0.85;
/** Drifting and swinging at anchor are this many times slower than travel. */
const DRIFT_RATIO = 15;
/** Walking pace is travel, even beside flights. */
const MAX_DRIFT_METRES_PER_SECOND = 1;

/** Undefined for tracks in which no time passes. */
export function measureMotion(set: TrajectorySet): Motion | undefined {
  const interval = samplingInterval(set);
  if (!(interval > 0)) return undefined;
  const minStop = roundUpDuration(Math.max(INTERVALS_PER_STOP * interval, MIN_STOP_SECONDS));
  const minGap = roundUpDuration(Math.max(INTERVALS_PER_GAP * interval, minStop));
  const runs = runsOf(set, minGap);
  const between = pointMetric(set);
  const extents = runs.map(([first, last]) => {
    let extent = 0;
    for (let point = first + 1; point <= last; point++)
      extent = Math.max(extent, between(first, point));
    return extent;
  });
  // Weighted by itself, so that tracks which stand still do not count, however many they are.
  const extent = weightedQuantile(extents, extents, 0.5);
  return { minStop, minGap, extent, speed: travelSpeed(set, runs, minStop / STRAIGHT_STEPS) };
}

/** The usual time between two fixes when under way, or between two bursts of fixes. */
function samplingInterval(set: TrajectorySet): number {
  const times = set.times as Float64Array;
  const between = pointMetric(set);
  // Devices report less often at rest, so a step weighs by its speed, squared to drown the noise.
  // The slower of two steps in a row counts, or else one wrong time would outweigh all.
  const weights = new Map<number, number>();
  const pauses: number[] = [];
  for (let track = 0; track < trajectoryCount(set); track++) {
    const [start, end] = [set.offsets[track], set.offsets[track + 1]];
    for (let to = start + 1, previous = Infinity; to < end; to++) {
      const interval = times[to] - times[to - 1];
      if (interval === 0) continue;
      const speed = between(to - 1, to) / interval;
      const weight = Math.min(speed, previous) ** 2;
      weights.set(interval, (weights.get(interval) ?? 0) + weight);
      if (interval > MAX_BURST_SECONDS) pauses.push(interval);
      previous = speed;
    }
  }
  const usual = weightedQuantile([...weights.keys()], [...weights.values()], 0.75);
  if (pauses.length < Math.max(MIN_BURSTS, trajectoryCount(set))) return usual;
  const durations = runsOf(set, MAX_BURST_SECONDS).map(
    ([first, last]) => times[last] - times[first],
  );
  const isInBursts =
    usual < MAX_BURST_SECONDS / INTERVALS_PER_GAP && quantile(durations, 0.9) <= MAX_BURST_SECONDS;
  return isInBursts ? median(pauses) : usual;
}

/** The first and last point of each run of fixes without a gap. */
export function runsOf(set: TrajectorySet, gap: number): [first: number, last: number][] {
  const times = set.times as Float64Array;
  const runs: [number, number][] = [];
  for (let track = 0; track < trajectoryCount(set); track++) {
    const end = set.offsets[track + 1];
    for (let first = set.offsets[track], last = first; last < end; last++) {
      if (last + 1 < end && times[last + 1] - times[last] <= gap) continue;
      runs.push([first, last]);
      first = last + 1;
    }
  }
  return runs;
}

/** The median speed over straight stretches. Steps last at least `stride`, to rise above noise. */
function travelSpeed(set: TrajectorySet, runs: [number, number][], stride: number): number {
  const times = set.times as Float64Array;
  const between = pointMetric(set);
  const straight: number[] = [];
  const all: number[] = [];
  for (const [first, last] of runs) {
    let [origin, from, path, steps] = [first, first, 0, 0];
    for (let to = first + 1; to <= last; to++) {
      if (times[to] - times[from] < stride && to < last) continue;
      path += between(from, to);
      from = to;
      if (++steps < STRAIGHT_STEPS && to < last) continue;
      const chord = between(origin, to);
      const speed = chord / (times[to] - times[origin]);
      if (speed > 0 && speed < Infinity) {
        all.push(speed);
        if (chord > MIN_STRAIGHTNESS * path && (steps === STRAIGHT_STEPS || origin === first))
          straight.push(speed);
      }
      [origin, path, steps] = [to, 0, 0];
    }
  }
  const speeds = straight.length > 0 ? straight : all;
  const drift = Math.min(
    weightedQuantile(speeds, speeds, 0.5) / DRIFT_RATIO,
    set.space === "sphere" ? MAX_DRIFT_METRES_PER_SECOND : Infinity,
  );
  const travel = speeds.filter((speed) => speed > drift);
  // By time, slow drift could win; by distance, a few flights. The root lies between the two.
  return weightedQuantile(travel, travel.map(Math.sqrt), 0.5) || 0;
}
