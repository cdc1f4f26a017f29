import { expect, test } from "vitest";
import { dtw, dtwAlignment, edr, erp, lcss } from "../src/index.js";

const onAxis = (...xs) => xs.map((x) => [x, 0]);
const upTo = (count) => onAxis(...Array(count).keys());

test("erp may leave out the first points", () => {
  expect(erp(onAxis(1, 10), onAxis(10), { gap: [0, 0] })).toBe(1);
});

test("edr charges for points left out at either end", () => {
  expect(edr(onAxis(0, 1, 2, 3), onAxis(2, 3), { epsilon: 0.5 })).toBe(2);
  expect(edr(onAxis(3, 2, 1, 0), onAxis(3, 2), { epsilon: 0.5 })).toBe(2);
});

test("dtw sums distances, not their squares", () => {
  const { distance, pairs } = dtwAlignment(onAxis(0, 10), [
    [0, 3],
    [10, 4],
  ]);
  expect([distance, pairs.join(" ")]).toEqual([7, "0,0 1,1"]);
});

test("a window widens as unequal lengths require", () => {
  expect([dtw(upTo(10), onAxis(0, 9)), dtw(upTo(10), onAxis(0, 9), { window: 1 })]).toEqual([
    20, 20,
  ]);
});

test("whole distances add up exactly", () => {
  const staying = (x, count) => onAxis(...Array(count).fill(x));
  for (const count of [2, 32]) {
    for (let x = 1; x < 3000; x++)
      expect(dtw(staying(0, count), staying(x, count))).toBe(count * x);
  }
});

test("points exactly epsilon apart do not match", () => {
  for (let k = 1; k < 200; k++) {
    const point = [0.1 * k, 0.3];
    const epsilon = Math.sqrt(point[0] ** 2 + point[1] ** 2);
    expect(lcss(onAxis(0), [point], { epsilon })).toBe(1);
    expect(lcss(onAxis(0), [point], { epsilon: epsilon * (1 + Number.EPSILON) })).toBe(0);
  }
});

test.each([
  [() => erp(upTo(2), upTo(2)), /`gap` is required/],
  [
    () => erp(upTo(2), upTo(2), { gap: [0, 91], space: "sphere" }),
    /`gap` must be a point \[lon, lat\], but is 0,91/,
  ],
  [() => lcss(upTo(2), upTo(2), {}), /`epsilon` is required/],
  [
    () => edr(upTo(2), upTo(2), { epsilon: -1 }),
    /`epsilon` must be a number of 0 or more, but is -1/,
  ],
  [() => lcss(upTo(2), upTo(2), { epsilon: NaN }), /`epsilon` must be/],
  [() => dtw(upTo(2), upTo(2), { window: 1.5 }), /`window` must be a whole number/],
  [
    () => lcss([[0, 0, 5]], upTo(2), { epsilon: 1, timeWindow: 1 }),
    /time for every point, or for none/,
  ],
  [() => dtwAlignment(upTo(10_001), upTo(10_000)), /10001 by 10000 points is past the limit/],
])("bad options are refused by name (%#)", (call, message) => {
  expect(call).toThrow(message);
});
