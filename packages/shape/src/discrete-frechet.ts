import type { Alignment, Distance, SpaceOptions, Trajectory } from "@trajkit/geometry";
import { align, backtrackCoupling, defineDistance } from "@trajkit/kernel";
import code from "./generated/discrete-frechet.distance.js";

/**
 * Discrete Fréchet distance (Eiter and Mannila, 1994): the shortest leash for two walkers who hop
 * from point to point and never go back. It depends on how densely the paths are sampled.
 */
export const discreteFrechet: Distance = /* @__PURE__ */ defineDistance({
  name: "discreteFrechet",
  code,
  unit: "length",
  options: {},
  bounds: () => ({ farthest: true, ends: true }),
});

/** The walk behind {@link discreteFrechet}: every point is in at least one pair. */
export function discreteFrechetAlignment(
  a: Trajectory,
  b: Trajectory,
  options?: SpaceOptions,
): Alignment {
  return align(discreteFrechet.kernel, backtrackCoupling, a, b, options);
}
