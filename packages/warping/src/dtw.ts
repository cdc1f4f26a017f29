import type { Alignment, Distance, SpaceOptions, Trajectory } from "@trajkit/geometry";
import { align, backtrackCoupling, defineDistance } from "@trajkit/kernel";
import code from "./generated/dtw.distance.js";

export interface DtwOptions extends SpaceOptions {
  /**
   * How far the indices of matched points may differ. It widens to the difference of the lengths,
   * so that a path always exists. No limit by default.
   */
  readonly window?: number;
}

/** Dynamic time warping: the least sum of distances, not of their squares, along a warping path. */
export const dtw: Distance<DtwOptions> = /* @__PURE__ */ defineDistance<DtwOptions>({
  name: "dtw",
  code,
  unit: "length",
  options: { window: { kind: "integer", help: "the width of the band around the diagonal" } },
  parameters: ({ window = Infinity }) => [window],
  bounds: () => ({ sum: true, farthest: true, ends: true }),
});

/** The warping path behind {@link dtw}: every point is in at least one pair. */
export function dtwAlignment(a: Trajectory, b: Trajectory, options?: DtwOptions): Alignment {
  return align(dtw.kernel, backtrackCoupling, a, b, options);
}
