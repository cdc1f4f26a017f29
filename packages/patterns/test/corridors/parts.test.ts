import { pack } from "@trajkit/geometry";
import { expect, test } from "vitest";
import { changePoints } from "../../src/corridors/change-points.js";
import { Density } from "../../src/corridors/density.js";
import { SpatialHash } from "../../src/corridors/spatial-hash.js";
import { stepsOf } from "../../src/corridors/steps.js";

test("counts are split at a lasting change, and not at a dip or a slight one", () => {
  const counts = [
    [10, 20],
    [2, 5],
    [10, 21],
    [12, 40],
    [6, 9],
  ].flatMap(([length, count]) => Array(length).fill(count));
  expect(changePoints(counts, 4)).toEqual([0, 22, 34, 40]);
});

test("a search of the smallest hash meets each item once", () => {
  const hash = new SpatialHash("sphere", 1, 0);
  const items = Array.from({ length: 5 ** 3 }, (_, item) => item);
  for (const item of items)
    hash.add(
      item,
      [1, 5, 25].map((unit) => Math.floor(item / unit) % 5),
    );
  const count = hash.near([2.5, 2.5, 2.5], 2);
  expect(hash.found.slice(0, count).sort((a, b) => a - b)).toEqual(items);
});

test("a density that runs out of room keeps its busy ridges", () => {
  const density = new Density(1e6, 20, "plane", 500);
  const add = (y) =>
    density.addTrip(
      stepsOf(
        pack([
          [
            [0, y],
            [1000, y],
          ],
        ]),
        0,
        10,
      ),
    );
  for (let trip = 0; trip < 30; trip++) [0, 100 * (trip + 1)].forEach(add);
  expect(density.size).toBeLessThanOrEqual(500);
  expect(density.droppedTrips).toBeCloseTo(1);
  const ridge = density.shift(density.shift({ position: [500, 2, 0], direction: [1, 0, 0] }));
  expect(ridge.position[1]).toBeCloseTo(0);
  expect(ridge.trips).toBeGreaterThan(27);
});
