import { anyMatrices, blobs, lineMatrix, matrixOf, range, squareOf, sum } from "@support/matrices";
import { affinityPropagation, affinitySweep, kMedoids } from "@trajkit/clustering";
import { pairCount } from "@trajkit/geometry";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addMedoids } from "../src/exemplars/k-medoids.js";
import { Messages } from "../src/exemplars/messages.js";
import { NearestMedoids } from "../src/exemplars/nearest-medoids.js";
import { refusal } from "./refusal.js";
import { plainAffinity } from "./textbook.js";

const lossOf = (d, medoids) => sum(d.map((row) => Math.min(...[...medoids].map((m) => row[m]))));
const CORNERS = [
  [0, 0],
  [20, 0],
  [0, 20],
  [20, 20],
];

function expectNearest(d, labels, medoids) {
  expect(Array.from(medoids, (medoid) => labels[medoid])).toEqual(range(medoids.length));
  expect(sum(d.map((row, i) => row[medoids[labels[i]]]))).toBeCloseTo(lossOf(d, medoids), 9);
}

describe("kMedoids", () => {
  test("ends where no swap lowers the loss, with each item at its nearest medoid", () => {
    fc.assert(
      fc.property(anyMatrices(1, 28), fc.nat(), (matrix, seed) => {
        const d = squareOf(matrix);
        const clusters = 1 + (seed % Math.min(matrix.size, 7));
        const { labels, medoids, loss } = kMedoids(matrix, { clusters, seed });
        expect(medoids).toHaveLength(clusters);
        expectNearest(d, labels, medoids);
        expect(loss).toBeCloseTo(lossOf(d, medoids), 9);
        const swaps = range(clusters).flatMap((k) =>
          d.map((_, i) => lossOf(d, medoids.with(k, i))),
        );
        expect(Math.min(...swaps)).toBeCloseTo(loss, 9);
      }),
      { numRuns: 40 },
    );
  });

  test("tries every item of a set of several blocks of rows", () => {
    const matrix = matrixOf(blobs([[0, 0]], 140).points);
    const d = squareOf(matrix);
    const { medoids, loss } = kMedoids(matrix, { clusters: 3 });
    const swaps = range(3).flatMap((k) => {
      const kept = d.map((row) => Math.min(row[medoids[(k + 1) % 3]], row[medoids[(k + 2) % 3]]));
      return d.map((row) => sum(row.map((x, i) => Math.min(x, kept[i]))));
    });
    expect(Math.min(...swaps)).toBeCloseTo(loss, 9);
  });

  test("seeds by greedy k-means++: the best of the items drawn by their distance", () => {
    const nearest = new NearestMedoids(lineMatrix([10, 11, 12, 0, 17]));
    // The first draw picks item 3. The distances to it add up to 50, so the others pick 0 and 2.
    const draws = [0.7, 0.1, 0.5];
    addMedoids(nearest, 2, () => draws.shift());
    expect(nearest.medoids).toEqual([3, 2]);
  });

  test("gives K clusters even when fewer items differ", () => {
    const { labels, loss } = kMedoids(lineMatrix([1, 1, 1, 5, 5]), { clusters: 4 });
    expect([new Set(labels).size, loss]).toEqual([4, 0]);
  });

  test("refuses more clusters than items", () => {
    expect(() => kMedoids(lineMatrix([1, 2]), { clusters: 3 })).toThrow(
      /`clusters` .* from 1 to 2, but is 3/,
    );
    expect(() => kMedoids(lineMatrix([1, 2]))).toThrow(/`clusters` is required/);
  });
});

describe("affinityPropagation", () => {
  test("picks the middles of two groups, at the least similarity", () => {
    const result = affinityPropagation(lineMatrix([0, 1, 2, 100, 101, 102]));
    expect([...result.exemplars]).toEqual([1, 4]);
    expect([...result.labels]).toEqual([0, 0, 0, 1, 1, 1]);
    expect(result).toMatchObject({ preference: -102, netSimilarity: -208 });
  });

  test.each([0.5, 0.7])(
    "makes the published updates' choices at each iteration, at damping %f",
    (damping) => {
      const matrix = matrixOf(blobs([[0, 0]], 18).points);
      const messages = new Messages(matrix);
      messages.reset(-3);
      let last = [];
      for (const expected of plainAffinity(squareOf(matrix), -3, 25, damping)) {
        const { exemplars, flips } = messages.iterate(damping);
        const changed = range(18).filter((k) => expected.includes(k) !== last.includes(k));
        expect([[...exemplars], flips]).toEqual([expected, changed.length]);
        last = expected;
      }
    },
  );

  test.each([1, 2, 3])("ends once the published updates keep their exemplars (set %i)", (seed) => {
    const matrix = matrixOf(blobs([[0, 0]], 15 + seed, 1, seed).points);
    const d = squareOf(matrix);
    const options = { preference: -3, steadyIterations: 12 };
    const { exemplars, iterations, netSimilarity } = affinityPropagation(matrix, options);
    const choices = plainAffinity(d, -3, iterations);
    const expected = choices.at(-1);
    expect(choices.findLastIndex((items) => `${items}` !== `${expected}`)).toBe(iterations - 13);
    expect(exemplars).toHaveLength(expected.length);
    expect(netSimilarity).toBeGreaterThan(-3 * expected.length - lossOf(d, expected) - 1e-9);
    expect(
      affinityPropagation(matrix, { ...options, maxIterations: iterations }).exemplars,
    ).toEqual(exemplars);
  });

  test("a perturbation moves each preference toward the item's choice", () => {
    const messages = new Messages(lineMatrix([0, 1, 2, 100, 101, 102]));
    messages.reset(-50);
    const settle = () => [
      ...range(30)
        .map(() => messages.iterate(0.5))
        .at(-1).exemplars,
    ];
    expect(settle()).toEqual([1, 4]);
    messages.reinforce(100);
    expect(settle()).toEqual([1, 4]);
  });

  test("a preference of zero parts all that differ, and a positive one all items", () => {
    const [zero, positive] = affinitySweep(lineMatrix([1, 1, 5]), { preferences: [0, 1] });
    expect([[...zero.labels], [...positive.labels]]).toEqual([
      [0, 0, 1],
      [0, 1, 2],
    ]);
    expect([zero.iterations, positive.iterations]).toEqual([0, 0]);
  });

  test("items at distance zero are duplicates only if all their distances agree", () => {
    // Items 0, 1 and 2 are at 0 from each other, but 1 is farther from item 3.
    const { items } = new Messages({ size: 4, values: Float64Array.of(0, 0, 4, 0, 5, 4) });
    expect([...items]).toEqual([0, 1, 3]);
  });

  test("converges on any matrix, with each item at its nearest exemplar", () => {
    fc.assert(
      fc.property(anyMatrices(0, 30), (matrix) => {
        const { labels, exemplars } = affinityPropagation(matrix);
        expectNearest(squareOf(matrix), labels, exemplars);
      }),
      { numRuns: 40 },
    );
  });

  test("counts repeats as weight, and never parts them", () => {
    const places = range(300).map((item) => [0, 2, 100][item % 3]);
    expect([...affinityPropagation(lineMatrix(places)).labels]).toEqual(
      places.map((_, item) => item % 3),
    );
    expect([...affinityPropagation(lineMatrix([4, 4, 4])).labels]).toEqual([0, 0, 0]);
  });

  test("settles on a grid, where everything is symmetric", () => {
    const grid = range(144).map((item) => [item % 12, Math.floor(item / 12)]);
    const { exemplars } = affinityPropagation(matrixOf(grid));
    expect(exemplars.length).toBeGreaterThan(5);
    expect(exemplars.length).toBeLessThan(14);
  });

  test("damps harder when a low preference makes the messages oscillate", () => {
    const { points, truth } = blobs(CORNERS, 50);
    const result = affinityPropagation(matrixOf(points), { preference: -500 });
    expect([...result.labels]).toEqual(truth);
    expect(result.damping).toBeGreaterThan(0.5);
  });

  test("does not depend on the unit", () => {
    const places = blobs([[0], [9]], 20).points.flat();
    const [small, large] = [1e-60, 1e60].map((unit) => lineMatrix(places.map((x) => x * unit)));
    expect(affinityPropagation(small).labels).toEqual(affinityPropagation(large).labels);
  });

  test("throws rather than return labels that have not converged", () => {
    const matrix = matrixOf(blobs(CORNERS, 10).points);
    expect(() => affinityPropagation(matrix, { maxIterations: 5 })).toThrow(
      refusal("limit-exceeded", /did not converge in 5/),
    );
  });

  test("finds any wanted number of clusters", () => {
    const { points, truth } = blobs(CORNERS, 4);
    const matrix = matrixOf([...points, points[0]]);
    for (let clusters = 1; clusters <= matrix.size; clusters++) {
      expect(new Set(affinityPropagation(matrix, { clusters }).labels).size).toBe(clusters);
    }
    expect([...affinityPropagation(matrix, { clusters: 4 }).labels]).toEqual([...truth, 0]);
  });

  test.each([2, 4, 7, 12, 20])(
    "the search for %i clusters reports a preference that gives them",
    (clusters) => {
      const matrix = matrixOf(blobs([[0, 0]], 50).points);
      const found = affinityPropagation(matrix, { clusters });
      expect(affinityPropagation(matrix, { preference: found.preference })).toEqual(found);
    },
  );

  test("without convergence, the search still gives the wanted count", () => {
    const { points, truth } = blobs(CORNERS, 4);
    expect([
      ...affinityPropagation(matrixOf(points), { clusters: 4, maxIterations: 1 }).labels,
    ]).toEqual(truth);
  });

  test("a sweep gives what each preference gives alone", () => {
    const matrix = matrixOf(blobs(CORNERS, 15, 4).points);
    const sweep = affinitySweep(matrix, { steps: 4 });
    expect(sweep.map(({ preference }) => preference / sweep[0].preference)).toEqual([
      1, 0.5, 0.25, 0.125,
    ]);
    expect(sweep).toEqual(
      sweep.map(({ preference }) => affinityPropagation(matrix, { preference })),
    );
  });

  test("refuses bad options, and too many items before it reads them", () => {
    const matrix = lineMatrix([0, 1, 2]);
    const bad = [
      { damping: 1 },
      { damping: 0.4 },
      { preference: Number.NaN },
      { clusters: 4 },
      { steadyIterations: 0 },
      { maxIterations: 0 },
    ];
    for (const options of bad) {
      const named = `\`${Object.keys(options)}\` must be \\w`;
      expect(() => affinityPropagation(matrix, options)).toThrow(refusal("invalid-option", named));
    }
    expect(() => affinitySweep(matrix, { steps: 0 })).toThrow(/`steps`/);
    expect(() => affinitySweep(matrix, { preferences: [Infinity] })).toThrow(/`preference`/);
    expect(() => affinityPropagation(matrix, { preference: -1, clusters: 2 })).toThrow(
      refusal("invalid-option", /not both/),
    );
    const huge = { size: 18_001, values: new Float64Array(pairCount(18_001)) };
    expect(() => affinityPropagation(huge)).toThrow(
      refusal("limit-exceeded", /at most 18000 items.*k-medoids/),
    );
  });
});
