import { readFileSync } from "node:fs";
import { sharedPath } from "@support/reference";
import { greatCircleDistance } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import { findSeaRoute, PASSAGE_NAMES, prepareSea } from "@trajkit/sea";
import { describe, expect, test } from "vitest";
import { PASSAGES } from "../src/passages.js";
import { groundings, isOnLand, placesOf } from "./source-coast.js";

const [ROTTERDAM, SINGAPORE, YOKOHAMA] = [
  [4.48, 51.9],
  [103.85, 1.27],
  [139.65, 35.45],
];
const sea = prepareSea();

describe("1,000 published distances between ports", () => {
  const rows = readFileSync(sharedPath("data/planning/world/ports.csv"), "utf8")
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(",").slice(-5).map(Number));
  const routes = rows.map(([sx, sy, gx, gy]) => findSeaRoute(sea, [sx, sy], [gx, gy]));

  test("99% are answered, the median error is at most 2%, and 80% are within 5%", () => {
    const errors = routes
      .map(({ found, length, moved }, row) =>
        found ? Math.abs((length + moved.start + moved.goal) / 1852 / rows[row][4] - 1) : Infinity,
      )
      .sort((a, b) => a - b);
    const share = (limit) => errors.filter((error) => error <= limit).length / errors.length;
    const figures = {
      answered: share(1e9),
      median: errors[errors.length >> 1],
      within5: share(0.05),
    };
    console.log(figures);
    expect(figures.answered).toBeGreaterThanOrEqual(0.99);
    expect(figures.median).toBeLessThanOrEqual(0.02);
    expect(figures.within5).toBeGreaterThanOrEqual(0.8);
  });

  test("no route is on land outside the passages that it lists", () => {
    expect(routes.filter(({ found }) => found).flatMap(groundings)).toEqual([]);
  });
});

test("the check finds a canal that is not listed", () => {
  const route = findSeaRoute(sea, ROTTERDAM, SINGAPORE);
  expect(groundings({ ...route, passages: ["maas"] })).not.toEqual([]);
});

test("any two places on Earth get a route off the land, as long one way as the other", () => {
  const random = seededRandom(1);
  const place = () => [360 * random() - 180, 180 * random() - 90];
  for (let query = 0; query < 200; query++) {
    const [start, goal] = [place(), place()];
    const [there, back] = [findSeaRoute(sea, start, goal), findSeaRoute(sea, goal, start)];
    expect(groundings(there)).toEqual([]);
    expect(Math.abs(there.length - back.length)).toBeLessThan(10);
    expect(there.moved.start).toBeCloseTo(greatCircleDistance(...start, ...there.points[0]), 0);
  }
});

test("Rotterdam to Singapore goes by Suez, and round the Cape when that is closed", () => {
  expect(findSeaRoute(sea, ROTTERDAM, SINGAPORE).passages).toContain("suez");
  const round = findSeaRoute(prepareSea({ avoid: ["suez"] }), ROTTERDAM, SINGAPORE);
  expect(round.passages).not.toContain("suez");
  expect(round.points.some(([lon, lat]) => Math.abs(lon - 20) < 1 && lat < -34.8)).toBe(true);
  expect(groundings(round)).toEqual([]);
});

test("every gate runs from land to land", () => {
  const afloat = PASSAGE_NAMES.filter(
    (name) => !placesOf(PASSAGES[name].gate).flat().every(isOnLand),
  );
  expect(afloat).toEqual([]);
});

test("every channel is open from end to end, and is listed", () => {
  const faults = PASSAGE_NAMES.filter((name) =>
    placesOf(PASSAGES[name].channel).some((line) => {
      const { length, moved, passages } = findSeaRoute(sea, line[0], line.at(-1));
      const along = line
        .slice(1)
        .reduce((sum, to, k) => sum + greatCircleDistance(...line[k], ...to), 0);
      return (
        length > 1.1 * along || Math.max(moved.start, moved.goal) > 3500 || !passages.includes(name)
      );
    }),
  );
  expect(faults).toEqual([]);
});

describe("seas that are prepared on the spot", () => {
  test("open ice lets a ship reach Japan by the Bering Strait", () => {
    expect(findSeaRoute(sea, ROTTERDAM, YOKOHAMA).passages).toContain("suez");
    const route = findSeaRoute(prepareSea({ allowIce: true }), ROTTERDAM, YOKOHAMA);
    expect(route.passages).toContain("bering");
    expect(groundings(route)).toEqual([]);
  });

  const redSea = {
    type: "Polygon",
    coordinates: [
      [
        [34, 19],
        [44, 19],
        [44, 21],
        [34, 21],
        [34, 19],
      ],
    ],
  };

  test("an obstacle of one's own is kept, and the rest of the sea is the same", () => {
    const closed = findSeaRoute(prepareSea({ obstacles: redSea }), ROTTERDAM, SINGAPORE);
    const round = findSeaRoute(prepareSea({ avoid: ["suez"] }), ROTTERDAM, SINGAPORE);
    expect(Math.abs(closed.length - round.length)).toBeLessThan(10);
  });

  test("a region adds its cost, and a clearance leaves the canals open", () => {
    const costly = prepareSea({ regions: [{ shapes: redSea, cost: 2 }], clearance: 3000 });
    const { cost, length, passages } = findSeaRoute(costly, ROTTERDAM, SINGAPORE);
    expect(passages).toContain("suez");
    // The region is 2° from south to north, and is crossed on a slant.
    expect(cost - length).toBeGreaterThan(222_000);
    expect(cost - length).toBeLessThan(270_000);
    expect(length / findSeaRoute(sea, ROTTERDAM, SINGAPORE).length).toBeCloseTo(1, 2);
  });
});

describe("the built sea", () => {
  const [ODESSA, NAPLES, PORT_SAID] = [
    [30.75, 46.49],
    [14.26, 40.83],
    [32.31, 31.25],
  ];
  const closed = prepareSea({ avoid: ["bosporus", "suez", "panama"] });

  test("open ocean is crossed on the great circle, across the antimeridian", () => {
    const route = findSeaRoute(sea, [160, 40], [-140, 40]);
    expect(route.length).toBeCloseTo(greatCircleDistance(160, 40, -140, 40), 3);
    expect(route).toMatchObject({ moved: { start: 0, goal: 0 }, passages: [] });
    expect(route.points.at(-1)).toEqual([220, 40]);
  });

  test("passages are listed in the order of the voyage", () => {
    expect(findSeaRoute(sea, ODESSA, NAPLES).passages).toEqual([
      "bosporus",
      "dardanelles",
      "messina",
    ]);
    expect(findSeaRoute(sea, NAPLES, ODESSA).passages).toEqual([
      "messina",
      "dardanelles",
      "bosporus",
    ]);
  });

  test("a closed passage is gone round, or named when there is no way round", () => {
    const [colon, balboa] = [
      [-79.9, 9.5],
      [-79.5, 8.8],
    ];
    expect(findSeaRoute(sea, colon, balboa).passages).toEqual(["panama"]);
    expect(findSeaRoute(closed, colon, balboa).passages).toContain("magellan");
    expect(findSeaRoute(closed, ODESSA, NAPLES)).toMatchObject({
      reason: "no-passage",
      message: expect.stringContaining("bosporus"),
    });
  });

  test("a port at the mouth of a closed canal is still left", () => {
    const route = findSeaRoute(closed, PORT_SAID, NAPLES);
    expect(route.passages).toEqual(["messina"]);
    expect(route.moved.start).toBeLessThan(10_000);
  });

  test("an end on a lake or in the ice is moved to the sea", () => {
    expect(findSeaRoute(sea, [51, 42], NAPLES).moved.start).toBeGreaterThan(700_000);
    expect(findSeaRoute(sea, [0, 90], NAPLES).points[0][1]).toBeLessThan(82);
  });

  test("bad input is refused with its name", () => {
    expect(() => prepareSea({ avoid: ["sues"] })).toThrow(/`avoid`.*suez/);
    expect(() => prepareSea({ avoid: "suez" })).toThrow(/a list of names/);
    expect(() => prepareSea({ snap: true })).toThrow(/`snap`/);
    expect(() => findSeaRoute(sea, [51.9, 104], NAPLES)).toThrow(/The start/);
    expect(() => findSeaRoute({}, ODESSA, NAPLES)).toThrow(/prepareSea/);
  });
});
