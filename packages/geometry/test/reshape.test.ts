import { along, between, steps, sum, toPath } from "@support/textbook/points";
import { EVERYWHERE, expectClose, forTracks, noiseOf } from "@support/tracks";
import { pack, pathLength, pointsOf, removeRepeats, resample, simplify } from "@trajkit/geometry";
import { describe, expect, test } from "vitest";

function pointAtLength(path, length, space) {
  let left = length;
  for (const [k, step] of steps(path, space).entries()) {
    if (left < step) return along(path[k], path[k + 1], left / step, space);
    left -= step;
  }
  return path.at(-1);
}

describe.each(EVERYWHERE)("on %s", (_, setting) => {
  const { space, size } = setting;
  const forEach = (check) => forTracks(setting, { count: 1, longest: 100, runs: 20 }, check);

  test("a path's length is the sum of its steps", () => {
    forEach((path) =>
      expectClose(pathLength(path, { space }), sum(steps(path, space)), 1e-9, noiseOf(setting)),
    );
  });

  test("resampling spreads points evenly from end to end, no farther apart than asked", () => {
    forEach((path) => {
      const [points, length] = [
        resample(path, { space, spacing: 3 * size }),
        sum(steps(path, space)),
      ];
      const spacing = length / (points.length - 1) || 0;
      expect([points[0], points.at(-1)]).toEqual([path[0], path.at(-1)]);
      expect(spacing).toBeLessThanOrEqual(3 * size * (1 + 1e-9));
      expect((points.length - 2) * 3 * size).toBeLessThan(length);
      for (const [k, point] of points.entries()) {
        expect(between(point, pointAtLength(path, k * spacing, space), space)).toBeLessThan(
          1e-7 * size,
        );
      }
    });
  });

  test("simplifying keeps the ends, and every point within the tolerance", () => {
    forEach((path) => {
      const kept = simplify(path, { space, tolerance: size });
      expect([kept[0], kept.at(-1)]).toEqual([path[0], path.at(-1)]);
      for (const point of path)
        expect(toPath(point, kept, space)).toBeLessThanOrEqual(size * (1 + 1e-9));
    });
  });

  test("removing repeats drops exactly the steps of no length", () => {
    forEach((path) => {
      const moves = path.filter((point, k) => k === 0 || String(point) !== String(path[k - 1]));
      expect(removeRepeats(path, { space })).toEqual(moves);
    });
  });
});

const onAxis = (...xs) => xs.map((x) => [x, 0]);

test("simplifying drops points on the way, but keeps a turn back", () => {
  expect(simplify(onAxis(0, 1, 2, 9, 7, 5), { tolerance: 0.1 })).toEqual(onAxis(0, 9, 5));
  expect(simplify(onAxis(178, 179, -179, -178), { tolerance: 1, space: "sphere" })).toEqual(
    onAxis(178, -178),
  );
});

test("a zigzag of 100,000 points is simplified without running out of stack", () => {
  const zigzag = Array.from({ length: 100_000 }, (_, k) => [k, k % 2 ? k : -k]);
  expect(simplify(zigzag, { tolerance: 0.1 }).length).toBe(zigzag.length);
});

test("times follow the points, and a set keeps its ids", () => {
  const timed = [
    [0, 0, 0],
    [10, 0, 100],
  ];
  expect(resample(timed, { count: 3 })[1]).toEqual([5, 0, 50]);
  const set = resample({ ...pack([timed]), ids: ["007"] }, { spacing: 5 });
  expect([set.ids, [...set.times], pointsOf(set, 0)]).toEqual([
    ["007"],
    [0, 50, 100],
    onAxis(0, 5, 10),
  ]);
});

test("GeoJSON stays GeoJSON, and so stays on the sphere", () => {
  const feature = (coordinates) => ({
    type: "Feature",
    properties: { name: "a" },
    geometry: { type: "LineString", coordinates },
  });
  expect(removeRepeats(feature(onAxis(180, -180, 170)))).toEqual(feature(onAxis(180, 170)));
});

test("bad options are refused", () => {
  expect(() => resample(onAxis(0, 1), {})).toThrow(/either `spacing` or `count`/);
  expect(() => resample(onAxis(0, 1), { spacing: 1e-12 })).toThrow(/past the limit of 200 million/);
  expect(() => resample(onAxis(0, 180), { count: 3, space: "sphere" })).toThrow(/No shorter arc/);
  expect(() => simplify(onAxis(0, 1), {})).toThrow(/`tolerance` is required/);
});

test.each([
  ["simplify", (set) => simplify(set, { tolerance: 0 })],
  ["removeRepeats", removeRepeats],
  ["resample", (set) => resample(set, { count: 2 })],
])("%s gives a set of its own, even when it changes no point", (_, change) => {
  const line = [
    [1, 2, 10],
    [3, 4, 20],
  ];
  const set = pack([line]);
  const result = change(set);
  expect(result).toEqual(set);
  result.coordinates.fill(0);
  result.times.fill(0);
  expect(set).toEqual(pack([line]));
});
