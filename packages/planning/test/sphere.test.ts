import { EARTH_RADIUS, greatCircleDistance } from "@trajkit/geometry";
import { RADIANS, wrapLongitude } from "@trajkit/geometry/internal";
import { findRoute, findVoronoiRoute, prepareMap, prepareRoadmap } from "@trajkit/planning";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { box, closed, coast, collection, feature, islands, randomScene, runs } from "./maps.js";
import { clearanceCheck, landCheck, sampledCost } from "./referee.js";

const apart = (a, b) => greatCircleDistance(...a, ...b);
const wrapped = (ring) => ring.map(([lon, lat]) => [wrapLongitude(lon), lat]);

describe("lon/lat", () => {
  test("open sea is crossed on the great circle, and the drawn line has that length", () => {
    const [start, goal] = [
      [-70, 40],
      [-6, 50],
    ];
    const route = findRoute(prepareMap(collection([])), start, goal);
    expect(route.length / apart(start, goal)).toBeCloseTo(1, 12);
    expect(sampledCost(route.points, () => 1, 1e9, greatCircleDistance) / route.length).toBeCloseTo(
      1,
      10,
    );
    expect([route.points[0], route.points.at(-1)]).toEqual([start, goal]);
  });

  test("a route round a cape is two great circles", () => {
    const cape = closed([
      [10, 60],
      [9, 40],
      [11, 40],
    ]);
    const route = findRoute(prepareMap(islands([cape])), [5, 58], [15, 58]);
    expect(route.length / (2 * apart([5, 58], [10, 60]))).toBeCloseTo(1, 4);
  });

  test("clearance is in true metres at every latitude and bearing", () => {
    for (const lat of [0, 45, -70, 83]) {
      const rock = box(20, lat, 20.001, lat + 0.001);
      const map = prepareMap(islands([rock]), {
        clearance: 20_000,
        bounds: [-10, lat - 6, 25, Math.min(89, lat + 30)],
      });
      for (const [start, goal] of [
        [
          [17, lat],
          [23, lat],
        ],
        [
          [20, lat - 1],
          [20, lat + 1],
        ],
      ]) {
        const nearest = clearanceCheck([[rock]], "sphere")(
          findRoute(map, start, goal).points,
          30_000,
        );
        expect(nearest).toBeGreaterThan(19_999.9);
        expect(nearest).toBeLessThan(20_020);
      }
    }
  });

  test("a route along a long parallel stays off it when drawn", () => {
    const land = [[box(-40, 40, 40, 60)]];
    const map = prepareMap(islands(land[0]), { bounds: [-50, 30, 50, 80] });
    const south = findRoute(map, [-41, 39.9], [41, 39.9]);
    expect(landCheck(land, 0)(south.points)).toBeUndefined();
    expect(south.length / (82 * RADIANS * EARTH_RADIUS * Math.cos(40 * RADIANS))).toBeCloseTo(1, 3);
  });

  test("no planner's line is drawn on land or within its clearance, anywhere on the globe", () => {
    const places = fc.constantFrom([0, 0, 0.1], [175, -40, 0.1], [-30, 70, 0.12], [8, 54, 0.0005]);
    fc.assert(
      fc.property(fc.nat(), places, fc.constantFrom(0, 1), (seed, [lon, lat, scale], gap) => {
        const place = ([x, y]) => [lon + x * scale, lat + y * scale];
        const scene = randomScene(seed, 6, 2);
        const polygons = scene.polygons.map((polygon) => polygon.map((ring) => ring.map(place)));
        const land = collection(
          polygons.map((polygon) => feature("Polygon", polygon.map(wrapped))),
        );
        const clearance = gap * scale * 50_000;
        const [map, roadmap] = [prepareMap(land, { clearance }), prepareRoadmap(land)];
        const [ashore, nearest] = [
          landCheck(polygons, 0),
          clearanceCheck(polygons, "sphere", scale / 5),
        ];
        for (const [start, goal] of scene.queries.map((ends) => ends.map(place))) {
          const exact = findRoute(map, start, goal, { snap: true });
          const voronoi = findVoronoiRoute(roadmap, start, goal, {
            clearance,
            snap: true,
            effort: 1,
          });
          expect(voronoi.found).toBe(exact.found);
          for (const { points } of exact.found ? [exact, voronoi] : []) {
            expect(ashore(points)).toBeUndefined();
            if (gap > 0) expect(nearest(points, clearance)).toBeGreaterThan(clearance * (1 - 1e-4));
          }
        }
      }),
      runs(6),
    );
  });

  test("a vertex of the coast is a valid end, and a metre ashore is not", () => {
    const ring = coast(30, 60, 1);
    const map = prepareMap(islands([ring]));
    for (const vertex of ring) expect(findRoute(map, vertex, [32, 60]).points?.[0]).toEqual(vertex);
    expect(findRoute(map, [ring[0][0] - 2e-5, ring[0][1]], [32, 60]).reason).toBe(
      "start-on-obstacle",
    );
  });
});

describe("the antimeridian and the poles", () => {
  const shifted = findRoute(prepareMap(islands([box(-2, -1, 2, 3)])), [-4, 0], [4, 0]).length;

  test.each([
    ["a ring that jumps", [wrapped(box(178, -1, 182, 3))]],
    ["longitudes past 180", [box(178, -1, 182, 3)]],
    ["two halves", [box(178, -1, 180, 3), box(-180, -1, -178, 3)]],
  ])("an island given as %s is one island", (_, rings) => {
    for (const bounds of [undefined, [170, -10, -170, 10]]) {
      const route = findRoute(prepareMap(islands(rings), { bounds }), [176, 0], [-176, 0]);
      expect(route.length / shifted).toBeCloseTo(1, 5);
      expect(route.points.at(-1)).toEqual([184, 0]);
    }
  });

  test("a route may cross the pole", () => {
    const map = prepareMap(islands([coast(0, 72, 2)]), { bounds: [-180, 65, 180, 90] });
    expect(findRoute(map, [90, 80], [-90, 80]).length / apart([90, 80], [-90, 80])).toBeCloseTo(
      1,
      9,
    );
    expect(findRoute(map, [170, 75], [-170, 75]).length / apart([170, 75], [-170, 75])).toBeCloseTo(
      1,
      9,
    );
  });

  test.each([
    ["a ring round the world", closed([0, 90, 180, -90].map((lon) => [lon, -80]))],
    ["a box as wide as the world", box(-180, -90, 180, -80)],
  ])("a polar cap given as %s is land", (_, cap) => {
    const map = prepareMap(islands([cap]), { bounds: [-180, -90, 180, -60] });
    expect(findRoute(map, [0, -85], [0, -70]).reason).toBe("start-on-obstacle");
    const halfWay = Math.PI * EARTH_RADIUS * Math.cos(80 * RADIANS);
    expect(findRoute(map, [90, -80], [-90, -80]).length / halfWay).toBeCloseTo(1, 4);
  });

  test("a map too wide for one chart becomes the globe, but for the Voronoi planner", () => {
    const world = islands([coast(-100, 0, 5), coast(0, 0, 5), coast(120, 0, 5)]);
    expect(prepareMap(world).bounds).toEqual([-180, -90, 180, 90]);
    const far = findRoute(prepareMap(islands([coast(0, 0, 1)])), [0, 5], [179, 5]);
    expect(far.length / apart([0, 5], [179, 5])).toBeCloseTo(1, 9);
    expect(() => prepareRoadmap(world)).toThrow(/the limit is 80°: give smaller `bounds`/);
    expect(
      findRoute(prepareMap(world, { bounds: [-20, -20, 20, 20] }), [-10, 0], [10, 0]).found,
    ).toBe(true);
  });
});

describe("clipped coasts", () => {
  // An island that was cut off at 9° south, with its north coast whole.
  const clipped = coast(0, -8, 4, 200).map(([lon, lat]) => [lon, Math.max(lat, -9)]);
  const [start, goal] = [
    [-5, -8.9],
    [5, -8.9],
  ];
  const northernmost = (route) => Math.max(...route.points.map(([, lat]) => lat));

  test("without a bbox, a route rounds the real coast and not the cut", () => {
    const land = islands([clipped]);
    expect(prepareMap(land).bounds[1]).toBe(-9);
    expect(northernmost(findRoute(prepareMap(land), start, goal))).toBeGreaterThan(-4.5);
    expect(northernmost(findVoronoiRoute(prepareRoadmap(land), start, goal))).toBeGreaterThan(-4.5);
  });

  test("an end point beyond a cut is out of bounds, and does not open the cut for others", () => {
    const map = prepareMap(islands([clipped]), { places: [[0, -12]] });
    expect(findRoute(map, start, [0, -12]).reason).toBe("goal-out-of-bounds");
    expect(northernmost(findRoute(map, start, goal))).toBeGreaterThan(-4.5);
  });

  test("land cut at both sides of its bbox leaves no way round", () => {
    const isthmus = clipped.map(([lon, lat]) => [lon, Math.min(lat, -7)]);
    for (const members of [{}, { bbox: [-6, -9, 6, -7] }]) {
      expect(findRoute(prepareMap(islands([isthmus], members)), start, goal).reason).toBe(
        "no-passage",
      );
    }
  });

  test("whole islands get a margin, even those with straight sides", () => {
    for (const ring of [
      coast(0, 0, 1),
      box(-1, -1, 1, 1),
      closed([
        [-1, -1],
        [1, -1],
        [0, 1],
      ]),
    ]) {
      expect(findRoute(prepareMap(islands([ring])), [0, -20], [0, 3]).found).toBe(true);
    }
  });

  test("a great circle that would leave the bounds follows their edge", () => {
    const route = findRoute(
      prepareMap(collection([], { bbox: [-40, 40, 40, 61] })),
      [-39, 60],
      [39, 60],
    );
    expect(northernmost(route)).toBeLessThanOrEqual(61);
    expect(northernmost(route)).toBeGreaterThan(60.999);
  });
});
