import { clusterReport } from "@trajkit/report";
import { expect, test } from "vitest";
import { HOSTILE, smallResult } from "./pages.js";

const figure = (report, id) =>
  report.blocks.flatMap((block) => block.blocks ?? block).find((block) => block.id === id);

test("the table gives each cluster's size, share, spread, length and exemplar", () => {
  const table = figure(clusterReport(smallResult(), { distanceUnit: "m" }), "cluster-table");
  const kilometres = expect.closeTo(0.02 * 111.195, 4);
  expect(table.columns.map((column) => column.name ?? column)).toEqual([
    "Cluster",
    "Trips",
    "Share (%)",
    "Spread (m)",
    "Length (km)",
    "Exemplar",
  ]);
  expect(table.rows).toEqual([
    ["0", 3, 50, 100, kilometres, "a"],
    ["1", 2, 100 / 3, 25, kilometres, "007"],
  ]);
});

test("distances at ocean scale are given in kilometres", () => {
  const result = { ...smallResult(), distances: [0, 1e5, 2e5, 5e4, 0, 9e5] };
  const { columns, rows } = figure(clusterReport(result, { distanceUnit: "m" }), "outliers");
  expect([columns[2], rows[0][2]]).toEqual(["Distance to exemplar (km)", 900]);
});

test("the outliers are the noise, then the trips farthest from their exemplars", () => {
  const { rows } = figure(clusterReport(smallResult()), "outliers");
  expect(rows.map(([id]) => id)).toEqual(["stray", HOSTILE, "b", "middle"]);
});

test("the twenty farthest of many trips are listed", () => {
  const distances = Array.from({ length: 101 }, (_, i) => (i * 37) % 101);
  const trajectories = distances.map((y) => [[0, y]]);
  const report = clusterReport({
    trajectories,
    labels: distances.map(() => 0),
    exemplars: [0],
    distances,
  });
  expect(figure(report, "outliers").rows.map((row) => row[2])).toEqual(
    Array.from({ length: 20 }, (_, i) => 100 - i),
  );
});

test("the curve marks the number of clusters, and is left out when there is none", () => {
  expect(figure(clusterReport(smallResult()), "choice-of-k").markers).toEqual([
    { x: 2, label: "K = 2" },
  ]);
  expect(
    figure(clusterReport({ ...smallResult(), curve: undefined }), "choice-of-k"),
  ).toBeUndefined();
});

test("a result that is all noise has a report", () => {
  const report = clusterReport({ ...smallResult(), labels: Array(6).fill(-1), exemplars: [] });
  expect(report.blocks[0].facts).toEqual({ Trips: 6, Clusters: 0, Noise: 6 });
});

test("labels and exemplars that do not fit the trips are refused", () => {
  expect(() => clusterReport({ ...smallResult(), labels: [0] })).toThrow(
    "6 trajectories, but 1 labels",
  );
  expect(() => clusterReport({ ...smallResult(), exemplars: [0, 1] })).toThrow(
    "Cluster 1 needs one of its own",
  );
});

test("given scores rank the outliers alone, and are shown", () => {
  const result = { ...smallResult(), outlierScores: [0, 7, 0, 9, 0, 8] };
  const { rows } = figure(clusterReport(result), "outliers");
  expect(rows.map(([id, , score]) => [id, score])).toEqual([
    ["middle", 9],
    ["stray", 8],
    ["b", 7],
  ]);
});

test("an unknown option is refused", () => {
  expect(() => clusterReport(smallResult(), { unit: "m" })).toThrow("Unknown option `unit`");
});
