import { anyMatrices, blobs, lineMatrix, matrixOf, range, squareOf } from "@support/matrices";
import { dbscan, hdbscan } from "@trajkit/clustering";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { stableClusters } from "../src/density/hdbscan.js";
import { TreeBuilder } from "../src/trees/tree-builder.js";
import { plainDbscan, plainHdbscan } from "./textbook.js";

const counts = fc.integer({ min: 1, max: 6 });

test("dbscan follows its definition, with the radius itself inside", () => {
  fc.assert(
    fc.property(anyMatrices(0), fc.constantFrom(0, 0.1, 1), counts, (matrix, radius, minPoints) => {
      expect([...dbscan(matrix, { radius, minPoints })]).toEqual(
        plainDbscan(squareOf(matrix), radius, minPoints),
      );
    }),
    { numRuns: 50 },
  );
});

test("dbscan needs five items by default", () => {
  const matrix = lineMatrix([0, 0, 0, 0, 9, 9, 9, 9, 9]);
  expect([...dbscan(matrix, { radius: 1 })]).toEqual([-1, -1, -1, -1, 0, 0, 0, 0, 0]);
});

test("a missing or impossible option is refused by name", () => {
  const matrix = lineMatrix([0, 1]);
  expect(() => dbscan(matrix)).toThrow(/`radius` is required/);
  expect(() => dbscan(matrix, { radius: 1, minPoints: 0 })).toThrow(/`minPoints`/);
  expect(() => hdbscan(matrix, { minPoints: 0 })).toThrow(/`minPoints`/);
  expect(() => hdbscan(matrix, { minClusterSize: 1 })).toThrow(/`minClusterSize`/);
});

test("hdbscan follows its definition, also among ties and repeats", () => {
  const lines = fc
    .array(fc.nat(60), { maxLength: 30, size: "max" })
    .map((x) => lineMatrix(x.map(Math.sqrt)));
  fc.assert(
    fc.property(fc.oneof(anyMatrices(0, 20), lines), counts, counts, (matrix, size, minPoints) => {
      expect([...hdbscan(matrix, { minClusterSize: size + 1, minPoints })]).toEqual(
        plainHdbscan(squareOf(matrix), size + 1, minPoints),
      );
    }),
    { numRuns: 100 },
  );
});

// Two rows of three items, a step of 1 apart, with a gap between the rows; and a third row, 2.5 away.
// Per item, the pair of rows is stable for 1 / gap - 1 / 2.5, and each row for 1 - 1 / gap.
// Those are equal at a gap of 10 / 7.
test.each([
  [1.42, [0, 0, 0, 0, 0, 0, 1, 1, 1]],
  [1.44, [0, 0, 0, 1, 1, 1, 2, 2, 2]],
])("hdbscan measures stability from a cluster's birth (gap %f)", (gap, expected) => {
  const places = [0, 2 + gap, 6.5 + gap].flatMap((start) => [start, start + 1, start + 2]);
  expect([...hdbscan(lineMatrix(places), { minClusterSize: 3, minPoints: 1 })]).toEqual(expected);
});

test("hdbscan finds groups with no options, and calls an odd item noise", () => {
  const { points, truth } = blobs(
    [
      [0, 0],
      [30, 0],
    ],
    25,
  );
  expect([...hdbscan(matrixOf([...points, [500, 500]]))]).toEqual([...truth, -1]);
});

test("hdbscan follows its definition on nested groups", () => {
  for (const seed of [1, 2, 3]) {
    const matrix = matrixOf(blobs([[0], [3], [7], [30]], 14, 1, seed).points);
    expect([...hdbscan(matrix, { minClusterSize: 3, minPoints: 2 })]).toEqual(
      plainHdbscan(squareOf(matrix), 3, 2),
    );
  }
});

test.each([
  [499, 5, 5],
  [799, 7, 7],
  [20_000, 200, 100],
])(
  "among %i items, hdbscan's defaults are clusters of %i and %i neighbours",
  (size, min, minPoints) => {
    // Three groups, of which the first is one item too small. Each merges at height 1, and all at 9.
    const starts = [0, min - 1, 2 * min - 1];
    const builder = new TreeBuilder(size);
    for (const item of range(size).slice(1))
      builder.add(item - 1, item, starts.includes(item) ? 9 : 1);
    const treeFor = vi.fn(() => builder.tree());
    const labels = stableClusters(size, {}, treeFor);
    expect(starts.map((item) => labels[item])).toEqual([-1, 0, 1]);
    expect(treeFor).toHaveBeenCalledWith(minPoints);
  },
);

test("hdbscan makes one cluster of equal items", () => {
  expect([...hdbscan(lineMatrix([2, 2, 2, 2, 2, 2]))]).toEqual([0, 0, 0, 0, 0, 0]);
});

test("hdbscan needs as many items as its smallest cluster and its neighbourhood, and no more", () => {
  const matrix = lineMatrix([2, 2, 2]);
  expect([...hdbscan(matrix, { minClusterSize: 3 })]).toEqual([0, 0, 0]);
  expect([...hdbscan(matrix, { minClusterSize: 4, minPoints: 2 })]).toEqual([-1, -1, -1]);
  expect([...hdbscan(matrix, { minClusterSize: 2, minPoints: 4 })]).toEqual([-1, -1, -1]);
});

test("hdbscan keeps a cluster that is exactly as stable as its children", () => {
  // The first four items are one cluster from density 0 to 1/2, and two from there to 1.
  const matrix = matrixOf([0, 1, 3, 4, 10, 11], (a, b) => (a < 10 === b < 10 ? b - a : 1e300));
  expect([...hdbscan(matrix, { minClusterSize: 2, minPoints: 1 })]).toEqual([0, 0, 0, 0, 1, 1]);
});
