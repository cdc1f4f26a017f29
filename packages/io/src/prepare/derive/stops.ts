// Derives the radius and the duration of a stop, and which stops are only waits on the way.
import type { TrajectorySet } from "@trajkit/geometry";
import { metricOf, pointMetric, quantile } from "@trajkit/geometry/internal";
import { findStops, fixesOf, isOnTheWay, positionOf, type StopOptions } from "../stops.js";
import { turnAtStop } from "../turns.js";
import type { Motion } from "./motion.js";
import { roundDown, roundUp, roundUpDuration } from "./round.js";
import { weightedQuantile } from "./sample.js";

/** A mover that keeps up a quarter of the usual speed has not stopped. */
const MAX_SHARE_OF_SPEED = 1 / 4;
const MAX_SHARE_OF_EXTENT = 1 / 8;
/** With no scatter to go by, the radius is this share of the largest. */
const MIN_SHARE_OF_MAX = 1 / 8;
/** Scatter is that of the inner quarter of a stay, and the radius must reach from edge to edge. */
const RADII_PER_SCATTER = 5;
const MIN_RADIUS_METRES = 30;
/** The cosine of the widest turn that counts as straight on: 60°. */
const STRAIGHT_ON = 0.5;
/** Others go about as far without a wait. Where all stop on the way, each stop is a destination. */
const REACH_PER_LONG_LEG = 1.25;
/** Two kinds of stop are distinct when one lasts this many times as long as the other. */
const DISTINCT_RATIO = 1.5;
/** Short stops are waits when movers go on after so many of them, and after this share. */
const MIN_WAITS = 3;
const MIN_SHARE_OF_WAITS = 3 / 4;

/** The radius that holds the scatter of a mover at rest, and that one under way soon leaves. */
export function deriveStopRadius(set: TrajectorySet, motion: Motion, duration: number): number {
  const { speed, extent } = motion;
  const max = Math.min(MAX_SHARE_OF_SPEED * speed * duration, MAX_SHARE_OF_EXTENT * extent);
  const min = set.space === "sphere" ? Math.min(MIN_RADIUS_METRES, max) : 0;
  const metric = metricOf(set.space);
  const { coordinates } = set;
  const times = set.times as Float64Array;
  // Long stays weigh most: in a short one, most fixes are of arriving and leaving.
  const scatters: number[] = [];
  const durations: number[] = [];
  for (const stop of findStops(set, { duration, radius: max, maxWait: 0 })) {
    const [x, y] = positionOf(set, stop);
    const offsets = fixesOf(set, stop).map((fix) =>
      metric(x, y, coordinates[2 * fix], coordinates[2 * fix + 1]),
    );
    const scatter = quantile(offsets, 0.25);
    if (scatter === 0) continue;
    scatters.push(scatter);
    durations.push(times[stop.last] - times[stop.first]);
  }
  const scatter = weightedQuantile(scatters, durations, 0.5) || 0;
  return Math.min(
    roundUp(Math.max(RADII_PER_SCATTER * scatter, MIN_SHARE_OF_MAX * max, min)),
    roundDown(max),
  );
}

/** A stop between two legs of travel. */
interface StopOnTheWay {
  readonly duration: number;
  /** The cosine of the turn. */
  readonly turn: number;
  /** How long both legs take together. No wait lasts longer. */
  readonly travel: number;
  /** How far the shorter leg leads. */
  readonly leg: number;
  /** How far both lead together. */
  readonly reach: number;
}

/** The shortest stop and the longest wait, from how movers go on after stops of each duration. */
export function deriveStopDurations(
  set: TrajectorySet,
  minStop: number,
  radius: number,
): Required<Omit<StopOptions, "radius">> {
  const times = set.times as Float64Array;
  const between = pointMetric(set);
  const stops = findStops(set, { duration: minStop, radius, maxWait: 0 });
  const onTheWay = stops
    .filter(isOnTheWay)
    .map((stop): StopOnTheWay => {
      const duration = times[stop.last] - times[stop.first];
      const travel = times[stop.to] - times[stop.from] - duration;
      const leg = Math.min(between(stop.from, stop.first), between(stop.last, stop.to));
      return {
        duration,
        turn: turnAtStop(set, stop),
        travel,
        leg,
        reach: between(stop.from, stop.to),
      };
    })
    .sort((a, b) => a.duration - b.duration);
  const legs = stops.flatMap(({ from, first, last, to }) => [
    between(from, first),
    between(last, to),
  ]);
  const maxReach = REACH_PER_LONG_LEG * weightedQuantile(legs, legs, 0.9);
  return {
    duration: afterShortWaits(onTheWay) ?? minStop,
    maxWait: longestWait(onTheWay, maxReach),
  };
}

/** A duration between a distinct group of short stops after which movers go on, and the rest. */
function afterShortWaits(onTheWay: readonly StopOnTheWay[]): number | undefined {
  for (let k = 0, onward = 0; k + 1 < onTheWay.length; k++) {
    if (onTheWay[k].turn > 0 && onTheWay[k].duration <= onTheWay[k].travel) onward++;
    const [short, long] = [onTheWay[k].duration, onTheWay[k + 1].duration];
    const middle = roundUpDuration(short + 1);
    if (long < DISTINCT_RATIO * short || middle >= long) continue;
    if (onward >= MIN_WAITS && onward >= MIN_SHARE_OF_WAITS * (k + 1)) return middle;
  }
  return undefined;
}

/** The duration up to which two stops in three lead straight on, by more than chance; or 0. */
function longestWait(onTheWay: readonly StopOnTheWay[], maxReach: number): number {
  let [balance, total, squares, best, longest] = [0, 0, 0, 0, 0];
  for (const { duration, turn, travel, leg, reach } of onTheWay) {
    const isStraight = turn > STRAIGHT_ON && reach <= maxReach;
    if (isStraight && duration > travel) continue;
    // Weighted by the legs, so that tugs in a harbour do not outvote the ships that pass.
    balance += isStraight ? leg : -leg;
    total += leg;
    squares += leg ** 2;
    // A sign test: the balance must be two standard deviations above chance.
    if (balance > best && balance >= Math.max(2 * Math.sqrt(squares), total / 3))
      [best, longest] = [balance, duration];
  }
  return longest && roundUpDuration(longest);
}
