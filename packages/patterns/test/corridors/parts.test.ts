import { EARTH_RADIUS, pack } from "@trajkit/geometry";
import { seededRandom, unitVector } from "@trajkit/geometry/internal";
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

test("a search of the smallest hash meets each near item once, anywhere on the sphere", () => {
  const random = seededRandom();
  const place = (lon, lat) => unitVector(lon, lat).map((part) => part * EARTH_RADIUS);
  for (let run = 0; run < 50; run++) {
    const [lon, lat] = [360 * random(), 180 * random() - 90];
    const items = Array.from({ length: 200 }, () =>
      place(lon + random() - 0.5, lat + random() - 0.5),
    );
    const hash = new SpatialHash("sphere", 20_000, 0);
    hash.add(-1, place(0, 0));
    items.forEach((item, index) => void hash.add(index, item));
    const centre = place(lon, lat);
    const isNear = (index) =>
      index >= 0 && Math.hypot(...centre.map((part, axis) => part - items[index][axis])) <= 30_000;
    const count = hash.near(centre, 30_000);
    expect(
      hash.found
        .slice(0, count)
        .filter(isNear)
        .sort((a, b) => a - b),
    ).toEqual([...items.keys()].filter(isNear));
  }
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
