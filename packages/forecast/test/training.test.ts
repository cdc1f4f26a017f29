import { range, sum } from "@support/matrices";
import { pack } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { hasWayToGo, someOf, trainingExamples } from "../src/examples.js";
import { History } from "../src/history.js";
import { floatsAt, startKernel, storeFloats } from "../src/kernel.js";
import { fitCalibration } from "../src/places.js";
import { combine, quantileRegression } from "../src/quantile-regression.js";
import { fitWeights, INITIAL_WEIGHTS } from "../src/weights.js";
import { candidatesOf, close, gap, line, only } from "./trips.js";

/** The trip, the completion and the kind of cut of each example, from a kernel that only records them. */
function cutsFor(count, timed) {
  const kernel = { createExample: (...cut) => cut, candidateCount: () => 1 };
  return trainingExamples({ kernel, trips: range(count), timed }, seededRandom()).map(
    ({ query }) => query,
  );
}

test("there are two examples a trip, from 400 to 5,000, spread evenly over trips and completions", () => {
  expect([4, 300, 9000].map((count) => cutsFor(count, false).length)).toEqual([400, 600, 5000]);
  const cuts = cutsFor(500, true);
  expect(cuts.map(([trip]) => trip)).toEqual(range(1000).map((k) => k >> 1));
  const shareUpTo = (most) => cuts.filter(([, completion]) => completion <= most).length / 1000;
  expect([0, 0.5, 0.9, 1].map(shareUpTo)).toEqual(close([0.03, 0.515, 0.903, 1], 2));
  expect(cuts.filter(([, , byTime]) => byTime).length / 1000).toBeCloseTo(0.5, 1);
  expect(cutsFor(4, false).some(([, , byTime]) => byTime)).toBe(false);
  expect([0.85, 0.86].map((completion) => hasWayToGo({ completion }))).toEqual([true, false]);
  expect(someOf(range(7), 3)).toEqual([0, 3, 6]);
});

test("an example leaves out its trip and the copies of it", () => {
  // Trip 1 is a copy of trip 0. Trip 2 shares only their length, and trip 3 only their end.
  const straight = line(0, 0, 100, 0);
  const history = new History(pack([straight, straight, line(0, 5, 100, 5), line(-50, 0, 100, 0)]));
  const examples = trainingExamples(history, seededRandom());
  const others = (k) => candidatesOf(history, examples[100 * k].query).map(({ trip }) => trip);
  expect(range(4).map(others)).toEqual([
    [2, 3],
    [2, 3],
    [0, 1, 3],
    [0, 1, 2],
  ]);
  expect(trainingExamples(new History(pack([straight, straight])), seededRandom())).toEqual([]);
});

test.each([1, 2])(
  "the gradients are those of the losses, by finite differences (seed %i)",
  (seed) => {
    const random = seededRandom(seed);
    const trips = range(6).map(() =>
      range(5).map((fix) => [20 * random(), 30 * fix + 9 * random(), 100 * fix + 90 * random()]),
    );
    const history = new History(pack(trips));
    const { kernel, unit } = history;
    const example = kernel.createExample(history.trips[0], 0.5, false);
    const weights = INITIAL_WEIGHTS.map((weight) => weight / 4);
    const gradientBy = (add) => {
      const [address, sums] = [storeFloats(kernel, weights), storeFloats(kernel, weights)];
      for (const _ of range(50)) add(example, address, sums); // The warm start converges.
      floatsAt(kernel, sums, weights.length).fill(1);
      add(example, address, sums);
      return [...floatsAt(kernel, sums, weights.length)].map((slope) => slope - 1);
    };
    const votedBy = (changed) => {
      kernel.vote(example, storeFloats(kernel, changed));
      return candidatesOf(history, example);
    };
    const slopesOf = (loss) =>
      weights.map((weight, k) => {
        const at = (change) => loss(votedBy(weights.with(k, weight + change)));
        return (at(0.01) - at(-0.01)) / 0.02;
      });

    // The median follows the weights by one step of its iteration.
    const smoothed = (a, b) => Math.hypot(gap(a, b), 0.03 * unit);
    const step = (from, candidates) => {
      const pulls = candidates.map(({ vote, end }) => vote / smoothed(end, from));
      return [0, 1].map(
        (axis) => sum(candidates.map(({ end }, k) => pulls[k] * end[axis])) / sum(pulls),
      );
    };
    const candidates = votedBy(weights);
    const median = range(300).reduce((from) => step(from, candidates), [0, 0]);
    const truth = trips[0].at(-1);
    const density = ({ vote, end }) => vote * (1 + (gap(end, truth) / (0.1 * unit)) ** 2) ** -1.5;
    const loss = (voted) =>
      (15 * smoothed(step(median, voted), truth)) / unit - Math.log(sum(voted.map(density)));
    expect(gradientBy(kernel.addDestinationGradient)).toEqual(close(slopesOf(loss), 2));

    // The quantiles of the times left, at fine shares, stand for the candidates' own.
    const timeLoss = () => {
      const errors = range(20_000).map(
        (k) => kernel.timeLeft(example, (k + 0.5) / 20_000) - kernel.trueTimeLeft(example),
      );
      return -Math.log(sum(errors.map((error) => 1 / (1 + (error / 0.1) ** 2))));
    };
    const found = gradientBy(kernel.addArrivalGradient);
    const along = (change) =>
      timeLoss(votedBy(weights.map((weight, k) => weight + change * found[k])));
    const squares = sum(found.map((slope) => slope ** 2));
    expect((along(0.05) - along(-0.05)) / 0.1 / squares).toBeCloseTo(1, 1);
  },
);

test("the weights are those of Adam, as Kingma and Ba state it, on the regularized loss", () => {
  // Example e pulls every weight towards e / 10.
  const kernel = startKernel();
  const size = INITIAL_WEIGHTS.length;
  const addGradient = (example, weights, gradient) => {
    for (const k of range(size))
      floatsAt(kernel, gradient, size)[k] += floatsAt(kernel, weights, size)[k] - example / 10;
  };
  const expected = INITIAL_WEIGHTS.map((initial) => {
    let [weight, m, v] = [initial, 0, 0];
    for (let t = 1; t <= 100; t++) {
      const batch = range(30).filter((example) => example % 15 === t % 15);
      const g =
        (3 / 5) * 2 * (weight - initial) + sum(batch.map((example) => weight - example / 10));
      m = 0.8 * m + 0.2 * g;
      v = 0.95 * v + 0.05 * g ** 2;
      weight -= (0.12 * (1 - t / 101) * (m / (1 - 0.8 ** t))) / Math.sqrt(v / (1 - 0.95 ** t) + 1);
    }
    return weight;
  });
  expect(fitWeights(kernel, range(30), { addGradient, trips: 5 })).toEqual(close(expected, 5));
});

test("the calibration is the hits over the votes of three places, each with one trip added", () => {
  function calibration(ends) {
    const { kernel, trips } = new History(
      pack(ends.map((x, k) => line(0, 0, 0, 50, x, 900 + k / 9))),
    );
    const examples = trips.map((trip) => kernel.createExample(trip, 0.01, false));
    return fitCalibration(kernel, [...examples, ...examples], {
      weights: only({}),
      radius: 0.01,
      trips: ends.length,
    });
  }
  // No trip ends near another, and each has four others, of which three are the places.
  expect(calibration([0, 100, 200, 300, 400])).toBeCloseTo(1 / (1 + 5 * 0.75), 5);
  expect(calibration([0, 0, 200])).toBeCloseTo((1 + 2) / (1 + 3), 5);
  expect(calibration([0, 0, 0])).toBeCloseTo(1, 5);
});

test.each([0.1, 0.5, 0.9])("quantile regression finds the line of the quantile at %f", (level) => {
  // Uniform noise that widens with x puts the quantile on 1 + (2 + level) x − z.
  const random = seededRandom(1);
  const samples = range(3000).map(() => {
    const [x, z] = [1 + random(), random()];
    return { predictors: [1, x, z], value: 1 + (2 + random()) * x - z };
  });
  // At the corners, the standard error of the fit is about 0.04.
  const fit = quantileRegression(samples, { level, prior: [0, 2.5, -0.8], ridge: 1e-6 });
  for (const [x, z] of line(1, 0, 2, 0, 1.5, 1))
    expect(Math.abs(combine(fit, [1, x, z]) - (1 + (2 + level) * x - z))).toBeLessThan(0.1);
  const below = samples.filter(({ predictors, value }) => value < combine(fit, predictors));
  expect(below.length / 3000).toBeCloseTo(level, 2);
});

test("a strong ridge keeps the prior slope, and no samples leave the prior", () => {
  const samples = range(10).map((k) => ({ predictors: [1, k % 2 ? 1 : -1], value: k % 2 ? 9 : 7 }));
  const slope = (ridge) => quantileRegression(samples, { level: 0.5, prior: [0, 0], ridge })[1];
  expect(slope(1e6)).toBeCloseTo(0, 3);
  expect(slope(1e-6)).toBeCloseTo(1, 3);
  expect(quantileRegression([], { level: 0.5, prior: [3, 4], ridge: 1 })).toEqual([3, 4]);
});
