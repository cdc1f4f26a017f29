import type { Distance } from "@trajkit/geometry";
import { defineDistance } from "@trajkit/kernel";
import code from "./generated/frechet.distance.js";

/**
 * The continuous Fréchet distance (Alt and Godau, 1995): the shortest leash for two walkers who each
 * follow a path from end to end and never go back. It is a metric.
 */
export const frechet: Distance = /* @__PURE__ */ defineDistance({
  name: "frechet",
  code,
  unit: "length",
  options: {},
  bounds: () => ({ farthest: true, ends: true }),
  // Tangled paths take dozens of decisions.
  worstCase: (n, m) => 500 * n * m,
});
