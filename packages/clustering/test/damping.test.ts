import { range } from "@support/matrices";
import { expect, test } from "vitest";
import { DampingSchedule } from "../src/exemplars/damping.js";

/** Feeds a schedule [flips, exemplars] for each iteration, and lists each [iteration, new value]. */
function changes(name, schedule, count, iteration) {
  return range(count).flatMap((at) => {
    const before = schedule[name];
    schedule.isSteady(...iteration(at + 1));
    return schedule[name] === before ? [] : [[at + 1, schedule[name]]];
  });
}

test.each([
  [0.5, [10, 20, 30]],
  [0.75, [20]],
])("at damping %f, steadiness takes a period without flips", (damping, expected) => {
  const schedule = new DampingSchedule(damping, 10);
  const steady = range(31)
    .slice(1)
    .filter((iteration) => schedule.isSteady(iteration === 1 ? 3 : 0, 3));
  expect(steady).toEqual(expected);
});

test("a flip starts the period again", () => {
  const schedule = new DampingSchedule(0.5, 10);
  expect(range(30).find((iteration) => schedule.isSteady(+(iteration === 5), 3))).toBe(14);
});

test("seven periods of wide oscillation raise the damping, up to 0.875, and then perturb", () => {
  const wide = () => [9, 10];
  expect(changes("damping", new DampingSchedule(0.5, 10), 800, wide)).toEqual([
    [71, 0.75],
    [71 + 141, 0.875],
  ]);
  expect(changes("perturbation", new DampingSchedule(0.875, 10), 600, wide)).toEqual([
    [281, 0.02 / 40],
    [562, 0.04 / 40],
  ]);
});

test("losing every exemplar twice raises the damping at once", () => {
  // They vanish at 3, 6, 9 and 12, and stay away for the next iteration.
  const collapsing = (iteration) =>
    [
      [5, 0],
      [0, 0],
      [5, 5],
    ][iteration < 3 ? 2 : iteration % 3];
  expect(changes("damping", new DampingSchedule(0.5, 10), 13, collapsing)).toEqual([
    [6, 0.75],
    [12, 0.875],
  ]);
});

test.each([
  [2, 5, true],
  [3, 5, false],
  [10, 100, true],
  [11, 100, false],
  [1, 0, false],
  [0, 5, false],
])("%i flips among %i exemplars are a tie to perturb: %s", (flips, exemplars, isTie) => {
  const schedule = new DampingSchedule(0.875, 5);
  // A tie is perturbed after three periods of 20, and twice as much after each further one.
  expect(changes("perturbation", schedule, 100, () => [flips, exemplars])).toEqual(
    isTie
      ? [
          [61, 0.001],
          [82, 0.002],
        ]
      : [],
  );
});
