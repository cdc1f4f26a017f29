import { anyMatrices, blobs, lineMatrix, matrixOf, range } from "@support/matrices";
import { cut, divisive, hierarchical } from "@trajkit/clustering";
import { chooseClusterCount } from "@trajkit/evaluation";
import { seededRandom } from "@trajkit/geometry/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

const grid = (count) => range(count).map((at) => [14 * (at % 9), 14 * Math.floor(at / 9)]);
const choose = (matrix, options) => chooseClusterCount(matrix, hierarchical(matrix), options);
const countFor = (points) => choose(matrixOf(points)).clusters;
const random = seededRandom();
const continuum = range(400).map(() => [random(), random()]);

test.each([
  [2, 100],
  [3, 4],
  [7, 30],
  [60, 5],
])("finds %i groups of %i, in any tree", (count, each) => {
  const { points, truth } = blobs(grid(count), each);
  const matrix = matrixOf(points);
  for (const tree of [hierarchical(matrix), hierarchical(matrix, { linkage: "average" })]) {
    const { clusters, basis } = chooseClusterCount(matrix, tree);
    expect(basis).toBe("gap");
    expect([...cut(tree, { clusters })]).toEqual(truth);
  }
});

test("finds the groups within two towns that are far apart", () => {
  expect(countFor(blobs([...grid(3), ...grid(4).map(([x, y]) => [x, y + 1e5])], 20).points)).toBe(
    7,
  );
});

test("items that shade into each other get a summary, which an outlier does not reduce to two", () => {
  const plain = choose(matrixOf(continuum));
  expect(plain.basis).toBe("saving");
  expect(plain.clusters).toBeGreaterThan(8);
  expect(plain.clusters).toBeLessThan(25);
  expect(countFor([...continuum, [1e4, 0]])).toBe(plain.clusters + 1);
});

test("an outlier is a cluster beside the groups", () => {
  expect(countFor([...blobs(grid(4), 25).points, [1e4, 0]])).toBe(5);
});

test("repeating every item changes no groups, and heaps of repeats are groups", () => {
  const { points } = blobs(grid(3), 10);
  expect(countFor([...points, ...points, ...points, ...points])).toBe(3);
  expect(countFor(range(100).map((item) => [[0, 1, 2, 30][item % 4]]))).toBe(4);
});

test.each([
  [[5], 1],
  [[0, 9], 1],
  [[3, 3, 3, 3], 1],
  [[0, 1, 100], 2],
  [[0, 1, 100, 101], 2],
  [[0, 1, 50, 51, 100, 101], 3],
])("the tiny set %j has %i", (places, count) => {
  expect(choose(lineMatrix(places)).clusters).toBe(count);
});

test("the choice has the highest score of a finite curve, within maxClusters", () => {
  fc.assert(
    fc.property(anyMatrices(), fc.integer({ min: 1, max: 20 }), (matrix, maxClusters) => {
      const { clusters, curve } = chooseClusterCount(matrix, divisive(matrix), { maxClusters });
      expect(clusters).toBeLessThanOrEqual(maxClusters);
      expect(curve.map((level) => level.clusters - 1)).toEqual(range(curve.length));
      expect(curve.flatMap(Object.values).every(Number.isFinite)).toBe(true);
      expect(curve[clusters - 1].score).toBe(Math.max(...curve.map(({ score }) => score)));
    }),
  );
});
