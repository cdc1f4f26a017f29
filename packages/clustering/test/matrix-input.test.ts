import { blobs, matrixOf } from "@support/matrices";
import * as clustering from "@trajkit/clustering";
import { condensedPair } from "@trajkit/geometry/internal";
import { describe, expect, test } from "vitest";

const methods = {
  ...Object.fromEntries(
    clustering.LINKAGES.map((linkage) => [linkage, (m) => clustering.hierarchical(m, { linkage })]),
  ),
  divisive: clustering.divisive,
  affinityPropagation: clustering.affinityPropagation,
  affinitySweep: clustering.affinitySweep,
  kMedoids: (matrix) => clustering.kMedoids(matrix, { clusters: 2 }),
  dbscan: (matrix) => clustering.dbscan(matrix, { radius: 1 }),
  hdbscan: clustering.hdbscan,
};

describe.each(Object.entries(methods))("%s", (_, method) => {
  const matrix = matrixOf(blobs([[0], [5]], 6).points);

  test("leaves the matrix as it was, and repeats its result", () => {
    const copy = structuredClone(matrix);
    expect(method(copy)).toEqual(method(matrix));
    expect(copy).toEqual(matrixOf(blobs([[0], [5]], 6).points));
  });

  test.each([Number.NaN, -1, Infinity])("refuses %d wherever it is, and names the pair", (bad) => {
    for (const at of matrix.values.keys()) {
      const [i, j] = condensedPair(matrix.size, at);
      expect(() => method({ ...matrix, values: matrix.values.with(at, bad) })).toThrow(
        `items ${i} and ${j} (entry ${at}) is ${bad}`,
      );
    }
  });

  test("refuses the wrong length", () => {
    expect(() => method({ ...matrix, size: 11 })).toThrow(/has 55 values, but this one has 66/);
  });
});
