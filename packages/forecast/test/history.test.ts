import { range } from "@support/matrices";
import { pack } from "@trajkit/geometry";
import { expect, test } from "vitest";
import { INITIAL_WEIGHTS, Query } from "../src/features.js";
import { History } from "../src/history.js";
import { Paths } from "../src/paths.js";
import { Waypoints } from "../src/waypoints.js";
import { line } from "./trips.js";

const rising = (numbers) => numbers.toSorted((a, b) => a - b);

function candidatesFor(trip, trips, allowed) {
  const history = new History(pack(trips));
  const query = new Query(new Paths(pack([trip])), 0, trip.length - 1, history.unit);
  return history.candidatesFor(query, allowed);
}

test("the unit is the median length of the trips that move", () => {
  const history = new History(pack([0, 0, 30, 0, 100, 7].map((x) => line(0, 0, x, 0))));
  expect(history).toMatchObject({ moving: [2, 4, 5], unit: 30 });
});

test("candidates come with their features and ends, and the distance to the nearest", () => {
  const trips = [9, 2, 4].map((y) => line(0, y, 1000, y));
  const found = candidatesFor(line(0, 0, 1, 0), trips, (trip) => trip !== 1);
  expect(rising(found.trips)).toEqual([0, 2]);
  expect(found.distance).toBe(4);
  for (const [k, trip] of found.trips.entries()) {
    const y = trips[trip][0][1];
    expect(found.ends[k][1]).toBeCloseTo(y, 1);
    expect(found.features[k * INITIAL_WEIGHTS.length]).toBeCloseTo(Math.log(1 + (y / 20) ** 2), 9);
  }
});

test("in a large history, the 128 candidates are the nearby trips that came the same way", () => {
  // A twentieth of the trips pass the last fix. The nearest 12 of them come from the other side.
  const passing = range(140).map((k) => (k < 12 ? line(55, 0, 45, 0) : line(45, 2, 55, 2)));
  const elsewhere = range(2660).map((k) => line(k, 5000, k, 5100));
  const { trips } = candidatesFor(line(0, 0, 50, 0), [...passing, ...elsewhere]);
  expect(rising(trips)).toEqual(range(140).slice(12));
});

test.each([
  ["the plane", "plane", (x, y) => [x, y]],
  ["the antimeridian", "sphere", (x, y) => [179.5 + x / 100, 50 + y / 100]],
  ["a hemisphere and more", "sphere", (x, y) => [2.4 * x - 120, y - 30]],
])("on %s, the index gives a near waypoint of each of the nearest trips", (_, space, place) => {
  const lanes = range(7).map((k) => range(11).map((step) => place(10 * step, 10 * k)));
  const set = pack(lanes, { space });
  const paths = new Paths(set);
  const waypoints = new Waypoints(set, paths, range(7), paths.lengthOf(3) / 10);
  for (const [lane, share] of [
    [1, 0.03],
    [3, 0.5],
    [5, 0.9],
  ]) {
    const found = waypoints.around(paths.positionAt(lane, share * paths.lengthOf(lane)), 3);
    expect(found).toHaveLength(3);
    expect(found.map(({ trip }) => trip)).toContain(lane);
    for (const { trip, length } of found) {
      expect(Math.abs(trip - lane)).toBeLessThanOrEqual(2);
      expect(Math.abs(length / paths.lengthOf(trip) - share)).toBeLessThan(0.15);
    }
  }
});

test("waypoints lie 3% of a median trip apart, and at most 256 on a trip", () => {
  const set = pack([line(0, 0, 29, 0), line(0, 9, 1e9, 9)]);
  const { trips, lengths } = new Waypoints(set, new Paths(set), [0, 1], 100);
  expect([0, 1].map((trip) => trips.filter((own) => own === trip).length)).toEqual([10, 256]);
  expect([...lengths.subarray(0, 10)]).toEqual(range(10).map((k) => expect.closeTo(2.9 * k, 9)));
  // The second trip's are shifted, so that trips which start together do not share them.
  expect(lengths[10]).toBeGreaterThan(0);
  expect(lengths[10]).toBeLessThan(1e9 / 256);
});
