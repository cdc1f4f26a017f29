import { pack, pathLength } from "@trajkit/geometry";
import { lonLatOf, seededRandom, tangentFrame } from "@trajkit/geometry/internal";
import { describe, expect, test } from "vitest";
import { findCorridors } from "../../src/index.js";
import { arc, city, drives } from "./roads.js";
import { corridorAt, degrees, shareDrawnTwice, shareNear, shareOfRightCounts } from "./scores.js";

/** A path from x, y, x, y, … */
const path = (...xy) => xy.flatMap((x, at) => (at % 2 ? [] : [[x, xy[at + 1]]]));
const ROAD = path(0, 0, 2000, 0);
const corridorsOf = (routes, options = {}) => findCorridors(drives(routes), options).corridors;
const lengthOf = (corridors, space = "plane") =>
  corridors.reduce((total, { points }) => total + pathLength(points, { space }), 0);

describe("a road", () => {
  test("is drawn once for both directions, the way that most trips go", () => {
    const corridors = corridorsOf([
      [10, ROAD],
      [30, ROAD.toReversed(), { speed: 14 }],
    ]);
    const road = corridorAt(corridors, [1000, 0]);
    expect(road).toMatchObject({ trips: 40, forward: 30, backward: 10 });
    expect(road.points[0][0]).toBeGreaterThan(road.points.at(-1)[0]);
    expect(road.speed).toBeCloseTo((10 * 10 + 30 * 14) / 40, 0);
    expect(lengthOf(corridors) / 2000).toBeCloseTo(1, 1);
  });

  test("is split where its count changes", () => {
    const corridors = corridorsOf([
      [20, ROAD],
      [15, path(1200, 0, 2000, 0)],
    ]);
    const [busy, quiet] = [1600, 600].map((x) => corridorAt(corridors, [x, 0]));
    expect([busy.trips, quiet.trips]).toEqual([35, 20]);
    expect(Math.abs(busy.points[0][0] - 1200)).toBeLessThan(50);
    expect(Math.max(...degrees(corridors))).toBe(2);
  });

  test("counts a trip that goes there and back once, and in both directions", () => {
    const corridors = corridorsOf([[12, path(0, 0, 2000, 0, 0, 0)]]);
    expect(corridorAt(corridors, [1000, 0])).toMatchObject({
      trips: 12,
      forward: 12,
      backward: 12,
    });
  });

  test("keeps its direction through a wait with noisy fixes", () => {
    const wait = Array.from({ length: 100 }, (_, at) => [1000 + 10 * (at % 2), 0]);
    const corridors = corridorsOf([[30, [[0, 0], ...wait, [2000, 0]], { interval: 1, noise: 6 }]]);
    expect(corridorAt(corridors, [1000, 0])).toMatchObject({ trips: 30, backward: 0 });
  });

  test("goes on through a tunnel, where there are no fixes", () => {
    const trips = drives([[30, ROAD]]).map((fixes) => fixes.filter(([x]) => x < 700 || x > 1300));
    expect(corridorAt(findCorridors(trips).corridors, [1000, 0]).trips).toBe(30);
  });

  test("has no speed without times", () => {
    const trips = drives([[10, ROAD]]).map((fixes) => fixes.map(([x, y]) => [x, y]));
    expect(findCorridors(trips).corridors[0]).not.toHaveProperty("speed");
  });

  test("needs `minTrips`", () => {
    const routes = [[7, ROAD]];
    expect(corridorsOf(routes, { minTrips: 7 })[0].trips).toBe(7);
    expect(corridorsOf(routes, { minTrips: 8 })).toEqual([]);
  });
});

describe("roads", () => {
  test("side by side stay apart, until `width` takes in both", () => {
    const routes = [
      [40, ROAD],
      [12, path(0, 60, 2000, 60)],
    ];
    const corridors = corridorsOf(routes);
    expect([0, 60].map((y) => corridorAt(corridors, [1000, y]).trips)).toEqual([40, 12]);
    expect(corridorAt(corridorsOf(routes, { width: 200 }), [1000, 15])).toMatchObject({
      trips: 52,
      width: 200,
    });
  });

  test("that cross meet in one junction, and do not count each other's trips", () => {
    const corridors = corridorsOf([
      [30, ROAD],
      [20, path(800, -1000, 1200, 1000)],
    ]);
    expect(degrees(corridors).filter((degree) => degree > 2)).toEqual([4]);
    expect(path(900, 0, 1020, 100).map((at) => corridorAt(corridors, at).trips)).toEqual([30, 20]);
  });

  test.each([15, 45, 90])("that fork at %d° share the trunk's trips", (angle) => {
    const [x, y] = arc(1000, angle, angle)[0];
    const corridors = corridorsOf([
      [30, ROAD],
      [20, path(0, 0, 1000, 0, 1000 + x, y)],
    ]);
    const counts = path(500, 0, 1500, 0, 1000 + x / 2, y / 2).map(
      (at) => corridorAt(corridors, at).trips,
    );
    expect(counts).toEqual([50, 30, 20]);
    expect(degrees(corridors).filter((degree) => degree > 2)).toEqual([3]);
  });

  test("go round a roundabout", () => {
    const routes = [0, 90, 180, 270].map((from) => [
      20,
      [...arc(800, from, from), ...arc(50, from, from + 180), ...arc(800, from + 180, from + 180)],
      { speed: 6, interval: 2, noise: 3 },
    ]);
    const corridors = corridorsOf(routes);
    for (const angle of [45, 135, 225, 315]) {
      expect(corridorAt(corridors, arc(50, angle, angle)[0], 8)).toMatchObject({
        trips: 40,
        backward: 0,
      });
    }
    expect(corridorAt(corridors, [0, 0])).toBeUndefined();
  });

  test("close into a ring, on which laps count once", () => {
    const corridors = corridorsOf([[8, arc(400, 0, 3 * 360)]]);
    expect(corridors.map(({ trips }) => trips)).toEqual([8]);
    expect(corridors[0].points[0]).toEqual(corridors[0].points.at(-1));
    expect(lengthOf(corridors) / (800 * Math.PI)).toBeCloseTo(1, 1);
    expect(corridorsOf([[1, arc(400, 0, 30 * 360)]])).toEqual([]);
  });

  test("are found from planned routes, which have points only at their corners", () => {
    const route = path(0, 0, 1000, 0, 1000, 800, 2000, 800);
    const { corridors } = findCorridors(Array(6).fill(route));
    expect(shareNear([{ points: route }], corridors, 50)).toBeGreaterThan(0.9);
    expect(corridors[0].trips).toBe(6);
  });

  test("of 300 m and of 100 km are found together", () => {
    const corridors = corridorsOf([
      [30, path(0, 500, 300, 500), { speed: 1.5, interval: 10 }],
      [10, path(0, 0, 100_000, 0), { speed: 30, interval: 10 }],
    ]);
    expect(path(150, 500, 60_000, 0).map((at) => corridorAt(corridors, at).trips)).toEqual([
      30, 10,
    ]);
  });
});

test.each([
  { interval: 1, noise: 8, trips: 100, size: 8 },
  { interval: 5, noise: 3, trips: 150, size: 8 },
  { interval: 15, noise: 12, trips: 300, size: 12 },
  { interval: 30, noise: 5, trips: 150 },
  { interval: 45, noise: 8, trips: 1500 },
])("a city is drawn right from a fix every $interval s with $noise m of noise", (settings) => {
  const { trips, streets } = city({ ...settings, seed: 7 });
  const { corridors } = findCorridors(trips);
  const busy = streets.filter((street) => street.trips >= 10);
  expect(shareNear(corridors, streets)).toBeGreaterThan(0.95);
  expect(shareNear(busy, corridors)).toBeGreaterThan(0.9);
  expect(shareDrawnTwice(corridors)).toBeLessThan(0.05);
  expect(shareOfRightCounts(corridors, trips)).toBeGreaterThan(0.9);
});

test("the strays of a busy road make no corridors beside it, but a quiet road there does", () => {
  const [main, side] = [path(0, 0, 800, 0), path(0, 70, 400, 70)];
  const corridors = corridorsOf([
    [2500, main, { interval: 5, drift: 30 }],
    [40, side],
  ]);
  expect(shareNear(corridors, [{ points: main }, { points: side }], 15)).toBeGreaterThan(0.9);
  expect(corridorAt(corridors, [200, 70], 10).trips).toBeGreaterThanOrEqual(38);
});

test("sparse fixes make no corridor across the corner that they cut", () => {
  const corner = path(0, 0, 1500, 0, 1500, 1500);
  const corridors = corridorsOf([[1000, corner, { interval: 60 }]], { width: 40 });
  expect(shareNear(corridors, [{ points: corner }])).toBeGreaterThan(0.95);
  expect(shareNear([{ points: corner }], corridors)).toBeGreaterThan(0.9);
});

test("the width follows the noise, in any unit", () => {
  const widthOf = (noise, unit) =>
    findCorridors(
      drives([[40, ROAD, { noise }]]).map((fixes) => fixes.map(([x, y]) => [x * unit, y * unit])),
    ).width / unit;
  for (const [noise, unit] of path(2, 1, 10, 1e-5, 10, 1e4)) {
    // Four deviations hold 95% of the fixes.
    expect(widthOf(noise, unit) / noise).toBeGreaterThan(4);
    expect(widthOf(noise, unit) / noise).toBeLessThan(8);
  }
});

test.each([
  ["the antimeridian", 180, -40, 1],
  ["a pole", 0, 90, 1],
  ["an ocean", 180, 30, 3000],
])("a lane across %s is one corridor", (_, lon, lat, scale) => {
  const { east, north, up } = tangentFrame(lon, lat);
  const onSphere = ([x, y]) =>
    lonLatOf(
      up.map(
        (part, axis) => 6_371_009 * part + scale * ((x - 1000) * east[axis] + y * north[axis]),
      ),
    );
  const trips = drives([[25, ROAD]]).map((fixes) => fixes.map(onSphere));
  const { corridors } = findCorridors(trips, { space: "sphere" });
  expect(corridors[0]).toMatchObject({ trips: 25, backward: 0 });
  const whole = pathLength(ROAD.map(onSphere), { space: "sphere" });
  expect(lengthOf([corridors[0]], "sphere") / whole).toBeGreaterThan(0.9);
  expect(lengthOf(corridors, "sphere") / whole).toBeLessThan(1.05);
});

test("any trips give corridors whose counts add up, and are left untouched", () => {
  const random = seededRandom(3);
  const pick = (count) => Math.floor(random() * count);
  for (let run = 0; run < 40; run++) {
    const space = run % 2 ? "sphere" : "plane";
    const place = () => [90 * pick(5) - 180, 45 * pick(5) - 90];
    const set = pack(
      Array.from({ length: pick(30) }, () => Array.from({ length: 1 + pick(6) }, place)),
      { space },
    );
    const before = set.coordinates.slice();
    const { corridors, minTrips } = findCorridors(set);
    for (const { points, trips, forward, backward } of corridors) {
      expect(points.length > 1 && points.flat().every(Number.isFinite)).toBe(true);
      expect(minTrips <= trips && trips < set.offsets.length).toBe(true);
      expect(backward <= forward && forward <= trips && trips <= forward + backward).toBe(true);
    }
    expect(set.coordinates).toEqual(before);
  }
});

test("no trips, one trip and trips that stand still have no corridors, and two equal trips have one", () => {
  for (const trips of [[], [ROAD], [path(1, 1), path(1, 1, 1, 1)]]) {
    expect(findCorridors(trips).corridors).toEqual([]);
  }
  expect(findCorridors([ROAD, ROAD]).corridors.map(({ trips }) => trips)).toEqual([2]);
});

test.each([
  [{ width: 0 }, /`width` must be a positive number/],
  [{ width: 1e-6 }, /`width` must be over .* for these trips/],
  [{ minTrips: 0 }, /`minTrips` must be a whole number/],
  [{ radius: 5 }, /Unknown option `radius`/],
])("%o is refused", (options, message) => {
  expect(() => findCorridors([ROAD], options)).toThrow(message);
});

test("progress ends at its total, and a signal stops the work", () => {
  const trips = drives([[5, ROAD]]);
  const shares = [];
  findCorridors(trips, { onProgress: (done, total) => shares.push(done / total) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error("Enough"));
  expect(() => findCorridors(trips, { signal: controller.signal, onProgress })).toThrow("Enough");
});
