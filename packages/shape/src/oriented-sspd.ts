import type { Distance } from "@trajkit/geometry";
import { defineDistance } from "@trajkit/kernel";
import code from "./generated/oriented-sspd.distance.js";

/**
 * SSPD plus a term for heading, which is near zero for trips that go the same way, and the trip's
 * length for a straight trip and its reverse. It is symmetric, ignores speed, and has no parameters.
 */
export const orientedSspd: Distance = /* @__PURE__ */ defineDistance({
  name: "orientedSspd",
  code,
  unit: "length",
  options: {},
  bounds: () => ({ mean: "vertices" }),
});
