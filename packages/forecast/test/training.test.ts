import { euclid, range, sum } from "@support/matrices";
import { pack } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { COLUMN, INITIAL_WEIGHTS } from "../src/features.js";
import { History } from "../src/history.js";
import { addGradient, fitCalibration, fitWeights, trainingExamples } from "../src/training.js";
import { geometricMedian, votesOf } from "../src/vote.js";
import { line } from "./trips.js";

const UNIT = 10;
const close = (values, digits) => Array.from(values, (value) => expect.closeTo(value, digits));

function randomExample(seed) {
  const random = seededRandom(seed);
  const position = () => range(3).map(() => UNIT * random());
  const features = Float64Array.from(range(4 * INITIAL_WEIGHTS.length), random);
  return {
    features,
    ends: range(4).map(position),
    densities: range(4).map(random),
    trueEnd: position(),
  };
}

test("each trip gives four examples, which leave out the trip and its copies", () => {
  // Trip 1 is a copy of trip 0. Trip 2 shares only their length, and trip 3 only their end.
  const straight = range(101).map((x) => [x, 0]);
  const trips = [straight, straight, line(0, 5, 100, 5), line(-50, 0, 100, 0)];
  const examples = trainingExamples(new History(pack(trips)), () => 0.99);
  const others = [
    [2, 3],
    [2, 3],
    [0, 1, 3],
    [0, 1, 2],
  ];
  expect(examples.map(({ trips }) => trips.toSorted())).toEqual(
    range(16).map((k) => others[k % 4]),
  );
  for (const [k, { ends, trueEnd, densities }] of examples.entries()) {
    expect(trueEnd).toEqual([...trips[k % 4].at(-1), 0]);
    expect(densities).toEqual(
      close(
        ends.map((end) => (1 + (euclid(end, trueEnd) / 10) ** 2) ** -1.5),
        9,
      ),
    );
  }
  // The draw cuts trip 0 just before 85% of its length.
  expect(examples[0].features[COLUMN.completion]).toBeCloseTo(2 * 0.84, 9);
  expect(trainingExamples(new History(pack([straight, straight])), seededRandom())).toEqual([]);
});

test.each([1, 2, 3])(
  "the gradient is that of the loss, by finite differences (seed %i)",
  (seed) => {
    const example = randomExample(seed);
    const { features, ends, densities, trueEnd } = example;
    const weights = Float64Array.from(INITIAL_WEIGHTS);
    const smoothing = 0.03 * UNIT;
    const median = geometricMedian(ends, votesOf(features, weights), smoothing, undefined, 500);
    // The median follows the weights by one step of its iteration.
    function loss(column, change) {
      const votes = votesOf(features, weights.with(column, weights[column] + change));
      const forecast = geometricMedian(ends, votes, smoothing, median, 1);
      const error = Math.hypot(euclid(forecast, trueEnd), smoothing);
      return (20 * error) / UNIT - Math.log(sum(densities.map((density, k) => votes[k] * density)));
    }
    const gradient = new Float64Array(weights.length).fill(1);
    addGradient(gradient, { ...example, forecast: median }, weights, UNIT);
    const expected = weights.map((_, k) => 1 + (loss(k, 1e-5) - loss(k, -1e-5)) / 2e-5);
    expect([...gradient]).toEqual(close(expected, 5));
  },
);

test("the weights are those of Adam, as Kingma and Ba state it, on the regularized loss", () => {
  const examples = [4, 5].map(randomExample);
  const weights = Float64Array.from(INITIAL_WEIGHTS);
  const [m, v] = [weights.map(() => 0), weights.map(() => 0)];
  for (let t = 1; t <= 200; t++) {
    const g = weights.map((weight, k) => 5 * (weight - INITIAL_WEIGHTS[k]));
    for (const example of examples) addGradient(g, example, weights, UNIT);
    for (const k of weights.keys()) {
      m[k] = 0.8 * m[k] + 0.2 * g[k];
      v[k] = 0.95 * v[k] + 0.05 * g[k] ** 2;
      const [mHat, vHat] = [m[k] / (1 - 0.8 ** t), v[k] / (1 - 0.95 ** t)];
      weights[k] -= (0.15 * (1 - t / 201) * mHat) / Math.sqrt(vHat + 1);
    }
  }
  expect([...fitWeights([4, 5].map(randomExample), UNIT, seededRandom())]).toEqual(
    close(weights, 12),
  );
});

test("the calibration is the hits over the votes of three places, each with one added", () => {
  // Four ends far apart have a quarter of the votes each, and the first three are the places.
  const ends = [0, 100, 200, 300].map((x) => [x, 0, 0]);
  const calibration = (...trueEnds) =>
    fitCalibration(
      trueEnds.map((x) => ({ features: new Float64Array(4), ends, trueEnd: [x, 0, 0] })),
      Float64Array.of(1),
      5,
    );
  expect(calibration(205, 206, 300, 50)).toBe((1 + 1) / (1 + 4 * 0.75));
  expect(calibration(0, 100)).toBe(1);
});
