// The features that compare an unfinished trip with a past one. Lengths count in units of the
// history's median trip, so nothing here depends on the place or the scale.
import { dot, type Vector } from "@trajkit/geometry/internal";
import { direction, type Paths, squaredDistance } from "./paths.js";

/** Offsets below this are measurement noise. */
const NOISE_SCALE = 0.02;
/** How far behind the last fix the two paths are compared. */
const LOOK_BACK = [0.05, 0.15, 0.4];
/** A past trip that passes twice is matched where it heads the same way, even if this much further off. */
const TURN_PENALTY = 0.04;
/** A past trip that is off by this share of its remaining length has its end moved by half the offset. */
const HALF_SHIFT = 0.3;

/** The features, with their weights before training. A positive weight counts against a past trip. */
const FEATURES = {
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
  remainingLength: 0,
  wholeLength: 1,
  directness: 0,
  completion: 0,
  squaredCompletion: 0,
};

export const INITIAL_WEIGHTS: readonly number[] = Object.values(FEATURES);

/** Each feature's place in a row of features, and in the weights. */
export const COLUMN = Object.fromEntries(
  Object.keys(FEATURES).map((name, column) => [name, column]),
) as Readonly<typeof FEATURES>;
const BEHIND = [COLUMN.offsetJustBehind, COLUMN.offsetBehind, COLUMN.offsetFarBehind];

/** An unfinished trip: the part of `trip` up to the point `last`. */
export class Query {
  readonly here: Vector;
  /** Where it was at each length of `LOOK_BACK` before. */
  private readonly behind: readonly Vector[];
  private readonly start: Vector;
  private readonly heading: Vector;
  private readonly length: number;
  private readonly lastStep: number;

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

  /** A cheap dissimilarity to a past trip, which is near the last fix after about `passed`. */
  roughDistance(paths: Paths, past: number, passed: number): number {
    const back = Math.min(this.length, LOOK_BACK[1] * this.unit);
    const behind = squaredDistance(this.behind[1], paths.positionAt(past, passed - back));
    return squaredDistance(this.here, paths.positionAt(past, passed)) + behind / 2;
  }

  /** Writes a past trip's row of features at `at`. Returns the end that it suggests, and its squared offset. */
  compare(
    paths: Paths,
    past: number,
    features: Float64Array,
    at: number,
  ): { end: Vector; offset: number } {
    const { here, behind, start, heading, length, lastStep, unit } = this;
    const passed = paths.lengthAtPassing(past, here, heading, (TURN_PENALTY * unit) ** 2);
    const remaining = Math.max(0, paths.lengthOf(past) - passed);
    const whole = length + remaining;
    const there = paths.positionAt(past, passed);
    const end = paths.positionAt(past, Infinity);
    const step = paths.stepAt(past, passed);
    const offset = squaredDistance(here, there);
    const startOffset = squaredDistance(start, paths.positionAt(past, 0));
    const completion = length / whole || 0;

    features[at + COLUMN.offsetHere] = this.logOffset(offset, NOISE_SCALE);
    features[at + COLUMN.wideOffsetHere] = this.logOffset(offset, 8 * NOISE_SCALE);
    for (let k = 0; k < LOOK_BACK.length; k++) {
      const before = paths.positionAt(past, passed - Math.min(length, LOOK_BACK[k] * unit));
      const scale = NOISE_SCALE + LOOK_BACK[k] / 4;
      features[at + BEHIND[k]] = this.logOffset(squaredDistance(behind[k], before), scale);
      if (k === 0) features[at + COLUMN.turn] = 1 - dot(heading, direction(before, there));
    }
    features[at + COLUMN.offsetAtStart] = this.logOffset(startOffset, 4 * NOISE_SCALE);
    features[at + COLUMN.progressRatio] = Math.abs(this.logRatio(passed, length));
    features[at + COLUMN.stepRatio] = lastStep && Math.abs(this.logRatio(step, lastStep));
    features[at + COLUMN.step] = this.logRatio(step, unit);
    features[at + COLUMN.remainingLength] = this.logRatio(remaining, unit);
    features[at + COLUMN.wholeLength] = this.logRatio(whole, unit);
    features[at + COLUMN.directness] =
      Math.sqrt(squaredDistance(start, end)) / (whole + NOISE_SCALE * unit);
    features[at + COLUMN.completion] = 2 * completion;
    features[at + COLUMN.squaredCompletion] = 2 * completion ** 2;

    // A trip that ended soon after, on another street, tells how much further and not where to.
    const shift = offset / (offset + (HALF_SHIFT * remaining) ** 2) || 0;
    for (let axis = 0; axis < 3; axis++) end[axis] += shift * (here[axis] - there[axis]);
    return { end, offset };
  }

  /** Grows slowly, so that far trips still count where there are no near ones. */
  private logOffset(squared: number, scale: number): number {
    return Math.log(1 + squared / (scale * this.unit) ** 2);
  }

  private logRatio(a: number, b: number): number {
    return Math.log((a + NOISE_SCALE * this.unit) / (b + NOISE_SCALE * this.unit));
  }
}
