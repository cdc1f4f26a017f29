import { EARTH_RADIUS, type OptionSpecs, type Space, type SpaceOptions } from "@trajkit/geometry";
import { matchingLength } from "@trajkit/geometry/internal";

/** When two points match, for LCSS and EDR. */
export interface MatchOptions extends SpaceOptions {
  /** Points match when they are strictly nearer than this: in metres on the sphere. */
  readonly epsilon: number;
  /**
   * Points match only when their times differ by at most this. Times are those of a packed set, or
   * the third number of `[x, y, time]`; without any, a point's time is its index. No limit by default.
   */
  readonly timeWindow?: number;
}

export const MATCH_OPTIONS: OptionSpecs<"epsilon" | "timeWindow"> = {
  epsilon: {
    kind: "length",
    help: "points match when nearer than this (default: from the data)",
    required: true,
    derive: matchingLength,
  },
  timeWindow: {
    kind: "duration-or-count",
    help: "points match only this close in time since their trips' starts (5min), or in place along them (3)",
  },
};

/** The thresholds as the kernels take them: on the sphere, epsilon as a chord. */
export function thresholds(
  { epsilon, timeWindow = Infinity }: MatchOptions,
  space: Space,
): number[] {
  if (space === "plane") return [epsilon, timeWindow];
  const angle = epsilon / EARTH_RADIUS;
  return [angle > Math.PI ? Infinity : 2 * Math.sin(angle / 2), timeWindow];
}

/** In nanoseconds: a cell takes a comparison, and no root. */
export const matchWorstCase = (n: number, m: number): number => 5 * n * m;

export function usesTimes([, timeWindow]: readonly number[]): boolean {
  return timeWindow < Infinity;
}

/** The straight distance, in the user's units, from which on nothing matches. */
export function matchReach([epsilon]: readonly number[], space: Space): number {
  return space === "plane" ? epsilon : epsilon * EARTH_RADIUS;
}
