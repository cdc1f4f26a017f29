import { noiseAsSingletons, PointSetBuilder } from "@support/point-sets";
import { partitionOf } from "@support/trips";
import { describe, expect, test } from "vitest";
import { clusterPoints, dbscan, hotSpots, POINT_METHODS } from "../src/points/index.js";
import { refusal } from "./refusal.js";

function drawn(draw, seed = 1) {
  const s = new PointSetBuilder(seed);
  draw(s);
  const { coordinates, labels } = s.finish();
  const points = Array.from(labels, (_, i) => [coordinates[2 * i], coordinates[2 * i + 1]]);
  return { points, labels: Array.from(labels), s };
}

const clusterCount = (labels) => Math.max(...labels) + 1;
const repeated = (items, counts) => items.flatMap((item, i) => Array(counts[i]).fill(item));
/** Positions that are at least 60 apart, on no lattice. */
const spread = (s, count) =>
  Array.from({ length: count }, (_, k) => [
    100 * (k % 6) + s.between(0, 40),
    100 * Math.floor(k / 6) + s.between(0, 40),
  ]);

describe("hotSpots on places", () => {
  test.each([3, 5, 8])("finds far-apart groups of %i, with no noise", (size) => {
    const { points, labels } = drawn((s) => {
      for (const [x, y] of spread(s, 10)) s.add(size, s.gaussian(x, y, 0.1));
    });
    expect([...hotSpots(points)]).toEqual(labels);
  });

  test.each([1, 2, 3])("finds small stands among as many stray points (set %i)", (seed) => {
    const { points, labels } = drawn((s) => {
      for (const [x, y] of spread(s, 30)) s.add(s.size(6, 30), s.gaussian(x, y, 0.7));
      s.noise(400, s.box(0, 0, 550, 450));
    }, seed);
    const found = hotSpots(points);
    const inStands = [...labels.keys()].filter((i) => labels[i] >= 0);
    const kept = inStands.filter((i) => found[i] >= 0);
    expect(kept.length / inStands.length).toBeGreaterThan(0.95);
    expect(partitionOf(kept.map((i) => found[i]))).toEqual(partitionOf(kept.map((i) => labels[i])));
    expect(found.filter((label, i) => labels[i] < 0 && label < 0).length).toBeGreaterThan(
      0.75 * 400,
    );
  });

  test.each([0.02, 0.05, 0.2, 0.7])("sees one blob when it is rounded to %f deviations", (step) => {
    const { points } = drawn((s) => s.add(2000, s.gaussian(0, 0, 1)));
    const rounded = points.map(([x, y]) => [0.75 * Math.round(x / step), Math.round(y / step)]);
    expect(clusterCount(hotSpots(rounded))).toBe(1);
  });

  test("gives each station its own cluster, and calls single points between them noise", () => {
    const { points, labels } = drawn((s) => {
      for (const place of spread(s, 30)) s.add(s.size(5, 80), () => place);
      s.noise(100, s.box(0, 0, 550, 450));
    });
    const truth = labels.map((label, i) => (i < labels.length - 100 ? label : -1));
    expect([...hotSpots(points)]).toEqual(truth);
  });

  test("keeps the repeated addresses of far-apart sites together", () => {
    const { points, labels } = drawn((s) => {
      for (const [x, y] of spread(s, 4)) s.add(6, s.gaussian(x, y, 0.1));
    });
    const counts = labels.map(() => 25);
    expect([...hotSpots(repeated(points, counts))]).toEqual(repeated(labels, counts));
  });
});

describe("weights", () => {
  const { points, s } = drawn((s) => {
    for (const x of [0, 9, 20]) s.add(120, s.gaussian(x, 0, 1));
    s.noise(30, s.box(-5, -8, 25, 8));
  });
  const weights = points.map(() => s.size(1, 4));
  const weighted = Object.keys(POINT_METHODS).filter((name) => POINT_METHODS[name].weighted);

  test.each(weighted)("in %s, a point of weight 3 acts as three points", (method) => {
    const own = { "hot-spots": {}, dbscan: { radius: 0.5, minPoints: 8 } }[method] ?? {
      clusters: 3,
    };
    const found = clusterPoints(points, { method, weights, ...own });
    const expected = clusterPoints(repeated(points, weights), { method, ...own });
    expect(repeated([...found.labels], weights)).toEqual([...expected.labels]);
    for (const [k, { points: count, centre }] of expected.clusters.entries()) {
      expect([found.clusters[k].weight, found.areas[k].properties.weight]).toEqual([count, count]);
      expect(found.clusters[k].centre).toEqual(centre.map((value) => expect.closeTo(value, 9)));
    }
  });

  test.each([1000, 0.001, Math.PI])(
    "hotSpots is the same with weights %f times as large",
    (unit) => {
      const scaled = hotSpots(points, { weights: weights.map((weight) => unit * weight) });
      expect(scaled).toEqual(hotSpots(points, { weights }));
    },
  );

  test("hotSpots finds hills that only the weights show", () => {
    const field = drawn((s) => s.add(1500, s.box(0, 0, 30, 15))).points;
    const hill = (x, y) => 50 * Math.exp(-(x * x + y * y) / 12);
    const heights = field.map(([x, y]) => 0.5 + hill(x - 7, y - 7) + hill(x - 22, y - 7));
    const labels = hotSpots(field, { weights: heights });
    const tops = [...field.keys()].filter((i) => heights[i] > 20);
    expect(clusterCount(hotSpots(field))).toBe(1);
    expect(partitionOf([...noiseAsSingletons(tops.map((i) => labels[i]))])).toEqual(
      partitionOf(tops.map((i) => +(field[i][0] > 15))),
    );
  });

  test("a point of weight 0 is noise to hotSpots, and joins nothing", () => {
    const bridge = Array.from({ length: 300 }, (_, i) => [i / 15, (i % 7) / 7]);
    const labels = hotSpots([...points, ...bridge], {
      weights: [...weights, ...bridge.map(() => 0)],
    });
    expect([...labels]).toEqual([...hotSpots(points, { weights }), ...bridge.map(() => -1)]);
  });

  test("dbscan adds up fractions", () => {
    const options = { radius: 1, minPoints: 1 };
    const at = (count) =>
      dbscan(Array(count).fill([0, 0]), { ...options, weights: Array(count).fill(0.1) })[0];
    expect([at(9), at(10)]).toEqual([-1, 0]);
  });

  test("k-means weighs its centres and inertia", () => {
    const { centres, inertia } = POINT_METHODS["k-means"].run([0, 0, 4, 0], {
      clusters: 1,
      weights: [1.5, 0.5],
    });
    expect([centres, inertia]).toEqual([[[1, 0]], 1.5 * 1 + 0.5 * 9]);
  });

  test.each([
    [{ weights: [1] }, "invalid-option", /each of 2 points/],
    [{ weights: [1, -1] }, "invalid-data", /Point 1 has the weight -1/],
    [{ weights: [Number.NaN, 1] }, "invalid-data", /Point 0 has the weight NaN/],
    [{ weights: [0, 0] }, "invalid-data", /Every point has the weight 0/],
    [
      { weights: [1, 1], method: "hdbscan" },
      "invalid-option",
      /hdbscan takes no weights.*hot-spots/,
    ],
  ])("refuses %j", (options, code, message) => {
    expect(() => clusterPoints([0, 0, 1, 1], options)).toThrow(refusal(code, message));
  });
});
