import { euclid, range, sum } from "@support/matrices";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { geometricMedian, likeliestLabel, likeliestPlaces, votesOf } from "../src/vote.js";

const close = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits));

test("votes are a softmax, also of costs whose exponentials overflow", () => {
  const weights = Float64Array.of(Math.log(2), Math.log(3));
  for (const base of [0, 5000, -5000]) {
    const features = Float64Array.of(base, 0, base + 1, 0, base + 1, 1);
    expect([...votesOf(features, weights)]).toEqual(close([0.6, 0.3, 0.1]));
  }
  expect([...votesOf(Float64Array.of(9000, 0, 0, 0), weights)]).toEqual([0, 1]);
});

test("the median is the point of least distance, not the mean", () => {
  const ends = [
    [-1, 0, 5],
    [1, 0, 5],
    [0, 9, 5],
  ];
  const votes = Float64Array.of(1, 1, 1);
  // Fermat's point sees each side at 120 degrees. Much smoothing gives the mean, as one step does.
  expect(geometricMedian(ends, votes, 1e-9)).toEqual(close([0, 1 / Math.sqrt(3), 5], 2));
  expect(geometricMedian(ends, votes, 1e6)).toEqual(close([0, 3, 5]));
  expect(geometricMedian(ends, Float64Array.of(1, 2, 1), 0, undefined, 1)).toEqual([0.25, 2.25, 5]);
});

test("each place is the circle with the most votes that earlier ones have left", () => {
  const random = seededRandom(1);
  for (const count of range(12)) {
    const ends = range(14).map(() => [Math.floor(9 * random()), Math.floor(9 * random()), 0]);
    const votes = Float64Array.from(ends, () => 1 + Math.floor(50 * random()));
    const expected = [];
    let open = range(ends.length);
    while (open.length > 0 && expected.length < count) {
      const circles = open.map((a) => open.filter((b) => euclid(ends[a], ends[b]) <= 3));
      const shares = circles.map((inside) => sum(inside.map((k) => votes[k])));
      const best = shares.indexOf(Math.max(...shares));
      expected.push({ centre: ends[open[best]], share: shares[best] });
      open = open.filter((k) => !circles[best].includes(k));
    }
    expect(likeliestPlaces(ends, votes, 3, count)).toEqual(expected);
  }
});

test("the likeliest label has the most votes in sum; the first, among ties", () => {
  const labels = Int32Array.of(7, 5, 5, 6);
  expect(likeliestLabel([0, 1, 2, 3], Float64Array.of(4, 3, 2, 1), labels)).toEqual([5, 5]);
  expect(likeliestLabel([3, 0], Float64Array.of(1, 1), labels)).toEqual([6, 1]);
});
