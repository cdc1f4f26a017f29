import { range } from "@support/matrices";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { argMax, argMin, orderByKey, orderByValue } from "../src/arrays.js";
import { DisjointSets, numberClusters } from "../src/labels.js";

test("argMin and argMax give the first among equals", () => {
  const values = Float64Array.of(2, 1, 3, 1, 3);
  expect([argMin(values), argMax(values)]).toEqual([1, 2]);
});

test.each([0, 300, 2500])("the radix sorts order %i numbers as a stable sort does", (count) => {
  const random = seededRandom();
  const pool = range(count / 2).map(() => 2 ** (32 * random()));
  for (const [Type, order] of [
    [Uint32Array, orderByKey],
    [Float32Array, orderByValue],
  ]) {
    const keys = Type.from([...pool, ...pool]);
    expect(order(keys).join()).toBe(
      range(count)
        .sort((a, b) => keys[a] - keys[b])
        .join(),
    );
  }
});

test("clusters are numbered by their first items, and noise stays", () => {
  expect([...numberClusters(Int32Array.of(7, -1, 2, 7, 0))]).toEqual([0, -1, 1, 0, 2]);
});

test("a union keeps the root of the larger set, and counts each item once", () => {
  const sets = new DisjointSets(4);
  const root = sets.union(1, 2);
  expect([sets.union(0, 1), sets.union(2, 0), sets.sizes[root]]).toEqual([root, root, 3]);
  expect([sets.find(3), sets.union(0, 3), sets.find(3)]).toEqual([3, root, root]);
});
