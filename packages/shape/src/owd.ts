import type { Distance } from "@trajkit/geometry";
import { defineDistance } from "@trajkit/kernel";
import code from "./generated/owd.distance.js";

/** Where two zigzags overlap, the envelope along each segment has a piece for each of the other's. */
export const envelopeWorstCase = (n: number, m: number): number => 6 * n * m * (n + m);

/**
 * One-way distance (Lin and Su, 2005): the mean distance from every point of `a`'s path to the path
 * of `b`. It is directed. Exact on the plane, and within 1e-6 of its value on the sphere.
 */
export const owd: Distance = /* @__PURE__ */ defineDistance({
  name: "owd",
  symmetricForm: "sowd",
  code,
  unit: "length",
  options: {},
  parameters: () => [0],
  bounds: () => ({ mean: "length" }),
  worstCase: envelopeWorstCase,
});

/** The mean of {@link owd} in both directions. Unlike SSPD, it does not depend on the sampling. */
export const sowd: Distance = /* @__PURE__ */ defineDistance({
  name: "sowd",
  code,
  unit: "length",
  options: {},
  parameters: () => [1],
  bounds: () => ({ mean: "length" }),
  worstCase: envelopeWorstCase,
});
