import { range, sum } from "@support/matrices";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { gap, unlabelled } from "./trips.js";

test("it learns that the step tells the branch, which the initial weights ignore", async () => {
  // On one road, slow trips turn left and fast ones right.
  const random = seededRandom(1);
  const road = (step) => range(60 / step + 1).map((fix) => [random() / 10, fix * step]);
  const history = range(12).map((k) => (k % 2 ? [...road(20), [30, 60]] : [...road(4), [-30, 60]]));
  const forecaster = await unlabelled(history);
  for (const [step, end] of [
    [4, [-30, 60]],
    [20, [30, 60]],
  ]) {
    const [first] = forecaster.predict(road(step).filter(([, y]) => y <= 40)).alternatives;
    expect(gap(first.destination, end)).toBeLessThan(1);
    expect(first.probability).toBeGreaterThan(0.85);
  }
});

test("where the ends are chance, the alternatives promise about as much as comes true", async () => {
  // After one road, trips end anywhere on a circle, so the likeliest places are only lucky ones.
  const random = seededRandom(1);
  const trip = () => {
    const angle = 2 * Math.PI * random();
    const road = range(5).map((fix) => [random(), 100 * fix]);
    return [...road, [40 * Math.cos(angle), 400 + 40 * Math.sin(angle)]];
  };
  const radius = 4;
  const forecaster = await unlabelled(range(24).map(trip), { radius });
  const forecasts = forecaster.predictAll(range(20).map(() => trip().slice(0, 3)));
  const promised = sum(forecasts.flatMap((f) => f.alternatives.map((a) => a.probability))) / 20;
  // Each of the three places covers twice its radius of the circle.
  const chance = (3 * 2 * radius) / (2 * Math.PI * 40);
  expect(promised).toBeGreaterThan(chance / 2);
  expect(promised).toBeLessThan(chance * 2);
});

test("from a single fix, trips whose ends are chance get nearly the usual destination", async () => {
  const random = seededRandom(1);
  const trip = () => [
    [random(), random()],
    [200 * random() - 100, 200 * random() - 100],
  ];
  const forecaster = await unlabelled(range(600).map(trip));
  const offsets = forecaster
    .predictAll(range(50).map(() => trip().slice(0, 1)))
    .map(({ destination }) => gap(destination, forecaster.usualDestination));
  // The median of 96 such ends would lie 9 off.
  expect(sum(offsets) / 50).toBeLessThan(9 / 2);
});

test("a wild fix in the history or in the trip leaves the forecast finite", async () => {
  const road = range(5).map((k) => [
    [0, k],
    [50, k],
    [100, k],
  ]);
  const forecaster = await unlabelled([
    ...road,
    [
      [0, 0],
      [3e38, 0],
    ],
  ]);
  expect(
    gap(
      forecaster.predict([
        [0, 2],
        [50, 2],
      ]).destination,
      [100, 2],
    ),
  ).toBeLessThan(2);
  expect(forecaster.predict([[1e60, 0]]).destination.every(Number.isFinite)).toBe(true);
});
