import { greatCircleDistance } from "@trajkit/geometry";
import { findRoute } from "@trajkit/planning";
import { expect, test } from "vitest";
import { prepareWideEnough, withShortEdges } from "../src/bounds.js";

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

test("an edge along a pole is divided, so that a map does not take it the short way", () => {
  const ring = [
    [-180, -90],
    [180, -90],
    [180, -70],
    [60, -70],
    [-60, -70],
    [-180, -70],
    [-180, -90],
  ];
  const drawn = withShortEdges(ring);
  expect(drawn).toEqual(expect.arrayContaining(ring));
  for (let k = 1; k < drawn.length; k++)
    expect(Math.abs(drawn[k][0] - drawn[k - 1][0])).toBeLessThan(180);
});
