import { fanOfTrips, partitionOf } from "@support/trips";
import { distanceMatrix } from "@trajkit/pairwise";
import { clusterTrajectories } from "@trajkit/pipeline";
import { sspd } from "@trajkit/shape";
import { describe, expect, test } from "vitest";
import { level } from "./lines.js";

const space = "sphere";
const trips = fanOfTrips(120);
const routes = trips.map((_, index) => index % 4);

describe("on the full matrix", () => {
  test("gives the sizes, exemplars, spreads and scores that the definitions give", async () => {
    const result = await clusterTrajectories(level([50, 0, 1, 3, 54, 52.5, 51]), { clusters: 2 });
    expect([...result.labels]).toEqual([0, 1, 1, 1, 0, 0, 0]);
    expect(result.clusters.map(({ size }) => size)).toEqual([4, 3]);
    expect(result.clusters.map(({ spread }) => spread)).toEqual([5.5 / 4, 1]);
    expect(result.clusters[1].exemplar).toBe(2);
    expect([...result.outlierScores]).toEqual([1, 1, 1, 2, 1.5, 1.5, 1]);
    expect(result.scores.meanDistanceToExemplar).toBeCloseTo(8.5 / 7, 12);
    expect(result.sample).toBeUndefined();
  });

  test.each([
    ["ward", {}],
    ["single", { clusters: 4 }],
    ["complete", { height: 400 }],
    ["average", { clusters: 4 }],
    ["weighted", { clusters: 4 }],
    ["divisive", { clusters: 4 }],
    ["k-medoids", {}],
    ["affinity-propagation", { clusters: 4 }],
    ["dbscan", { radius: 100 }],
    ["hdbscan", { minClusterSize: 15 }],
  ])("%s with %j finds the four routes", async (method, settings) => {
    const { labels } = await clusterTrajectories(trips, { space, method, ...settings });
    expect(partitionOf(labels)).toEqual(routes);
  });

  test("reports a number of clusters that it chose, with the curve", async () => {
    const { chosen, choice } = await clusterTrajectories(trips, { space });
    expect(chosen).toEqual({ clusters: 4 });
    expect(choice.curve.toSorted((a, b) => b.score - a.score)[0].clusters).toBe(4);
  });

  test("DBSCAN's default radius makes nine in ten core points", async () => {
    const lines = level([0, 1, 2, 3, 4, 5, 6, 7, 9, 100]);
    const { chosen, labels, exemplarDistances } = await clusterTrajectories(lines, {
      method: "dbscan",
      minPoints: 2,
    });
    expect(chosen).toEqual({ radius: 2 });
    expect([...labels]).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, -1]);
    expect(exemplarDistances[9]).toBeNaN();
  });

  test.each(["ward", "divisive", "k-medoids", "affinity-propagation", "dbscan", "hdbscan"])(
    "%s copes with one, two and identical trajectories",
    async (method) => {
      for (const heights of [[0], [0, 1], [2, 2, 2, 2, 2, 2]]) {
        const { labels, clusters } = await clusterTrajectories(level(heights), { method });
        expect(labels).toHaveLength(heights.length);
        const clustered = labels.filter((label) => label >= 0).length;
        expect(clusters.reduce((sum, { size }) => sum + size, 0)).toBe(clustered);
        if (heights.length > 2) expect(new Set(labels).size).toBe(1);
      }
    },
  );

  test("hands the matrix to a runner when given one", async () => {
    const lines = level([0, 1, 10, 11]);
    const other = await distanceMatrix(level([0, 10, 1, 11]), sspd);
    const runner = async (_, tiles, deliver) => {
      for (const tile of tiles) await deliver(tile, other.values.subarray(tile.start, tile.end));
    };
    const { labels } = await clusterTrajectories(lines, { clusters: 2, runner });
    expect(partitionOf(labels)).toEqual([0, 1, 0, 1]);
  });

  test("stops with the signal's reason", async () => {
    const signal = AbortSignal.abort(new Error("enough"));
    await expect(clusterTrajectories(trips, { signal })).rejects.toThrow("enough");
  });
});

describe("on a sample", () => {
  const options = { space, clusters: 4, sample: 30 };

  test("every other trajectory joins its nearest sampled one", async () => {
    const result = await clusterTrajectories(trips, { ...options, clusters: 9 });
    expect(result.sample).toHaveLength(30);
    for (const [index, trip] of trips.entries()) {
      const others = [...result.sample].filter((member) => member !== index);
      const distances = others.map((member) => sspd(trip, trips[member], { space }));
      const least = Math.min(...distances);
      expect(result.outlierScores[index]).toBeCloseTo(least, 6);
      if (!result.sample.includes(index)) {
        expect(result.labels[index]).toBe(result.labels[others[distances.indexOf(least)]]);
      }
      const { exemplar } = result.clusters[result.labels[index]];
      expect(result.labels[exemplar]).toBe(result.labels[index]);
      expect(result.exemplarDistances[index]).toBeCloseTo(
        sspd(trip, trips[exemplar], { space }),
        6,
      );
    }
    const sizes = result.clusters.map(({ size }) => size);
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  });

  test("the exemplar is sought among all members, not only the sampled ones", async () => {
    // The mean distance to a level line is least at the median height.
    const lines = level(Array.from({ length: 301 }, (_, index) => index));
    const { clusters, sample, model } = await clusterTrajectories(lines, {
      clusters: 1,
      sample: 2,
      seed: 3,
    });
    expect(Math.min(...Array.from(sample, (index) => Math.abs(index - 150)))).toBeGreaterThan(15);
    expect(Math.abs(clusters[0].exemplar - 150)).toBeLessThan(15);
    expect(model.references.ids[model.exemplars[0]]).toBe(String(clusters[0].exemplar));
  });

  test("the seed decides the sample, and the threads decide nothing", async () => {
    const one = await clusterTrajectories(trips, { ...options, threads: 1 });
    expect(await clusterTrajectories(trips, { ...options, threads: 2 })).toEqual(one);
    expect((await clusterTrajectories(trips, { ...options, seed: 2 })).sample).not.toEqual(
      one.sample,
    );
  });

  test("each stage reports progress up to its total", async () => {
    const last = {};
    const onProgress = (done, total, stage) => Object.assign(last, { [stage]: [done, total] });
    await clusterTrajectories(trips, { ...options, onProgress });
    expect(last).toEqual({ distances: [435, 435], assignment: [90, 90] });
  });

  test("HDBSCAN's smallest cluster counts trajectories of the whole set", async () => {
    const many = fanOfTrips(240);
    const result = await clusterTrajectories(many, {
      space,
      method: "hdbscan",
      minClusterSize: 32,
      sample: 60,
    });
    expect(result.clusters).toHaveLength(4);
  });
});
