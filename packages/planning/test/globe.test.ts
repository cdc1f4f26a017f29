import { EARTH_RADIUS, greatCircleDistance } from "@trajkit/geometry";
import { RADIANS, wrapLongitude } from "@trajkit/geometry/internal";
import { exposure, findRoute, obstacleRings, prepareMap } from "@trajkit/planning";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { box, closed, collection, feature, islands, randomScene, runs } from "./maps.js";
import { clearanceCheck, landCheck, sampledCost } from "./referee.js";

const WORLD = [-180, -90, 180, 90];
const apart = (a, b) => greatCircleDistance(...a, ...b);
const anywhere = fc.tuple(fc.integer({ min: -180, max: 180 }), fc.integer({ min: -90, max: 90 }));

/** Random obstacles on a seam or a corner of the cube, with bounds that fit one chart. */
const scenes = fc
  .tuple(fc.nat(), fc.constantFrom([40, 30], [-50, -40], [175, 40], [130, -5], [-5, 40]))
  .map(([seed, [lon, lat]]) => {
    const place = ([x, y]) => [lon + x / 10, lat + y / 10];
    const { polygons, queries } = randomScene(seed, 6, 3);
    return {
      polygons: polygons.map((polygon) => polygon.map((ring) => ring.map(place))),
      queries: queries.map((query) => query.map(place)),
      bounds: [lon - 15, lat - 15, lon + 25, lat + 25],
    };
  });
const layer = (polygons, properties) =>
  collection(polygons.map((polygon) => feature("Polygon", polygon, properties)));

describe("a map of the whole globe", () => {
  test("with no land, any two places are joined by their great circle, poles and antipodes too", () => {
    const map = prepareMap(collection([]), { bounds: WORLD });
    const examples = [
      [
        [0, 90],
        [0, -90],
      ],
      [
        [10, 20],
        [-170, -20],
      ],
      [
        [5, 5],
        [5, 5],
      ],
      [
        [0, 80],
        [180, 80],
      ],
    ];
    fc.assert(
      fc.property(anywhere, anywhere, (start, goal) => {
        const { length, points } = findRoute(map, start, goal);
        expect(Math.abs(length - apart(start, goal))).toBeLessThan(1);
        expect(
          Math.abs(sampledCost(points, () => 1, 1e9, greatCircleDistance) - length),
        ).toBeLessThan(1);
        expect(points[0]).toEqual(start);
      }),
      { ...runs(20), examples },
    );
  });

  test("routes are as long as on a regional map, and keep off the land by their clearance", () => {
    fc.assert(
      fc.property(
        scenes,
        fc.constantFrom(0, 15_000),
        ({ polygons, queries, bounds }, clearance) => {
          const [globe, region] = [WORLD, bounds].map((within) =>
            prepareMap(layer(polygons), { bounds: within, clearance }),
          );
          for (const query of queries) {
            const [found, expected] = [globe, region].map((map) =>
              findRoute(map, ...query, { snap: true }),
            );
            expect(findRoute(globe, ...query).reason).toBe(findRoute(region, ...query).reason);
            expect(found.found).toBe(expected.found);
            if (!found.found) continue;
            expect(Math.abs(found.length - expected.length)).toBeLessThan(
              1e-5 * expected.length + 100,
            );
            const line = found.points.map(([lon, lat]) => [
              bounds[0] + wrapLongitude(lon - bounds[0]),
              lat,
            ]);
            expect(landCheck(polygons, 0)(line)).toBeUndefined();
            if (clearance === 0) continue;
            expect(clearanceCheck(polygons, "sphere")(line, 2 * clearance)).toBeGreaterThan(
              clearance - 1,
            );
          }
        },
      ),
      runs(6),
    );
  });

  test("weighted routes cost what they do on a regional map", () => {
    fc.assert(
      fc.property(scenes, fc.constantFrom(0.5, 3), ({ polygons, queries, bounds }, cost) => {
        const regions = layer(polygons.slice(2), { cost });
        const [globe, region] = [WORLD, bounds].map((within) =>
          prepareMap(layer(polygons.slice(0, 2)), { bounds: within, regions }),
        );
        for (const query of queries) {
          const [found, expected] = [globe, region].map((map) =>
            findRoute(map, ...query, { snap: true }),
          );
          if (!expected.found) continue;
          expect(Math.abs(found.cost - expected.cost)).toBeLessThan(0.002 * expected.cost + 10);
          const measured = found.length + (cost - 1) * exposure(found.points, regions);
          expect(Math.abs(measured - found.cost)).toBeLessThan(1e-4 * found.cost + 50);
        }
      }),
      runs(4),
    );
  });

  test("a lane along the equator is followed for more than half the way round", () => {
    const lane = feature(
      "LineString",
      [
        [-100, 0],
        [0, 0],
        [100, 0],
      ],
      { cost: 0.5, width: 2000 },
    );
    const map = prepareMap(collection([]), { bounds: WORLD, regions: lane, accuracy: 0.01 });
    const route = findRoute(map, [-100, 0], [100, 0]);
    expect(route.cost / (100 * RADIANS * EARTH_RADIUS)).toBeCloseTo(1, 3);
    expect(
      exposure(route.points, islands([box(-10, -1, 10, 1)])) / (20 * RADIANS * EARTH_RADIUS),
    ).toBeCloseTo(1, 3);
  });

  const wall = closed([
    [0, -90],
    [1, -90],
    [1, 90],
    [0, 90],
  ]);

  test("a wall from pole to pole is rounded the long way, with no bounds given", () => {
    const map = prepareMap(islands([wall]));
    expect(map.bounds).toEqual(WORLD);
    // Past a pole is 180° less the two latitudes.
    const route = findRoute(map, [-1, 10], [2, 10]);
    expect(route.length / (160 * RADIANS * EARTH_RADIUS)).toBeCloseTo(1, 4);
    expect(obstacleRings(map)).toHaveLength(1);
    expect(findRoute(map, [0.5, 0], [2, 0]).reason).toBe("start-on-obstacle");
    expect(findRoute(map, [0, 5], [-3, 5]).moved.start).toBe(0);
  });

  test("routes stay within bounds that leave the poles out", () => {
    const map = prepareMap(islands([wall]), { bounds: [-180, -2, 180, 2] });
    const route = findRoute(map, [-1, 0], [2, 0]);
    expect(route.points.every(([, lat]) => Math.abs(lat) <= 2)).toBe(true);
    expect(route.length).toBeGreaterThan(357 * RADIANS * EARTH_RADIUS * Math.cos(2 * RADIANS));
    expect(route.length).toBeLessThan(357 * RADIANS * EARTH_RADIUS);
    expect(findRoute(map, [-1, 0], [2, 30]).reason).toBe("goal-out-of-bounds");
    const cut = prepareMap(islands([wall]), { bounds: [-170, -2, 170, 2] });
    expect(findRoute(cut, [-1, 0], [2, 0]).reason).toBe("no-passage");
  });
});
