import { EARTH_RADIUS, greatCircleDistance } from "@trajkit/geometry";
import { RADIANS, seededRandom } from "@trajkit/geometry/internal";
import { exposure, findRoute, prepareMap } from "@trajkit/planning";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { box, collection, feature, islands, randomPolygons, randomScene, runs } from "./maps.js";
import {
  clearanceCheck,
  distanceToLeg,
  isInside,
  landCheck,
  legsOf,
  sampledCost,
} from "./referee.js";

const line = (coordinates) => ({ type: "LineString", coordinates });
const costOf = (regions, start, goal, options = {}) =>
  findRoute(prepareMap([], { space: "plane", regions, ...options }), start, goal).cost;
const turned =
  (angle) =>
  ([x, y]) => [
    x * Math.cos(angle) - y * Math.sin(angle),
    x * Math.sin(angle) + y * Math.cos(angle),
  ];
const angles = fc.constantFrom(0, 0.2, Math.PI / 4, 2);
const sizes = fc.constantFrom(1e3, 1e4, 1e6);

/** By Snell's law, the cost of crossing level bands of `[depth, cost]` while moving `sideways`. */
function snell(bands, sideways) {
  let [low, high] = [0, Math.min(...bands.map(([, cost]) => cost))];
  const sum = (term) => bands.reduce((total, [depth, cost]) => total + term(depth, cost), 0);
  for (let step = 0; step < 100; step++) {
    const invariant = (low + high) / 2;
    if (
      sum((depth, cost) => (depth * invariant) / Math.sqrt(cost ** 2 - invariant ** 2)) < sideways
    )
      low = invariant;
    else high = invariant;
  }
  return low * sideways + sum((depth, cost) => depth * Math.sqrt(cost ** 2 - low ** 2));
}

function expectNear(cost, optimum, accuracy = 1e-3) {
  expect(cost / optimum).toBeGreaterThan(1 - 1e-7);
  expect(cost / optimum).toBeLessThan(1 + accuracy);
}

describe("closed forms", () => {
  const costs = fc.constantFrom(0.2, 0.9, 1.5, 3, 40);
  const lengths = fc.integer({ min: 1, max: 100 });

  test("a route refracts at a boundary", () => {
    fc.assert(
      fc.property(
        costs,
        lengths,
        lengths,
        lengths,
        angles,
        sizes,
        (cost, above, below, sideways, angle, size) => {
          const turn = turned(angle);
          const regions = [{ shapes: [box(-size, -size, size, 0).map(turn)], cost }];
          const found = costOf(regions, turn([3, above]), turn([3 + sideways, -below]), {
            bounds: [-300, -300, 300, 300].map((x) => (x * size) / 1e3),
          });
          expectNear(
            found,
            snell(
              [
                [above, 1],
                [below, cost],
              ],
              sideways,
            ),
          );
        },
      ),
      runs(25),
    );
  });

  test("a route refracts twice through a strip, however thin", () => {
    const depths = fc.constantFrom(0.01, 1, 30);
    fc.assert(
      fc.property(costs, depths, lengths, angles, sizes, (cost, depth, sideways, angle, size) => {
        const turn = turned(angle);
        const regions = [{ shapes: [box(-9 * size, 0, 9 * size, depth).map(turn)], cost }];
        const found = costOf(regions, turn([7, -40]), turn([7 + sideways, depth + 25]));
        expectNear(
          found,
          snell(
            [
              [65, 1],
              [depth, cost],
            ],
            sideways,
          ),
        );
      }),
      runs(25),
    );
  });

  test("a route joins a cheap lane at the critical angle, if that pays", () => {
    const cheap = fc.constantFrom(0.1, 0.5, 0.8);
    fc.assert(
      fc.property(cheap, lengths, lengths, angles, sizes, (cost, first, second, angle, size) => {
        const turn = turned(angle);
        const regions = [
          {
            shapes: line(
              [
                [-size, 0],
                [0, 0],
                [size, 0],
              ].map(turn),
            ),
            cost,
            width: 10,
          },
        ];
        const byLane = 600 * cost + (first + second) * Math.sqrt(1 - cost ** 2);
        const found = costOf(regions, turn([-300, 5 + first]), turn([300, 5 + second]));
        expectNear(found, Math.min(byLane, Math.hypot(600, first - second)));
      }),
      runs(25),
    );
  });

  test("a finer accuracy is met too", () => {
    const regions = [{ shapes: [box(-500, 0, 500, 30)], cost: 3 }];
    expectNear(
      costOf(regions, [0, -40], [90, 55], { accuracy: 1e-6 }),
      snell(
        [
          [65, 1],
          [30, 3],
        ],
        90,
      ),
      1e-6,
    );
  });

  test("a lane on the equator has its width in metres", () => {
    const lane = feature(
      "LineString",
      [
        [-2, 0],
        [2, 0],
      ],
      { cost: 0.5, width: 2000 },
    );
    const route = findRoute(prepareMap(collection([]), { regions: lane }), [-0.5, 0.1], [0.5, 0.1]);
    const degree = RADIANS * EARTH_RADIUS;
    expect(route.cost / (0.5 * degree + 2 * (0.1 * degree - 1000) * Math.sqrt(0.75))).toBeCloseTo(
      1,
      3,
    );
  });
});

describe("layers", () => {
  const band = (cost) => ({ shapes: [box(-1e4, 0, 1e4, 10)], cost });

  test("where layers overlap, the highest cost applies in either order", () => {
    expect(costOf([band(3), band(0.5), band(2)], [0, -5], [0, 15])).toBeCloseTo(40, 2);
    expect(costOf([band(0.5), band(3)], [0, -5], [0, 15])).toBeCloseTo(40, 2);
    expect(costOf([band(0.5)], [0, -5], [0, 15])).toBeCloseTo(15, 2);
  });

  test("a feature's own cost overrules its layer's, also in capitals or as text", () => {
    for (const properties of [{ cost: 3 }, { COST: "3" }]) {
      const shapes = feature("Polygon", band().shapes, properties);
      expect(costOf([{ shapes, cost: 9 }], [0, -5], [0, 15])).toBeCloseTo(40, 2);
    }
  });

  test("a lane does not open the land under it", () => {
    const regions = [
      {
        shapes: line([
          [-9, 0],
          [9, 0],
        ]),
        cost: 0.1,
        width: 1,
      },
    ];
    const map = prepareMap([box(-1, -5, 1, 5)], {
      space: "plane",
      regions,
      bounds: [-9, -5, 9, 5],
    });
    expect(findRoute(map, [-5, 0], [5, 0]).reason).toBe("no-passage");
  });

  test("a small patch that blocks a strait can be crossed", () => {
    const shores = [box(-1, 0.01, 1, 500), box(-1, -500, 1, -0.01)];
    const regions = [{ shapes: [box(-0.5, -1, 0.5, 1), box(300, 300, 400, 400)], cost: 5 }];
    const map = prepareMap(shores, { regions, bounds: [-500, -500, 500, 500] });
    expectNear(findRoute(map, [-400, 0], [400, 0]).cost, 804);
  });

  test("no cheap seam opens between lon/lat cells that share a parallel", () => {
    const cells = islands([box(0, 60, 20, 65), box(0, 65, 7, 70), box(7, 65, 20, 70)]);
    const map = prepareMap(collection([]), {
      regions: [{ shapes: cells, cost: 2 }],
      bounds: [0, 60, 20, 70],
    });
    const route = findRoute(map, [1, 65], [19, 65]);
    expect(route.cost / greatCircleDistance(1, 65, 19, 65)).toBeCloseTo(2, 6);
  });

  test.each([
    [[band(0)], /cost of layer 1 must be a positive number, but is 0/],
    [
      feature("Polygon", band().shapes, { cost: -2 }),
      /cost of layer 1, feature 1 must be a positive number/,
    ],
    [feature("Polygon", band().shapes, { cost: "high" }), /but is "high"/],
    [feature("Polygon", band().shapes), /feature 1 has no cost/],
    [
      feature(
        "LineString",
        [
          [0, 0],
          [1, 1],
        ],
        { cost: 0.5 },
      ),
      /feature 1 has no width/,
    ],
    [[box(0, 0, 1, 1)], /list of layers/],
  ])("a bad layer is refused with its cause: %#", (regions, message) => {
    expect(() => costOf(regions, [0, 0], [1, 1])).toThrow(message);
  });
});

describe("random maps", () => {
  test("when all costs are as good as 1, the cost is the exact planner's length", () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(1, 1.000001), (seed, cost) => {
        const { random, polygons, queries } = randomScene(seed);
        const weighted = prepareMap(polygons, {
          regions: [{ shapes: randomPolygons(random, 5), cost }],
        });
        const exact = prepareMap(polygons);
        for (const [start, goal] of queries) {
          const [found, optimum] = [weighted, exact].map((map) => findRoute(map, start, goal));
          expect(found.reason).toBe(optimum.reason);
          if (optimum.found) expectNear(found.cost, optimum.length);
        }
      }),
      runs(15),
    );
  });

  test("routes keep off the land, have the cost that they state, and cost the same both ways", () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(0, 1), (seed, clearance) => {
        const { random, polygons, queries } = randomScene(seed, 6, 2);
        const areas = randomPolygons(random, 6).map((polygon) => ({
          shapes: [polygon],
          cost: 0.5 + 4 * random(),
        }));
        const lane = Array.from({ length: 4 }, () => [100 * random(), 100 * random()]);
        const regions = [...areas, { shapes: line(lane), cost: 0.4, width: 4 }];
        const map = prepareMap(polygons, { space: "plane", regions, clearance });
        const priceAt = (point) =>
          Math.max(
            ...areas.map(({ shapes, cost }) => (isInside(point, shapes[0]) ? cost : 0)),
            legsOf(lane).some((leg) => distanceToLeg(point, leg) <= 2.04) ? 0.4 : 0,
          ) || 1;
        for (const [start, goal] of queries) {
          const route = findRoute(map, start, goal, { snap: true });
          if (!route.found) continue;
          expect(landCheck(polygons)(route.points)).toBeUndefined();
          expect(clearanceCheck(polygons)(route.points, clearance)).toBeGreaterThanOrEqual(
            clearance * (1 - 1e-9),
          );
          expect(Math.abs(sampledCost(route.points, priceAt, 0.02) - route.cost)).toBeLessThan(
            0.3 + 0.01 * route.cost,
          );
          expect(
            Math.abs(findRoute(map, goal, start, { snap: true }).cost - route.cost),
          ).toBeLessThanOrEqual(1e-3 * route.cost);
          if (clearance > 0) expect(route.sharpestTurn).toBeLessThanOrEqual(10);
        }
      }),
      runs(12),
    );
  });
});

describe("exposure", () => {
  test("counts overlaps once, and neither holes nor edges", () => {
    const areas = [[box(0, 0, 10, 10), box(2, 2, 4, 8)], [box(8, 0, 15, 10)]];
    expect(
      exposure(
        [
          [-5, 5],
          [20, 5],
        ],
        areas,
      ),
    ).toBeCloseTo(13, 9);
    expect(
      exposure(
        [
          [-5, 0],
          [20, 0],
        ],
        areas,
      ),
    ).toBe(0);
    expect(exposure([[5, 5]], areas)).toBe(0);
  });

  test("is in metres on the sphere, across the antimeridian", () => {
    const inside = exposure(
      [
        [178, 0],
        [-178, 0],
      ],
      islands([box(179, -1, 181, 1)]),
    );
    expect(inside / (2 * RADIANS * EARTH_RADIUS)).toBeCloseTo(1, 8);
  });

  test("agrees with sampling on random lines", () => {
    const random = seededRandom(3);
    const areas = randomPolygons(random, 12);
    const path = Array.from({ length: 8 }, () => [100 * random(), 100 * random()]);
    const sampled = sampledCost(
      path,
      (point) => Number(areas.some((area) => isInside(point, area))),
      0.01,
    );
    expect(Math.abs(exposure(path, areas) - sampled)).toBeLessThan(0.1);
  });
});
