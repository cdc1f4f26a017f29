import { blobs, canonical, range, sum } from "@support/matrices";
import * as library from "@trajkit/clustering/points";
import { pack, pointsOf } from "@trajkit/geometry";
import { describe, expect, test } from "vitest";
import { refusal } from "./refusal.js";

const { clusterPoints, POINT_METHODS, ...functions } = library;
const { gaussianMixture, outlines } = functions;

// Groups of 40, 120 and 80 points, in that order.
const points = [40, 120, 80].flatMap((size, at) => blobs([[50 * at, 0]], size, 1, at).points);
const SETTINGS = {
  "hot-spots": {},
  crystal: { threshold: 3, minClusterSize: 9 },
  autoclust: { minClusterSize: 9 },
  "wave-cluster": { levels: 2, density: 0.2, minClusterSize: 9 },
  dbscan: { radius: 0.7, minPoints: 3 },
  hdbscan: { minClusterSize: 4, minPoints: 2 },
  "k-means": { clusters: 9, starts: 1, seed: 5 },
  "global-k-means": { clusters: 9 },
  "greedy-elimination": { clusters: 9, seed: 5 },
  "gaussian-mixture": { clusters: 9, maxClusters: 9, seed: 5 },
};

describe.each(Object.keys(POINT_METHODS))("%s", (method) => {
  const settings = SETTINGS[method];
  const direct = functions[method.replace(/-(.)/g, (_, letter) => letter.toUpperCase())];

  test("gives the partition of its own function, numbered by falling size", () => {
    const { labels, clusters } = clusterPoints(points, { method, seed: 5, ...settings });
    const expected = direct(points, settings);
    expect(canonical(labels)).toEqual([...(expected.labels ?? expected)]);
    const sizes = range(Math.max(...labels) + 1).map((k) => labels.filter((x) => x === k).length);
    expect(clusters.map((cluster) => cluster.points)).toEqual(sizes);
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  });

  test("refuses an unknown option", () => {
    expect(() => direct(points, { ...settings, eps: 1 })).toThrow(
      refusal("unknown-option", /`eps`/),
    );
  });

  test("checks its signal while it works", () => {
    let checks = 0;
    const throwIfAborted = () => {
      if (++checks > 1) throw new Error("stopped");
    };
    expect(() => direct(points, { ...settings, signal: { throwIfAborted } })).toThrow("stopped");
  });
});

test("two dimensions get hot spots, with their centres and outlines", () => {
  const { method, labels, clusters, areas } = clusterPoints(points, { margin: 2 });
  expect(method).toBe("hot-spots");
  expect([labels[0], labels[40], labels[160]]).toEqual([2, 0, 1]);
  expect(areas).toEqual(outlines(points, labels, { margin: 2 }).features);
  for (const { cluster, centre, area } of clusters) {
    const own = points.filter((_, i) => labels[i] === cluster);
    const mean = [0, 1].map((axis) => sum(own.map((point) => point[axis])) / own.length);
    expect(centre).toEqual(mean.map((value) => expect.closeTo(value, 9)));
    expect(area).toBe(areas[cluster].properties.area);
  }
});

test("other dimensions get hdbscan, and no areas", () => {
  const row = (x, count) => range(count).map((step) => [x + step, 1, 2]);
  const { method, clusters, areas } = clusterPoints([...row(0, 7), ...row(100, 9)]);
  expect([method, areas]).toEqual(["hdbscan", []]);
  expect(clusters).toStrictEqual([
    { cluster: 0, points: 9, centre: [104, 1, 2] },
    { cluster: 1, points: 7, centre: [3, 1, 2] },
  ]);
});

test("a centre on the sphere is right across the antimeridian", () => {
  const options = { space: "sphere", method: "k-means", clusters: 1 };
  const [{ centre }] = clusterPoints([179, 0, -179, 0], options).clusters;
  expect(Math.abs(centre[0])).toBeCloseTo(180, 9);
});

test("the points of a trip keep their set's space", () => {
  const set = pack(
    [
      [
        [179, 0],
        [-179, 0],
      ],
    ],
    { space: "sphere" },
  );
  const [{ centre }] = clusterPoints(pointsOf(set, 0)).clusters;
  expect(Math.abs(centre[0])).toBeCloseTo(180, 9);
});

test("a mixture's memberships follow the new numbers", () => {
  const { labels, memberships, curve } = clusterPoints(points, { method: "gaussian-mixture" });
  expect(curve).toEqual(gaussianMixture(points).curve);
  expect([...memberships]).toEqual(
    [...labels].flatMap((label) => range(3).map((k) => expect.closeTo(+(k === label), 9))),
  );
});

test("no points are no clusters", () => {
  expect(clusterPoints([])).toMatchObject({ labels: new Int32Array(0), clusters: [], areas: [] });
});

test.each([
  [{ radius: 1 }, "invalid-option", /`radius` does not apply to hot-spots.*"dbscan"/],
  [{ method: "dbscan" }, "missing-option", /dbscan needs `radius`/],
  [{ method: "optics" }, "invalid-option", /`method` must be one of hot-spots/],
  [{ method: "crystal", dimensions: 3 }, "invalid-option", /two coordinates.*have 3/],
  [{ margin: 0, dimensions: 3 }, "invalid-option", /`margin`/],
  [{ eps: 1 }, "unknown-option", /`eps`/],
])("refuses %j", (options, code, message) => {
  expect(() => clusterPoints(points.flat(), options)).toThrow(refusal(code, message));
});
