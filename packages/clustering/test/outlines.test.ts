import { PointSetBuilder } from "@support/point-sets";
import { EARTH_RADIUS } from "@trajkit/geometry";
import { RADIANS, wrapLongitude } from "@trajkit/geometry/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { outlines } from "../src/points/index.js";

const turn = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
const edgesOf = (ring) => ring.slice(1).map((end, i) => [ring[i], end]);
const polygonsOf = ({ geometry }) =>
  geometry.type === "Polygon" ? [geometry.coordinates] : geometry.coordinates;

function holds(feature, [x, y]) {
  const crossings = polygonsOf(feature)
    .flat()
    .flatMap(edgesOf)
    .filter(
      ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]),
    );
  return crossings.length % 2 === 1;
}

/** Closed rings, wound as GeoJSON asks, with no crossing edges, round all the points. */
function expectValidOutline(feature, points) {
  for (const rings of polygonsOf(feature)) {
    for (const [index, ring] of rings.entries()) {
      expect(ring.length).toBeGreaterThan(3);
      expect(ring.at(-1)).toEqual(ring[0]);
      const [x, y] = ring[0];
      const area = edgesOf(ring).reduce(
        (sum, [a, b]) => sum + (a[0] - x) * (b[1] - y) - (b[0] - x) * (a[1] - y),
        0,
      );
      expect(Math.sign(area)).toBe(index === 0 ? 1 : -1);
    }
  }
  const edges = polygonsOf(feature).flat().flatMap(edgesOf);
  const crosses = ([a, b], [c, d]) =>
    turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
  expect(edges.some((edge, i) => edges.slice(i + 1).some((other) => crosses(edge, other)))).toBe(
    false,
  );
  expect(points.filter((point) => !holds(feature, point))).toEqual([]);
}

const outlineOf = (points, options) =>
  outlines(
    points,
    points.map(() => 0),
    options,
  ).features[0];
const sample = (count, shapeOf) => Array.from({ length: count }, shapeOf(new PointSetBuilder(1)));

test("any cluster, even one place or a line, gets one valid polygon round its points", () => {
  const coordinate = fc.oneof(
    fc.integer({ min: 0, max: 5 }),
    fc.double({ min: -100, max: 100, noNaN: true }),
  );
  const sets = fc.oneof(
    fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 60, size: "max" }),
    fc.array(
      coordinate.map((t) => [t, t / 3]),
      { minLength: 1 },
    ),
  );
  fc.assert(
    fc.property(
      sets,
      fc.option(fc.double({ min: 1e-3, max: 50, noNaN: true }), { nil: undefined }),
      (points, margin) => {
        const feature = outlineOf(points, { margin });
        expect(feature.geometry.type).toBe("Polygon");
        expectValidOutline(feature, points);
      },
    ),
    { numRuns: 300 },
  );
});

test("a ring keeps its hole, and its area is the ring's", () => {
  const points = sample(3000, (s) => s.disc(0, 0, 3, 2));
  const feature = outlineOf(points, { margin: 0.02 });
  expectValidOutline(feature, points);
  expect(feature.geometry.coordinates).toHaveLength(2);
  expect(holds(feature, [0, 0])).toBe(false);
  expect(feature.properties.area / (5 * Math.PI)).toBeCloseTo(1, 1);
});

test("on the sphere the margin is in metres and the area in square metres", () => {
  const { properties } = outlineOf([[10, 60]], { space: "sphere", margin: 1000 });
  expect(properties.area / (Math.PI * 1000 ** 2)).toBeGreaterThan(0.92);
  expect(properties.area / (Math.PI * 1000 ** 2)).toBeLessThan(1.001);
});

test.each([0.0001, 1, 20])(
  "a cluster of radius %f° is cut in two at the antimeridian",
  (radius) => {
    const points = sample(500, (s) => s.disc(180, 0, radius)).map(([x, y]) => [
      wrapLongitude(x),
      y,
    ]);
    const feature = outlineOf(points, { space: "sphere" });
    expect(polygonsOf(feature)).toHaveLength(2);
    expect(Math.max(...feature.geometry.coordinates.flat(2).map(([lon]) => Math.abs(lon)))).toBe(
      180,
    );
    expectValidOutline(feature, points);
    const share = feature.properties.area / (Math.PI * (radius * RADIANS * EARTH_RADIUS) ** 2);
    expect(Math.abs(share - 1)).toBeLessThan(0.15);
  },
);

test("a cluster round a pole stays on the map", () => {
  const points = sample(400, (s) => s.box(-180, 87, 180, 89.99));
  const feature = outlineOf(points, { space: "sphere" });
  expectValidOutline(feature, points);
  const corners = polygonsOf(feature).flat(2);
  expect(corners.every(([lon, lat]) => Math.abs(lon) <= 180 && lat <= 90)).toBe(true);
});

test("noise and unused labels get no outline, and bad labels are refused", () => {
  const points = [
    [0, 0],
    [1, 1],
    [5, 5],
  ];
  const { features } = outlines(points, [2, 2, -1]);
  expect(features.map(({ properties }) => [properties.cluster, properties.points])).toEqual([
    [2, 2],
  ]);
  expect(outlines([], []).features).toEqual([]);
  expect(() => outlines(points, [0])).toThrow(/3 points need as many labels/);
  expect(() => outlines(points, [0, 0.5, 0])).toThrow(/Label 1 is 0.5/);
});
