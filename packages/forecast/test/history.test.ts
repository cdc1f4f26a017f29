import { range } from "@support/matrices";
import { greatCircleDistance, pack } from "@trajkit/geometry";
import { seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { History } from "../src/history.js";
import { close, compared, line } from "./trips.js";

test("the unit is the median length of the trips that move, and the usual destination the median of their ends", () => {
  const history = new History(pack([0, 0, 30, 0, 100, 7].map((x) => line(0, 5, x, 5))));
  expect(history).toMatchObject({ unit: 30, timed: false });
  expect(history.trips).toHaveLength(3);
  expect(history.usualDestination).toEqual(close([30, 5], 1));
});

test("a history has times if most of its trips take some", () => {
  const lasting = (...durations) =>
    new History(
      pack(
        durations.map((seconds) => [
          [0, 0, 9],
          [1, 0, 9 + seconds],
        ]),
      ),
    ).timed;
  expect([lasting(0, 5, 5), lasting(0, 0, 5), lasting(-5)]).toEqual([true, false, false]);
});

test("on the sphere the unit is metres, and a position gives its place back", () => {
  const trip = line(179.999, 40, -179.999, 40.001);
  const history = new History(pack([trip], { space: "sphere" }));
  expect(history.unit).toBeCloseTo(greatCircleDistance(...trip.flat()), 4);
  expect(history.usualDestination).toEqual(close(trip[1], 8));
});

test("a history that cannot fit in the kernel is refused at once", () => {
  expect(() => new History({ coordinates: { length: 2 * 150_000_001 } })).toThrow(
    expect.objectContaining({
      code: "limit-exceeded",
      message: expect.stringContaining("150,000,000"),
    }),
  );
});

test("the candidates are the 96 nearest trips that came the same way", () => {
  // Lanes lie 0.2 apart in a shuffled order. The 12 nearest come from the other side.
  const random = seededRandom(1);
  const lanes = range(400).sort(() => random() - 0.5);
  const trips = lanes.map((lane) =>
    lane < 12 ? line(100, lane / 5, 0, lane / 5) : line(0, lane, 100, lane),
  );
  const lanesOf = ({ candidates }) =>
    candidates.map(({ trip }) => lanes[trip]).sort((a, b) => a - b);
  expect(lanesOf(compared(line(0, 0, 50, 0), trips))).toEqual(range(96));
  const dense = lanes.map((lane) =>
    lane < 12 ? line(100, 0, 0, 0) : line(0, lane / 200, 100, lane / 200),
  );
  expect(lanesOf(compared(line(0, 0, 50, 0), dense))[0]).toBeGreaterThanOrEqual(12);
});

test("from a single fix, the candidates are the trips that started nearest, whichever way they went", () => {
  const random = seededRandom(2);
  const trips = range(500).map(() => {
    const [x, y, angle] = [random(), random(), 7 * random()];
    return line(x, y, x + 1000 * Math.cos(angle), y + 1000 * Math.sin(angle));
  });
  const nearest = range(500).sort(
    (a, b) => Math.hypot(...trips[a][0]) - Math.hypot(...trips[b][0]),
  );
  expect(compared(line(0, 0), trips).candidates.map(({ trip }) => trip)).toEqual(
    nearest.slice(0, 96).sort((a, b) => a - b),
  );
});
