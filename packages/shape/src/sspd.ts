import type { Distance } from "@trajkit/geometry";
import { defineDistance } from "@trajkit/kernel";
import code from "./generated/sspd.distance.js";

/**
 * Symmetrized segment-path distance (Besse et al., 2015): the mean of {@link spd} in both
 * directions. It compares whole shapes, ignores direction and speed, and has no parameters.
 */
export const sspd: Distance = /* @__PURE__ */ defineDistance({
  name: "sspd",
  code,
  unit: "length",
  options: {},
  parameters: () => [1],
  bounds: () => ({ mean: "vertices" }),
});

/**
 * Segment-path distance: the mean distance from the points of `a` to the path of `b`. It is
 * directed, and zero when `a` is a part of `b`.
 */
export const spd: Distance = /* @__PURE__ */ defineDistance({
  name: "spd",
  symmetricForm: "sspd",
  code,
  unit: "length",
  options: {},
  parameters: () => [0],
  bounds: () => ({ mean: "vertices" }),
});
