import { range } from "@support/matrices";
import { greatCircleDistance, pack } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { direction, Paths, pointAt, squaredDistance } from "../src/paths.js";
import { line } from "./trips.js";

// The second trip has a repeated fix, and steps of 5 and 6.
const threePaths = () =>
  new Paths(pack([line(9, 9, 9, 8), line(1, 1, 4, 5, 4, 5, 4, 11), line(7, 7)]));

test("a position lies that far along its trip, and stays within the ends", () => {
  const paths = threePaths();
  expect([0, 1, 2].map((trip) => paths.lengthOf(trip))).toEqual([1, 11, 0]);
  expect([-1, 0, 2.5, 5, 8, 11, 99].map((length) => paths.positionAt(1, length))).toEqual([
    [1, 1, 0],
    [1, 1, 0],
    [2.5, 3, 0],
    [4, 5, 0],
    [4, 8, 0],
    [4, 11, 0],
    [4, 11, 0],
  ]);
});

test("the last point within a length, and the step that follows it", () => {
  const paths = threePaths();
  const lengths = [-1, 4.9, 5, 10.9, 11];
  expect(lengths.map((length) => paths.pointWithin(1, length))).toEqual([2, 2, 4, 4, 5]);
  expect(lengths.map((length) => paths.stepAt(1, length))).toEqual([5, 5, 6, 6, 0]);
});

test("a direction has length 1, or 0 between equal positions", () => {
  expect(direction([1, 2, 3], [3, 5, 9])).toEqual([2 / 7, 3 / 7, 6 / 7]);
  expect(direction([1, 2, 3], [1, 2, 3])).toEqual([0, 0, 0]);
});

test("on the sphere lengths are metres, and a position gives its place back", () => {
  const trip = line(179.999, 40, -179.999, 40.001);
  const round = new Paths(pack([trip], { space: "sphere" }));
  expect(round.lengthOf(0)).toBeCloseTo(greatCircleDistance(...trip.flat()), 4);
  expect(pointAt(round.positionAt(0, 0), "sphere")).toEqual(
    trip[0].map((x) => expect.closeTo(x, 9)),
  );
});

test("a trip passes where distance and turn cost least, as a walk in small steps finds", () => {
  const random = seededRandom(1);
  const point = () => [10 * random(), 10 * random()];
  for (const turnCost of range(12)) {
    const [repeated, here] = [point(), [...point(), 0]];
    const heading = direction([...point(), 0], here);
    const walk = new Paths(pack([[here], [point(), repeated, repeated, point(), point()], [here]]));
    const costAt = (length) => {
      const [from, to] = [walk.positionAt(1, length), walk.positionAt(1, length + 1e-7)];
      const [x, y] = direction(from, to);
      return squaredDistance(from, here) + turnCost * (1 - x * heading[0] - y * heading[1]);
    };
    const lengths = range(300).map((step) => (step / 300) * walk.lengthOf(1));
    const costs = lengths.map(costAt);
    const best = lengths[costs.indexOf(Math.min(...costs))];
    expect(Math.abs(walk.lengthAtPassing(1, here, heading, turnCost) - best)).toBeLessThan(0.15);
  }
});
