import { expect, test } from "vitest";
import { close, compared, line } from "./trips.js";

/** Two distant trips make the median trip 100 long, and with times its duration 1,000. */
function compare(trip, past) {
  const other = [
    [0, 900, 0],
    [100, 900, 1000],
  ].map((fix) => fix.slice(0, past[0].length));
  const found = compared(trip, [past, other, other]);
  return { ...found, ...found.candidates[0] };
}

const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, x]) => [name, expect.closeTo(x, 4)]));
const logOffset = (offset, scale) => Math.log(1 + (offset / scale) ** 2);
const logRatio = (a, b) => Math.log((a + 2) / (b + 2));
const logTimeRatio = (a, b) => Math.log((a + 50) / (b + 50));

test("each feature of a worked example has its value", () => {
  // The trip has come 30 up the y axis. The past one runs at a slope of 4 in 3, passes the last fix
  // at (4, 27) after 50, and ends 20 later. The paths are compared 15 and 30 further back.
  const { features, end, kernel, query } = compare(
    line(0, 0, 0, 22, 0, 30),
    line(-26, -13, 2.8, 25.4, 16, 43),
  );
  expect(features).toEqual(
    near({
      offsetHere: logOffset(5, 2),
      wideOffsetHere: logOffset(5, 16),
      offsetBehind: logOffset(5, 5.75),
      offsetFarBehind: logOffset(Math.hypot(14, 3), 12),
      offsetAtStart: logOffset(Math.hypot(26, 13), 8),
      turn: 1 - 0.8,
      progressRatio: logRatio(50, 30),
      lastStepRatio: logRatio(48, 8),
      nextStepRatio: logRatio(22, 8),
      nextStep: logRatio(22, 100),
      remainingLength: logRatio(20, 100),
      squaredRemainingLength: logRatio(20, 100) ** 2 / 2,
      remainingByStep: logRatio(20, 100) * logRatio(8, 10),
      wholeLength: logRatio(50, 100),
      completion: 2 * 0.6,
      directness: Math.hypot(16, 43) / 52,
      remainingDirectness: 0,
      endAhead: 13 / Math.hypot(16, 13),
      endOnward: 13 / Math.hypot(16, 13),
      pace: 0,
      recentPace: 0,
      timeOfDay: 0,
    }),
  );
  expect(kernel.distanceToHistory(query)).toBeCloseTo(0.05, 6);
  const shift = 25 / (25 + 6 ** 2);
  expect(end).toEqual(close([16 - 4 * shift, 43 + 3 * shift]));
});

test("the times of a worked example: a trip at half the speed, 23 hours later", () => {
  const start = 23 * 3600;
  const trip = [
    [0, 0, start],
    [40, 0, start + 800],
  ];
  const { features, kernel, query } = compare(trip, [
    [0, 0, 0],
    [100, 0, 1000],
  ]);
  // The trip took 40 over its last 2. The past one was there at 380, and 40 later it had gone 2 beyond.
  expect(features).toMatchObject(
    near({
      pace: logTimeRatio(800, 420),
      recentPace: logTimeRatio(300, 170),
      timeOfDay: logOffset(3600 - 800 + 420, 3600) / 2,
    }),
  );
  expect(kernel.secondsOf(kernel.timeLeft(query, 0))).toBeLessThan(581);
});

test("a past trip that waited here is matched when it had waited as long", () => {
  const past = [
    [0, 0, 0],
    [50, 0, 100],
    [50, 0, 900],
    [100, 0, 1000],
  ];
  for (const waited of [0, 300, 700]) {
    const { kernel, query } = compared([...past.slice(0, 2), [50, 0, 100 + waited]], [past]);
    expect(kernel.secondsOf(kernel.timeLeft(query, 0.5))).toBeCloseTo(900 - waited, 1);
  }
});

test("a single fix at a past trip's end has no step, no completion, and that end", () => {
  const { features, end } = compare(line(10, 0), line(0, 0, 10, 0));
  expect(features).toMatchObject(
    near({ lastStepRatio: 0, completion: 0, offsetBehind: 0, turn: 1 }),
  );
  expect(end).toEqual(close([10, 0]));
});

test("of two passes, the one that came the same way is taken", () => {
  const { features } = compare(line(0, 0, 0, 30), line(5, 0, 5, 60, 0, 60, 0, 0));
  expect(features).toMatchObject(near({ offsetHere: logOffset(5, 2), turn: 0 }));
});
