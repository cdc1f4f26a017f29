import { pack } from "@trajkit/geometry";
import { expect, test } from "vitest";
import { COLUMN, INITIAL_WEIGHTS, Query } from "../src/features.js";
import { Paths } from "../src/paths.js";
import { line } from "./trips.js";

const UNIT = 100;

/** The features of `past` for `trip` by name, with the end that it suggests and its offset. */
function compare(trip, past) {
  const paths = new Paths(pack([past, trip]));
  const query = new Query(paths, 1, past.length + trip.length - 1, UNIT);
  const row = new Float64Array(1 + INITIAL_WEIGHTS.length);
  const found = query.compare(paths, 0, row, 1);
  const named = Object.entries(COLUMN).map(([name, column]) => [name, row[1 + column]]);
  return { ...found, features: Object.fromEntries(named), query, paths };
}

const close = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, x]) => [name, expect.closeTo(x, 9)]));
const logOffset = (offset, scale) => Math.log(1 + (offset / scale) ** 2);
const logRatio = (a, b) => Math.log((a + 2) / (b + 2));

test("each feature of a worked example has its value", () => {
  // The trip has come 30 up the y axis. The past one runs at a slope of 4 in 3, passes the last fix
  // at (4, 27) after 50, and ends 20 later. The paths are compared 5, 15 and 30 further back.
  const { features, end, offset, query, paths } = compare(
    line(0, 0, 0, 22, 0, 30),
    line(-26, -13, -2, 19, 16, 43),
  );
  expect(features).toEqual(
    close({
      offsetHere: logOffset(5, 2),
      wideOffsetHere: logOffset(5, 16),
      offsetJustBehind: logOffset(Math.hypot(1, 2), 3.25),
      offsetBehind: logOffset(5, 5.75),
      offsetFarBehind: logOffset(Math.hypot(14, 3), 12),
      offsetAtStart: logOffset(Math.hypot(26, 13), 8),
      turn: 1 - 0.8,
      progressRatio: logRatio(50, 30),
      stepRatio: logRatio(30, 8),
      step: logRatio(30, 100),
      remainingLength: logRatio(20, 100),
      wholeLength: logRatio(50, 100),
      directness: Math.hypot(16, 43) / 52,
      completion: 2 * 0.6,
      squaredCompletion: 2 * 0.6 ** 2,
    }),
  );
  expect(offset).toBeCloseTo(25, 9);
  const shift = 25 / (25 + 6 ** 2);
  expect({ ...end }).toEqual(close([16 - 4 * shift, 43 + 3 * shift, 0]));
  expect(query.roughDistance(paths, 0, 50)).toBeCloseTo(25 + 25 / 2, 9);
});

test("a single fix at a past trip's end has no step, no completion, and that end", () => {
  const { features, end } = compare(line(10, 0), line(0, 0, 10, 0));
  expect(features).toMatchObject({ stepRatio: 0, completion: 0, offsetBehind: 0, turn: 1 });
  expect(end).toEqual([10, 0, 0]);
});

test("of two passes, the one with the same heading is taken unless it is much further off", () => {
  const passAt = (x) => compare(line(0, 0, 0, 30), line(x, 0, x, 60, 0, 60, 0, 0)).offset;
  // Turning round costs twice the square of 4% of a median trip: 32.
  expect([passAt(5), passAt(6)]).toEqual([25, 0]);
});
