import { blobs, lineMatrix, matrixOf, range, sum } from "@support/matrices";
import { hierarchical } from "@trajkit/clustering";
import {
  adjustedRandIndex,
  chooseClusterCount,
  criteria,
  normalizedMutualInformation,
  silhouettes,
  treeCriteria,
} from "@trajkit/evaluation";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { measureNodes } from "../src/tree-nodes.js";

const choose = (matrix) => chooseClusterCount(matrix, hierarchical(matrix));

test("a merge's separation is Ward's distance between the centroids of its parts", () => {
  const places = [0, 1, 5, 20, 24, 31, 33.5];
  const matrix = lineMatrix(places);
  const tree = hierarchical(matrix, { linkage: "single" });
  const nodes = measureNodes(matrix, tree);
  const parts = places.map((place) => [place]);
  for (const row of range(places.length - 1)) {
    const [a, b] = [0, 1].map((side) => parts[tree.merges[4 * row + side]]);
    const apart = Math.abs(sum(a) / a.length - sum(b) / b.length);
    const ward = Math.sqrt((2 * a.length * b.length) / (a.length + b.length)) * apart;
    expect(nodes[parts.push([...a, ...b]) - 1].separation).toBeCloseTo(ward, 9);
  }
});

test("the gap and the saving of a worked example are those of their formulas", () => {
  // Ward's distances are 7√2 between the pairs and 2 within one. The mean distance to the exemplar
  // falls from 14 / 3 to 4 / 2, without the exemplars themselves.
  const [, two] = choose(lineMatrix([0, 2, 7, 9])).curve;
  expect(two.gap).toBeCloseTo(Math.SQRT2 * Math.log((((7 * Math.SQRT2) / 2) * 2) / 3), 9);
  expect(two.saving).toBeCloseTo(1 - (2 / (14 / 3)) * Math.exp(0.02 + Math.log(4) / 4), 9);
});

test("a few outliers beside one cloud are no second group", () => {
  const random = seededRandom();
  const cloud = range(300).map(() => [random(), random()]);
  const { basis, curve } = choose(matrixOf([...cloud, ...blobs([[1e4, 0]], 3, 0.01).points]));
  expect([basis, curve[1].gap]).toEqual(["saving", 0]);
});

test.each([
  [3, 70, 50],
  [30, 7, 60],
])("for %i groups of %i, the curve has %i levels", (count, each, levels) => {
  const centres = range(count).map((at) => [50 * (at % 6), 50 * Math.floor(at / 6)]);
  expect(choose(matrixOf(blobs(centres, each).points)).curve).toHaveLength(levels);
});

test("an unused label is no cluster", () => {
  expect(criteria(lineMatrix([0, 2, 9]), [0, 0, 3])).toMatchObject({
    clusters: 2,
    meanWithinLike: 0.5,
  });
});

test("silhouettes need two clusters, and are 0 where all items coincide", () => {
  expect([...silhouettes(lineMatrix([0, 1]), [0, -1])]).toEqual([Number.NaN, Number.NaN]);
  expect([...silhouettes(lineMatrix([1, 1, 1]), [0, 0, 1])]).toEqual([0, 0, 0]);
});

test.each([adjustedRandIndex, normalizedMutualInformation])("%o is symmetric", (score) => {
  const [coarse, fine] = [
    [0, 0, 0, 1, 1],
    [0, 0, 1, 2, 2],
  ];
  expect(score(coarse, fine)).toBeLessThan(1);
  expect(score(fine, coarse)).toBeCloseTo(score(coarse, fine), 12);
});

const pair = lineMatrix([0, 1]);
const none = { size: 0, values: new Float64Array(), merges: new Float64Array() };

test.each([
  [() => criteria(pair, [0, -2]), "invalid-data", "item 1 is -2"],
  [() => criteria(pair, [0, 3]), "invalid-data", "item 1 is 3"],
  [() => criteria(pair), "invalid-data", "need as many labels"],
  [() => adjustedRandIndex([0], []), "invalid-data", "of one length"],
  [() => treeCriteria(pair, none), "invalid-data", "tree has 0 items"],
  [() => chooseClusterCount(none, none), "missing-data", "no items"],
  [
    () => treeCriteria(pair, hierarchical(pair), { maxClusters: 0 }),
    "invalid-option",
    "`maxClusters`",
  ],
  [
    () => chooseClusterCount(pair, hierarchical(pair), { clusters: 2 }),
    "unknown-option",
    "`clusters`",
  ],
])("bad input %# has its code", (call, code, message) => {
  expect(call).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});
