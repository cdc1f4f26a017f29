import { canonical, matrixOf, range } from "@support/matrices";
import {
  affinityPropagation,
  cut,
  dbscan,
  divisive,
  hdbscan,
  hierarchical,
  kMedoids,
  LINKAGES,
} from "@trajkit/clustering";
import { seededRandom } from "@trajkit/geometry/internal";
import { clusterTrajectories } from "@trajkit/pipeline";
import { expect, test } from "vitest";
import { level } from "./lines.js";

// Places without groups, on which no two methods agree. Each is a trajectory of one point.
const random = seededRandom(2);
const places = range(60).map(() => [20 * random(), 20 * random()]);
const trips = places.map((place) => [place]);
const matrix = matrixOf(places);

const CASES = [
  ...LINKAGES.map((linkage) => [
    linkage,
    { clusters: 9 },
    cut(hierarchical(matrix, { linkage }), { clusters: 9 }),
  ]),
  ["ward", { height: 25 }, cut(hierarchical(matrix, { linkage: "ward" }), { height: 25 })],
  ["divisive", { clusters: 9 }, cut(divisive(matrix), { clusters: 9 })],
  ["k-medoids", { clusters: 8, seed: 5 }, kMedoids(matrix, { clusters: 8, seed: 5 }).labels],
  ["affinity-propagation", { clusters: 5 }, affinityPropagation(matrix, { clusters: 5 }).labels],
  [
    "affinity-propagation",
    { preference: -4 },
    affinityPropagation(matrix, { preference: -4 }).labels,
  ],
  ["dbscan", { radius: 2, minPoints: 3 }, dbscan(matrix, { radius: 2, minPoints: 3 })],
  ["dbscan", { radius: 2 }, dbscan(matrix, { radius: 2, minPoints: 5 })],
  [
    "hdbscan",
    { minClusterSize: 3, minPoints: 2 },
    hdbscan(matrix, { minClusterSize: 3, minPoints: 2 }),
  ],
  ["hdbscan", {}, hdbscan(matrix)],
];

test("the cases tell every method and setting from every other", () => {
  const partitions = CASES.map(([, , labels]) => `${canonical(labels)}`);
  expect(CASES.filter((_, at) => partitions.indexOf(partitions[at]) < at)).toEqual([]);
});

test.each(CASES)("%s with %j is that method on the matrix", async (method, settings, labels) => {
  const result = await clusterTrajectories(trips, { method, ...settings });
  expect(result.method).toBe(method);
  expect(canonical(result.labels)).toEqual(canonical(labels));
});

test("the scores are those of their definitions", async () => {
  const { scores } = await clusterTrajectories(level([0, 1, 5, 20, 24]), { clusters: 2 });
  // The exemplars are at 1 and 20, and that of all five is at 5.
  expect(scores.withinLike).toBeCloseTo(5 / 3 + 4 / 2, 12);
  expect(scores.betweenLike).toBeCloseTo(4 + 15, 12);
  const silhouettes = [1 - 3 / 22, 1 - 2.5 / 21, 1 - 4.5 / 17, 1 - 4 / 18, 1 - 4 / 22];
  expect(scores.silhouette).toBeCloseTo(silhouettes.reduce((a, b) => a + b) / 5, 12);
});

test.each([
  ["ward", { clusters: 2 }, {}],
  ["ward", { height: 5 }, {}],
  ["k-medoids", {}, { clusters: 2 }],
  ["affinity-propagation", {}, { preference: -53 }],
  ["affinity-propagation", { preference: -9 }, {}],
  ["dbscan", { radius: 2 }, {}],
  // Nine in ten, here all six, have two others within this.
  ["dbscan", { minPoints: 3 }, { radius: 3 }],
])("%s with %j says that the data chose %j", async (method, settings, chosen) => {
  const result = await clusterTrajectories(level([0, 1, 2, 50, 51, 53]), { method, ...settings });
  expect(result.chosen).toStrictEqual(chosen);
});
