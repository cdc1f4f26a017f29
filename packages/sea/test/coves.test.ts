import { expect, test } from "vitest";
import { withoutCoves } from "../src/coves.js";

test("a cove is filled unless it is deep, holds an island or would leave too narrow a gap", () => {
  const shore = [0, 0, 0.05, 0.02, 0.1, 0, 0.1, 1, 0, 1, 0, 0];
  const rockAt = (lat) => [0.05, lat, 0.049, lat - 0.001, 0.051, lat - 0.001, 0.05, lat];
  const isFilled = (rings, depth) => !withoutCoves(rings, depth, 300)[0].includes(0.02);
  const ring = [...shore.slice(4), ...shore.slice(2, 6)];
  expect(isFilled([ring], 3000)).toBe(true);
  expect(isFilled([ring], 2000)).toBe(false);
  expect(isFilled([ring, rockAt(0.01)], 3000)).toBe(false);
  expect(isFilled([ring, rockAt(-0.001)], 3000)).toBe(false);
  expect(isFilled([ring, rockAt(-0.01)], 3000)).toBe(true);
});
