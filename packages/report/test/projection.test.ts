import { greatCircleDistance } from "@trajkit/geometry";
import fc from "fast-check";
import { expect, test } from "vitest";
import { polygonShapes } from "../src/layer-shapes.js";
import { project } from "../src/page/projected-shapes.js";
import { projectionFor } from "../src/page/projection.js";

const projectionOf = (points, tiles = false) =>
  projectionFor("sphere", [Float64Array.from(points.flat())], tiles);

const CASES = [
  [
    "a city",
    [
      [-122.4, 37.7],
      [-122.3, 37.8],
    ],
    "mercator",
  ],
  [
    "a town in the Arctic",
    [
      [15.5, 78.2],
      [15.7, 78.3],
    ],
    "mercator",
  ],
  [
    "an ocean",
    [
      [-100, 10],
      [-20, 70],
    ],
    "mercator",
  ],
  [
    "the Northwest Passage",
    [
      [-130, 66],
      [-70, 80],
    ],
    "polar",
  ],
  [
    "the South Pole",
    [
      [0, -70],
      [160, -89],
    ],
    "polar",
  ],
];

test.each(CASES)("%s gets the right projection", (_, points, name) => {
  expect(projectionOf(points).name).toBe(name);
});

test("tiles keep Mercator, unless it would cut the data off", () => {
  expect(projectionOf(CASES[3][1], true).name).toBe("mercator");
  expect(projectionOf(CASES[4][1], true).name).toBe("polar");
});

test.each(CASES)(
  "for %s, the map's scale is true in every direction, and it inverts",
  (_, points) => {
    const { forward, inverse, unitLength } = projectionOf(points);
    const degrees = (most) => fc.double({ min: -most, max: most, noNaN: true });
    fc.assert(
      fc.property(degrees(170), degrees(85), degrees(Math.PI), (lon, lat, bearing) => {
        const next = [lon + 1e-5 * Math.cos(bearing), lat + 1e-5 * Math.sin(bearing)];
        const [from, to] = [forward(lon, lat), forward(...next)];
        const measured = Math.hypot(to[0] - from[0], to[1] - from[1]) * unitLength(...from);
        expect(measured / greatCircleDistance(lon, lat, ...next)).toBeCloseTo(1, 4);
        expect(greatCircleDistance(lon, lat, ...inverse(...from))).toBeLessThan(1e-3);
      }),
    );
  },
);

test.each(CASES)("for %s, north is up and east is to the right", (_, points) => {
  const { forward, meridian } = projectionOf(points);
  const [x, y] = forward(meridian, points[0][1]);
  expect(forward(meridian, points[0][1] + 1)[1]).toBeGreaterThan(y);
  expect(forward(meridian + 1, points[0][1])[0]).toBeGreaterThan(x);
});

test("the map is centred on the data, across the antimeridian too, and on 0° for the whole world", () => {
  expect(
    projectionOf([
      [170, 0],
      [-150, 10],
    ]).meridian,
  ).toBe(-170);
  expect(projectionOf(Array.from({ length: 720 }, (_, at) => [at / 2 - 179.9, 0])).meridian).toBe(
    0,
  );
  expect(projectionOf([]).meridian).toBe(0);
});

test("land round the south pole lies outside its coast on a map of the north pole", () => {
  const coast = [-180, -90, 0, 90, 180].map((lon) => [lon, -70]);
  const antarctica = polygonShapes([[[...coast, [180, -90], [-180, -90], coast[0]]]]);
  const arctic = projectionFor("sphere", [Float64Array.of(0, 80, 90, 89)], false);
  const { coordinates: ring } = project(antarctica, "polygons", arctic);
  function isInside(lon, lat) {
    const [x, y] = arctic.forward(lon, lat);
    let crossings = 0;
    for (let at = 0; at < ring.length; at += 2) {
      const [ax, ay, bx, by] = [0, 1, 2, 3].map((k) => ring[(at + k) % ring.length]);
      if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) crossings++;
    }
    return crossings % 2 === 1;
  }
  expect([isInside(33, 80), isInside(33, -80)]).toEqual([false, true]);
});
