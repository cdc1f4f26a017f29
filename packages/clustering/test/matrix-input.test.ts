import { blobs, matrixOf } from "@support/matrices";
import * as clustering from "@trajkit/clustering";
import { condensedPair } from "@trajkit/geometry/internal";
import { describe, expect, test } from "vitest";
import { refusal } from "./refusal.js";

const methods = {
  ...Object.fromEntries(
    clustering.LINKAGES.map((linkage) => [
      linkage,
      (matrix, options) => clustering.hierarchical(matrix, { linkage, ...options }),
    ]),
  ),
  divisive: clustering.divisive,
  affinityPropagation: clustering.affinityPropagation,
  affinitySweep: clustering.affinitySweep,
  kMedoids: (matrix, options) => clustering.kMedoids(matrix, { clusters: 2, ...options }),
  dbscan: (matrix, options) => clustering.dbscan(matrix, { radius: 1, ...options }),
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
    // The ends of rows, and each lane of a vector.
    for (const at of [0, 1, 2, 3, 10, 11, 64, 65]) {
      const [i, j] = condensedPair(matrix.size, at);
      expect(() => method({ ...matrix, values: matrix.values.with(at, bad) })).toThrow(
        `items ${i} and ${j} (entry ${at}) is ${bad}`,
      );
    }
  });

  test("refuses an unknown option", () => {
    expect(() => method(matrix, { eps: 1 })).toThrow(refusal("unknown-option", /`eps`/));
  });

  test("checks its signal while it works", () => {
    const controller = new AbortController();
    let checks = 0;
    const throwIfAborted = () => {
      if (++checks === 5) controller.abort(new Error("stopped"));
      controller.signal.throwIfAborted();
    };
    expect(() => method(matrix, { signal: { throwIfAborted } })).toThrow("stopped");
  });

  test("refuses the wrong length", () => {
    expect(() => method({ ...matrix, size: 11 })).toThrow(/has 55 values, but this one has 66/);
  });
});
