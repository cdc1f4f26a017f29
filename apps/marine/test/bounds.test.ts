import { greatCircleDistance } from "@trajkit/geometry";
import { findRoute } from "@trajkit/planning";
import { expect, test } from "vitest";
import { prepareWideEnough } from "../src/bounds.js";

test.each([1, -1])("bounds grow when a great circle bulges past them, in hemisphere %i", (sign) => {
  const [from, to] = [
    [-30, 60 * sign],
    [30, 60 * sign],
  ];
  const bounds = [-35, 60 * sign - 1, 35, 60 * sign + 1];
  const noLand = { type: "FeatureCollection", features: [] };
  const sea = prepareWideEnough(noLand, bounds, { from, to, clearance: 0 });
  expect(findRoute(sea, from, to).length).toBeCloseTo(greatCircleDistance(...from, ...to), 0);
});
