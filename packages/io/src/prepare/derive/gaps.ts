// Derives the longest gap inside a trip, by telling lost signal from a device that was off.
import type { TrajectorySet } from "@trajkit/geometry";
import { pointMetric } from "@trajkit/geometry/internal";
import { type Pause, turnAt, waysAround } from "../turns.js";
import { type Motion, runsOf } from "./motion.js";
import { roundUpDuration } from "./round.js";

/** The speed through a gap, a wait aside, must be within this factor of the speed around it. */
const SPEED_RATIO = 2;

/**
 * The limit that best parts the gaps through which movers travelled on from the others. `legs` are
 * cut at their stops already, so a gap at rest is not among them.
 */
export function deriveGap(legs: TrajectorySet, motion: Motion, maxWait: number): number {
  const { offsets } = legs;
  const times = legs.times as Float64Array;
  const between = pointMetric(legs);

  function keepsTravelling(gap: Pause, duration: number): boolean {
    const { first, last } = gap;
    const [before, after] = waysAround(legs, gap);
    // A run of one fix has no direction and no speed to disagree with.
    if (turnAt(legs, before, first, last) <= 0 || turnAt(legs, first, last, after) <= 0)
      return false;
    const around = times[after] - times[before] - duration;
    const speed = (between(before, first) + between(last, after)) / around || motion.speed;
    const expected = between(first, last) / speed;
    return expected >= (duration - maxWait) / SPEED_RATIO && expected <= SPEED_RATIO * duration;
  }

  const runs = runsOf(legs, motion.minGap);
  const gaps: { duration: number; isTravel: boolean }[] = [];
  for (let run = 1, leg = 0; run < runs.length; run++) {
    const [[from, first], [last, to]] = [runs[run - 1], runs[run]];
    if (last === offsets[leg + 1]) {
      leg++;
      continue;
    }
    const duration = times[last] - times[first];
    // A gap that is most of a trip would leave its path to be guessed.
    const isMinor = 2 * duration <= times[offsets[leg + 1] - 1] - times[offsets[leg]];
    gaps.push({
      duration,
      isTravel: isMinor && keepsTravelling({ from, first, last, to }, duration),
    });
  }
  gaps.sort((a, b) => a.duration - b.duration);
  let [lead, best, limit] = [0, 0, motion.minGap];
  for (const [k, { duration, isTravel }] of gaps.entries()) {
    lead += isTravel ? 1 : -1;
    const round = roundUpDuration(duration);
    if (lead > best && !(gaps[k + 1]?.duration <= round)) [best, limit] = [lead, round];
  }
  return limit;
}
