// Describes a set, and finds the signs that it needs preparing.
import {
  InputError,
  pack,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { boundsOf, median, pointMetric, quantile, wrapLongitude } from "@trajkit/geometry/internal";
import { extentOf } from "./measures.js";
import { cutAtStops } from "./split.js";
import { timesOf } from "./steps.js";

/** The minimum, the median and the maximum. */
export type ValueRange = readonly [min: number, median: number, max: number];

/** How often something passes a threshold that suits the data. */
export interface Finding {
  readonly count: number;
  readonly threshold: number;
}

/** Lengths are metres on the sphere, and times are seconds. */
export interface Survey {
  /** West, south, east, north. West is past east for data across the antimeridian. */
  readonly bounds: readonly number[];
  readonly pointsPerTrack: ValueRange;
  readonly lengths: ValueRange;
  /** The first and the last time. */
  readonly period?: readonly [first: number, last: number];
  /** The median time between two fixes. */
  readonly interval?: number;
  /** Tracks of one point. */
  readonly singlePoints: number;
  /** Tracks that stay within a distance of their start: 100 metres, or 0 on the plane. */
  readonly motionless: Finding;
  /** Steps that take over ten times as long as nine in ten do, and at least half an hour. */
  readonly gaps?: Finding;
  /** Steps over 100 metres at over 200 km/h, and four times as fast as nine in ten. */
  readonly jumps?: Finding;
  /** Stays within 100 metres that have travel before and after them. */
  readonly stops?: Finding;
}

const MOTIONLESS_METRES = 100;
const ROUND_MINUTES = [10, 30, 60, 120, 360, 720, 1440, 2880, 10_080];
const MIN_GAP_SECONDS = 1800;
const MIN_JUMP_KMH = 200;
const SAMPLE_SIZE = 100_000;

/** Measures a set that is not empty, and counts its gaps, jumps, stops and motionless tracks. */
export function surveyTracks(tracks: Trajectories): Survey {
  const set = pack(tracks);
  const { offsets } = set;
  const count = trajectoryCount(set);
  if (count === 0) throw new InputError("missing-data", "There are no tracks to survey.");
  const between = pointMetric(set);
  // The step that leads to each point. A track's first point has none.
  const steps = new Float64Array(offsets[count]).fill(NaN);
  const lengths = new Float64Array(count);
  for (let track = 0; track < count; track++) {
    for (let point = offsets[track] + 1; point < offsets[track + 1]; point++) {
      steps[point] = between(point - 1, point);
      lengths[track] += steps[point];
    }
  }
  const sizes = lengths.map((_, track) => offsets[track + 1] - offsets[track]);
  const threshold = set.space === "sphere" ? MOTIONLESS_METRES : 0;
  const extent = extentOf(set);
  const stays = (track: number): boolean =>
    !(between(offsets[track], offsets[track + 1] - 1) > threshold) && extent(track) <= threshold;
  const [west, south, east, north] = boundsOf([set.coordinates], set.space);
  return {
    bounds: [west, south, set.space === "sphere" ? wrapLongitude(east) : east, north],
    singlePoints: countWhere(count, (track) => sizes[track] === 1),
    motionless: { count: countWhere(count, stays), threshold },
    pointsPerTrack: rangeOf(sizes),
    lengths: rangeOf(lengths),
    ...(set.times && surveyTimes(set, steps)),
  };
}

function surveyTimes(set: TrajectorySet, steps: Float64Array): Partial<Survey> {
  const times = timesOf(set, "A survey");
  const period = [
    times.reduce((a, b) => Math.min(a, b)),
    times.reduce((a, b) => Math.max(a, b)),
  ] as const;
  const pause = (point: number): number =>
    steps[point] >= 0 ? times[point] - times[point - 1] : NaN;
  const speed = (point: number): number => steps[point] / (pause(point) || 1);
  const pauses = positiveSample(times.length, pause);
  if (pauses.length === 0) return { period };

  const usual = quantile(pauses, pauses.length < 20 ? 0.5 : 0.9);
  const gap = roundDuration(Math.max(10 * usual, MIN_GAP_SECONDS));
  const gaps = { count: countWhere(times.length, (point) => pause(point) > gap), threshold: gap };
  const timing = { period, interval: quantile(pauses, 0.5), gaps };
  if (set.space === "plane") return timing;

  const speeds = positiveSample(times.length, speed);
  const fastKmh = 3.6 * quantile(speeds, speeds.length < 20 ? 0.5 : 0.9) || 0;
  const limit = Number(Math.max(4 * fastKmh, MIN_JUMP_KMH).toPrecision(1)) / 3.6;
  const jumps = countWhere(
    times.length,
    (point) => steps[point] > MOTIONLESS_METRES && speed(point) > limit,
  );
  const duration = roundDuration(3 * usual);
  const trips = cutAtStops(set, { duration }).set.ids ?? [];
  const stops = countWhere(trips.length, (trip) => trip > 0 && trips[trip] === trips[trip - 1]);
  return {
    ...timing,
    jumps: { count: jumps, threshold: limit },
    stops: { count: stops, threshold: duration },
  };
}

function roundDuration(seconds: number): number {
  return (
    60 *
    (ROUND_MINUTES.find((minutes) => 60 * minutes >= seconds) ?? 1440 * Math.ceil(seconds / 86_400))
  );
}

/** The values above zero at up to `SAMPLE_SIZE` places, which the golden ratio spreads evenly. */
function positiveSample(count: number, valueAt: (index: number) => number): Float64Array {
  const indexOf = (k: number): number =>
    count <= SAMPLE_SIZE ? k : Math.floor(count * ((k * 0.618_033_988_75) % 1));
  return new Float64Array(Math.min(count, SAMPLE_SIZE))
    .map((_, k) => valueAt(indexOf(k)))
    .filter((value) => value > 0);
}

function countWhere(count: number, holds: (index: number) => boolean): number {
  let found = 0;
  for (let index = 0; index < count; index++) if (holds(index)) found++;
  return found;
}

function rangeOf(values: Float64Array): ValueRange {
  return [quantile(values, 0), median(values), quantile(values, 1)];
}
