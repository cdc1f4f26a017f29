// How an unfinished trip compares with a past one. Lengths count in units of the history's median
// trip, so nothing here depends on the place or the scale.
import { dot, type Vector } from "@trajkit/geometry/internal";
import { direction, type Paths, squaredGap } from "./paths.js";

/** Offsets below this are noise. */
const NEAR = 0.02;
/** How far behind the last fix the two paths are compared. */
const LOOK_BACK = [0.05, 0.15, 0.4];
/** A past trip that passes twice is taken where it heads the same way, even if this much further off. */
const TURN = 0.04;
/** A past trip that is off by this share of its remaining way has its end moved half the offset. */
const CARRY = 0.3;

/** What each clue counts against a past trip, before the history has had its say. In the order of `compare`. */
export const FIRST_COSTS: readonly number[] = Object.values({
  offsetHere: 1,
  wideOffsetHere: 0,
  offsetJustBehind: 0.3,
  offsetBehind: 0.3,
  offsetFarBehind: 0.3,
  offsetAtStart: 0.2,
  turn: 1,
  progressRatio: 0.5,
  stepRatio: 0,
  step: 0,
  wayLeft: 0,
  wholeLength: 1,
  directness: 0,
  completion: 0,
  squaredCompletion: 0,
});

/** An unfinished trip, seen from its last fix. */
export class Outset {
  readonly here: Vector;
  /** Where it was at each length of `LOOK_BACK` before. */
  private readonly behind: readonly Vector[];
  private readonly start: Vector;
  private readonly heading: Vector;
  private readonly length: number;
  private readonly lastStep: number;

  /** The part of `trip` up to the point `last`. */
  constructor(
    paths: Paths,
    trip: number,
    last: number,
    private readonly unit: number,
  ) {
    this.length = paths.travelled[last];
    this.here = paths.positionAt(trip, this.length);
    this.behind = LOOK_BACK.map((back) => paths.positionAt(trip, this.length - back * unit));
    this.start = paths.positionAt(trip, 0);
    this.heading = direction(this.behind[0], this.here);
    this.lastStep = last > paths.offsets[trip] ? this.length - paths.travelled[last - 1] : 0;
  }

  /** A quick measure of how unlike a past trip is, which is near the last fix after about `passed`. */
  roughGap(paths: Paths, past: number, passed: number): number {
    const back = Math.min(this.length, LOOK_BACK[1] * this.unit);
    const gapBehind = squaredGap(this.behind[1], paths.positionAt(past, passed - back));
    return squaredGap(this.here, paths.positionAt(past, passed)) + gapBehind / 2;
  }

  /** Writes the clues of a past trip from `clues[at]` on. Returns the end that it suggests, and its squared distance from the last fix. */
  compare(
    paths: Paths,
    past: number,
    clues: Float64Array,
    at: number,
  ): { end: Vector; miss: number } {
    const { here, behind, start, heading, length, lastStep, unit } = this;
    const passed = paths.lengthAtPassing(past, here, heading, (TURN * unit) ** 2);
    const left = Math.max(0, paths.lengthOf(past) - passed);
    const there = paths.positionAt(past, passed);
    const end = paths.positionAt(past, Infinity);
    const step = paths.stepAt(past, passed);
    const miss = squaredGap(here, there);
    const completion = length / (length + left) || 0;

    let clue = at;
    let turn = 0;
    clues[clue++] = this.offset(miss, NEAR);
    clues[clue++] = this.offset(miss, 8 * NEAR);
    for (let k = 0; k < LOOK_BACK.length; k++) {
      const before = paths.positionAt(past, passed - Math.min(length, LOOK_BACK[k] * unit));
      clues[clue++] = this.offset(squaredGap(behind[k], before), NEAR + LOOK_BACK[k] / 4);
      if (k === 0) turn = 1 - dot(heading, direction(before, there));
    }
    clues[clue++] = this.offset(squaredGap(start, paths.positionAt(past, 0)), 4 * NEAR);
    clues[clue++] = turn;
    clues[clue++] = Math.abs(this.logRatio(passed, length));
    clues[clue++] = lastStep && Math.abs(this.logRatio(step, lastStep));
    clues[clue++] = this.logRatio(step, unit);
    clues[clue++] = this.logRatio(left, unit);
    clues[clue++] = this.logRatio(length + left, unit);
    clues[clue++] = Math.sqrt(squaredGap(start, end)) / (length + left + NEAR * unit);
    clues[clue++] = 2 * completion;
    clues[clue] = 2 * completion ** 2;

    // A trip that ended soon after, on another street, tells how much further and not where to.
    const carried = miss / (miss + (CARRY * left) ** 2) || 0;
    for (let axis = 0; axis < 3; axis++) end[axis] += carried * (here[axis] - there[axis]);
    return { end, miss };
  }

  /** Grows slowly, so that far trips still count where there are no near ones. */
  private offset(squared: number, scale: number): number {
    return Math.log(1 + squared / (scale * this.unit) ** 2);
  }

  private logRatio(a: number, b: number): number {
    return Math.log((a + NEAR * this.unit) / (b + NEAR * this.unit));
  }
}
