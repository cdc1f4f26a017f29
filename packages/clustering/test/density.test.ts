import { anyMatrices, blobs, lineMatrix, matrixOf, squareOf } from "@support/matrices";
import { dbscan, hdbscan } from "@trajkit/clustering";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainDbscan, plainHdbscan } from "./textbook.js";

const counts = fc.integer({ min: 1, max: 6 });

test("dbscan follows its definition, with the radius itself inside", () => {
  fc.assert(
    fc.property(anyMatrices(0), fc.constantFrom(0, 0.1, 1), counts, (matrix, radius, minPoints) => {
      expect([...dbscan(matrix, { radius, minPoints })]).toEqual(
        plainDbscan(squareOf(matrix), radius, minPoints),
      );
    }),
  );
});

test("dbscan asks for a radius", () => {
  expect(() => dbscan(lineMatrix([0, 1]), {})).toThrow(/`radius` is required/);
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
    { numRuns: 200 },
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

test("hdbscan makes one cluster of equal items", () => {
  expect([...hdbscan(lineMatrix([2, 2, 2, 2, 2, 2]))]).toEqual([0, 0, 0, 0, 0, 0]);
});
