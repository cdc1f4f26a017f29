import { range, sum } from "@support/matrices";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { likeliestPlaces, likeliestRoute } from "../src/places.js";
import { FEATURE_NAMES, INITIAL_WEIGHTS } from "../src/weights.js";
import { close, compared, gap, line, only } from "./trips.js";

const START = line(0, -20, 0, 0);
const fanTo = (ends) => ends.map((end) => [...START, end]);

test("votes are the softmax of the weighted features, by the weights of the trip's stage", () => {
  const random = seededRandom(1);
  const trips = range(7).map(() => range(4).map((fix) => [9 * random(), 30 * fix + 9 * random()]));
  for (const length of [0, 1, 40]) {
    const { candidates, history } = compared(line(0, 0, 0, length), trips, INITIAL_WEIGHTS);
    const earliness = 0.5 ** (length / (0.01 * history.unit));
    const weightOf = (f) =>
      (1 - earliness) * INITIAL_WEIGHTS[f] + earliness * INITIAL_WEIGHTS[FEATURE_NAMES.length + f];
    const odds = candidates.map(({ features }) =>
      Math.exp(-sum(FEATURE_NAMES.map((name, f) => weightOf(f) * features[name]))),
    );
    expect(candidates.map(({ vote }) => vote)).toEqual(close(odds.map((odd) => odd / sum(odds))));
  }
});

test("costs whose exponentials overflow still give votes", () => {
  const trips = [line(1, 0, 1, 9), line(2, 0, 2, 9)];
  const votes = (offsetHere) =>
    compared(line(0, 5), trips, only({ offsetHere })).candidates.map(({ vote }) => vote);
  expect([votes(9000), votes(-9000)]).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test("the destination stays with a majority, and the expected error is the mean distance to it", () => {
  const { kernel, query, history } = compared(START, fanTo(line(0, 80, 0, 80, 0, 80, 60, 0)));
  expect(history.pointAt(kernel.destination(query))).toEqual(close([0, 80], 0));
  expect(history.unit * kernel.expectedError(query)).toBeCloseTo(100 / 4, 0);
});

test("each place is the circle with the most votes that earlier ones have left", () => {
  const random = seededRandom(1);
  for (const count of range(12)) {
    const trips = fanTo(range(14).map(() => [9 * random(), 50 + 9 * random()]));
    const { kernel, query, history, candidates } = compared(START, trips, only({ wholeLength: 9 }));
    const expected = [];
    let open = candidates;
    while (open.length > 0 && expected.length < count) {
      const circles = open.map((a) => open.filter((b) => gap(a.end, b.end) <= 3));
      const shares = circles.map((inside) => sum(inside.map(({ vote }) => vote)));
      const best = shares.indexOf(Math.max(...shares));
      expected.push(shares[best]);
      open = open.filter((candidate) => !circles[best].includes(candidate));
    }
    const places = likeliestPlaces(kernel, query, 3 / history.unit, count);
    expect(places.map(({ share }) => share)).toEqual(close(expected));
  }
});

test("the likeliest route has the most votes in sum, and the precedent the most alone", () => {
  // The votes are in proportion to the whole lengths, with 2% of the median added: 42, 52, 62 and 32.
  const trips = fanTo(line(0, 21, 0, 31, 0, 41, 0, 11));
  const { kernel, query } = compared(START, trips, only({ wholeLength: -1 }));
  expect(likeliestRoute(kernel, query, Int32Array.of(5, 5, 7, 6))).toEqual({
    route: { cluster: 5, probability: expect.closeTo(0.5, 3) },
    precedent: 2,
  });
});
