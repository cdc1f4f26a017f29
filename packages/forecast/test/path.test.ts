import { range } from "@support/matrices";
import { greatCircleDistance } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { close, gap, line, unlabelled } from "./trips.js";

/** Up 40 in 40 s, and then right 48 in 480 s. */
const CORNER = [
  [0, 0, 0],
  [0, 24, 24],
  [0, 40, 40],
  [48, 40, 520],
];
const cornerAt = (length) =>
  length < 40 ? [0, length, length] : [length - 40, 40, 10 * length - 360];

async function withPersistence(trips, persistence) {
  const { parameters } = await unlabelled(trips);
  return unlabelled(trips, { parameters: { ...parameters, persistence } });
}

test("the path follows the past trips in 64 steps, at their times", async () => {
  const forecaster = await unlabelled([CORNER]);
  const { path } = forecaster.predict(CORNER.slice(0, 2), { path: true });
  expect(path).toEqual(range(65).map((step) => close(cornerAt(24 + step), 1)));
  expect(forecaster.predict(CORNER)).not.toHaveProperty("path");
  const untimed = forecaster.predict(line(0, 0, 0, 24), { path: true }).path;
  expect(untimed).toEqual(range(65).map((step) => close(cornerAt(24 + step).slice(0, 2), 2)));
});

test("with persistence it starts at the trip's own velocity, or without times on its heading", async () => {
  const forecaster = await withPersistence([CORNER], 1 / 2);
  const mixed = (step, straightOn) => {
    const inertia = (1 - step / 64) ** 2;
    return [0, 1].map(
      (axis) => (1 - inertia) * cornerAt(24 + step)[axis] + inertia * straightOn[axis],
    );
  };
  const timed = forecaster.predict(CORNER.slice(0, 2), { path: true }).path;
  expect(timed[32].slice(0, 2)).toEqual(close(mixed(32, [0, cornerAt(56)[2]]), 1));
  expect(forecaster.predict(line(0, 0, 0, 24), { path: true }).path[32]).toEqual(
    close(mixed(32, [0, 56]), 2),
  );
});

test("straight flights keep their velocity for long, and trips that zigzag along one road do not", async () => {
  const random = seededRandom(1);
  const flight = () => {
    const [angle, speed] = [7 * random(), 1 + random()];
    return range(40).map((fix) => [
      speed * fix * Math.cos(angle),
      speed * fix * Math.sin(angle),
      fix,
    ]);
  };
  const zigzag = () => range(60).map((fix) => [fix + random() / 99, 3 * (fix % 2), fix]);
  expect((await unlabelled(range(20).map(flight))).parameters.persistence).toBe(1);
  expect((await unlabelled(range(20).map(zigzag))).parameters.persistence).toBe(0);
});

test("any path runs from the last fix to the destination, and its times rise to the arrival", async () => {
  const random = seededRandom(3);
  const walk = (fixes) =>
    range(fixes).map((fix) => [9 * random(), 9 * random(), 10 * fix + 9 * random()]);
  const forecaster = await unlabelled(range(9).map((k) => walk(2 + k)));
  for (const trip of range(30).map((k) => walk(1 + (k % 9)))) {
    const { path, destination, arrival } = forecaster.predict(trip, { path: true });
    expect([path[0], path.at(-1)]).toEqual([trip.at(-1), [...destination, arrival.time]]);
    const times = path.map(([, , time]) => time);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(path.flat().every(Number.isFinite)).toBe(true);
  }
});

test("at a fork it takes the likelier branch, and not a line between them", async () => {
  const trips = range(12).map((k) => line(k / 99, 0, 0, 30, 0, 60, k % 4 ? -60 : 60, 60));
  const { path } = (await unlabelled(trips)).predict(line(0, 0, 0, 30), { path: true });
  for (const [x, y] of path) expect(Math.min(Math.abs(x), Math.abs(y - 60))).toBeLessThan(1);
  expect(gap(path.at(-1), [-60, 60])).toBeLessThan(1);
});

test("it crosses the pole", async () => {
  const over = line(0, 88, 0, 89, 180, 89, 180, 88);
  const { path } = (await unlabelled([over], { space: "sphere" })).predict(over.slice(0, 2), {
    path: true,
  });
  for (const step of range(64))
    expect(greatCircleDistance(...path[step], ...path[step + 1]) / 1000).toBeCloseTo(
      (3 * 111.2) / 64,
      1,
    );
});
