import { findRoute, prepareMap } from "@trajkit/planning";
import { describe, expect, test } from "vitest";
import { denseSolver, trueCost } from "./dense-solver.js";
import { box, runs } from "./maps.js";
import { PLANE_RULER, SHAPE_KINDS, weightedScene } from "./weighted-maps.js";

const ACCURACY = 1e-3;

test("the dense solver finds a refraction's cost, and measures a line along a border", () => {
  const map = { areas: [{ rings: [box(-90, 0, 90, 30)], cost: 4 / 3 }], ruler: PLANE_RULER };
  // By Snell's law: 50 at cost 1 and 37.5 at cost 4/3.
  expect(trueCost(map, denseSolver(map, 2)([0, -30], [62.5, 30]))).toBeCloseTo(100, 4);
  expect(trueCost(map, box(0, 0, 10, 3))).toBeCloseTo(10 + (16 * 4) / 3, 9);
});

/** Checks a random map's routes against the dense solver's, and returns how many it checked. */
function compareRoutes(seed, kind) {
  const scene = weightedScene(seed, kind);
  const prepared = prepareMap(scene.obstacles, scene.options);
  const solve = denseSolver(scene.mapWithClearance, scene.spacing);
  let compared = 0;
  for (const [start, goal] of scene.queries) {
    const best = solve(start, goal);
    if (!best || String(start) === String(goal)) continue;
    const route = findRoute(prepared, start, goal);
    const where = `seed ${seed}, from ${start} to ${goal}`;
    expect(route.cost / trueCost(scene.map, best), where).toBeLessThan(1 + ACCURACY);
    // On the sphere borders are true to a metre, and a lane's rounded ends are polygons.
    const error = Math.abs(trueCost(scene.map, route.points) / route.cost - 1);
    expect(error, where).toBeLessThan(kind.space || kind.lanes ? ACCURACY / 2 : 1e-6);
    compared++;
  }
  return compared;
}

describe("routes are near the optimum, at the cost that they state", () => {
  describe.each([
    ["on the plane", {}, 5],
    ["on the sphere", { space: "sphere" }, 5],
    ["with lanes", { lanes: 1 }, 2],
    ["with a clearance", { clearance: 1.5 }, 1],
  ])("%s", (_, kind, count) => {
    test.each(SHAPE_KINDS)("among %s", (shapes) => {
      const seeds = [...new Array(runs(count).numRuns).keys()];
      const compared = seeds.map((seed) => compareRoutes(seed, { shapes, ...kind }));
      expect(Math.max(...compared)).toBeGreaterThan(0);
    });
  });

  test.each([
    ["from a start on an expensive border", 1155, "stars"],
    ["by an obtuse corner of a cheap region", 937, "overlapping polygons"],
    ["along two borders in line", 488, "lattice cells"],
    ["along a border with a cheap region on each side", 94, "overlapping polygons"],
    ["through the point where two cheap regions touch", 782, "lattice cells", "sphere"],
    ["along a border from the shore", 118, "overlapping polygons", "sphere"],
    ["along a border to a goal on it", 152, "lattice cells", "sphere"],
  ])("%s", (_, seed, shapes, space) => {
    expect(compareRoutes(seed, { shapes, space })).toBeGreaterThan(0);
  });
});

describe("along a border", () => {
  const planOn = (obstacles, areas, start, goal) => {
    const regions = areas.map(({ rings, cost }) => ({ shapes: [rings], cost }));
    return findRoute(prepareMap(obstacles, { regions }), start, goal);
  };

  test("the cheaper side may change from left to right", () => {
    const areas = [
      { rings: [box(0, 0, 100, 10)], cost: 0.5 },
      { rings: [box(40, -10, 100, 10)], cost: 0.2 },
    ];
    const route = planOn([], areas, [5, 0], [95, 0]);
    expect(route.cost).toBeCloseTo(35 * 0.5 + 55 * 0.2, 3);
    expect(trueCost({ areas, ruler: PLANE_RULER }, route.points, 0)).toBeCloseTo(route.cost, 5);
  });

  test("a region that ends at the shore is charged along it", () => {
    const areas = [{ rings: [box(-100, -100, 100, 0)], cost: 3 }];
    expect(planOn([box(-100, 0, 100, 50)], areas, [-5, 0], [5, 0]).cost).toBeCloseTo(30, 6);
  });
});
