import { fanOfTrips } from "@support/trips";
import { createForecaster, forecastErrors, tripStarts } from "@trajkit/forecast";
import { greatCircleDistance, pack, pointsOf } from "@trajkit/geometry";
import { seededRandom, wrapLongitude } from "@trajkit/geometry/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gap, line, unlabelled } from "./trips.js";

/** Trips up one road, of which three in four turn left at (0, 60) and the others right. */
function forkTrips(count) {
  const random = seededRandom(3);
  return Array.from({ length: count }, (_, index) => {
    const side = index % 4 === 0 ? 1 : -1;
    const road = [
      [0, 0],
      [0, 20],
      [0, 40],
      [0, 60],
      [20 * side, 60],
      [40 * side, 60],
      [60 * side, 60],
    ];
    return road.map((point) => point.map((value) => value + random() - 0.5));
  });
}

test("before a fork the alternatives have the history's odds, and after it the branch is certain", async () => {
  const trips = forkTrips(8);
  const forecaster = await createForecaster(trips, { clusters: 2 });
  const before = forecaster.predict(line(0, 0, 0, 20, 0, 40));
  expect(before.alternatives).toHaveLength(2);
  const [left, right] = before.alternatives;
  expect(gap(left.destination, [-60, 60])).toBeLessThan(1.5);
  expect(gap(right.destination, [60, 60])).toBeLessThan(1.5);
  expect(left.probability).toBeCloseTo(0.75, 1);
  expect(right.probability).toBeCloseTo(0.25, 1);
  expect(gap(before.destination, [-60, 60])).toBeLessThan(2);
  expect(before.route.cluster).toBe(forecaster.labels[1]);
  expect(before.route.probability).toBeCloseTo(0.75, 1);
  expect(Math.abs(before.expectedError - 0.25 * 120)).toBeLessThan(6);

  const after = forecaster.predict(line(0, 0, 0, 60, 25, 60));
  expect(gap(after.destination, [60, 60])).toBeLessThan(1.5);
  expect(after.alternatives[0].probability).toBeGreaterThan(0.95);
  expect(after.route.cluster).toBe(forecaster.labels[0]);
  expect(after.precedent % 4).toBe(0);
});

test("on a two-way road the direction decides", async () => {
  const eastward = forkTrips(2).map((trip) => trip.map(([x], fix) => [20 * fix, x / 100]));
  const forecaster = await unlabelled([...eastward, ...eastward.map((trip) => trip.toReversed())]);
  expect(gap(forecaster.predict(line(50, 0, 60, 0)).destination, [120, 0])).toBeLessThan(5);
  expect(gap(forecaster.predict(line(70, 0, 60, 0)).destination, [0, 0])).toBeLessThan(5);
});

test("the unit and the origin change nothing", async () => {
  const start = line(0, 0, 1, 30, -8, 61);
  const plain = (await unlabelled(forkTrips(4))).predict(start);
  for (const scale of [1e-5, 1e7]) {
    const move = (trip) => trip.map(([x, y]) => [(x + 500) * scale, (y - 900) * scale]);
    const moved = (await unlabelled(forkTrips(4).map(move))).predict(move(start));
    expect(gap(moved.destination, move([plain.destination])[0]) / scale).toBeLessThan(0.01);
    expect(moved.alternatives[0].probability).toBeCloseTo(plain.alternatives[0].probability, 3);
  }
});

test("trips across the antimeridian are forecast in metres, far better than by plain guesses", async () => {
  const trips = fanOfTrips(28).map((trip) =>
    trip.map(([lon, lat]) => [wrapLongitude(lon + 169.995), lat]),
  );
  const forecaster = await unlabelled(trips.slice(20), { space: "sphere" });
  const [half] = forecastErrors(forecaster, trips.slice(0, 20), { completions: [0.5] });
  expect(half.meanError).toBeLessThan(50);
  expect(half.lastFixError).toBeGreaterThan(1000);
  expect(half.constantError).toBeGreaterThan(1900);
  const { destination } = forecaster.predict({
    type: "LineString",
    coordinates: trips[0].slice(0, 3),
  });
  expect(greatCircleDistance(...destination, ...trips[0].at(-1))).toBeLessThan(80);
});

test("any history and any start give finite places and falling probabilities that sum to at most 1", async () => {
  const trip = fc.array(
    fc.tuple(fc.integer({ min: -4, max: 4 }), fc.integer({ min: -4, max: 4 })),
    { minLength: 1, maxLength: 5 },
  );
  const property = fc.asyncProperty(
    fc.array(trip, { maxLength: 3 }),
    trip,
    fc.constantFrom("plane", "sphere"),
    async (others, start, space) => {
      const forecaster = await createForecaster([line(0, 0, 1, 1), ...others], { space });
      const { destination, expectedError, alternatives, route } = forecaster.predict(start, {
        alternatives: 9,
      });
      expect([...destination, expectedError, route.probability].every(Number.isFinite)).toBe(true);
      const odds = alternatives.map(({ probability }) => probability);
      for (let k = 0; k < odds.length; k++)
        expect(odds[k]).toBeLessThanOrEqual((odds[k - 1] ?? 1) + 1e-9);
      expect(odds.reduce((a, b) => a + b)).toBeLessThanOrEqual(1 + 1e-9);
    },
  );
  await fc.assert(property, { numRuns: 10 });
});

test("a trip's start holds the fixes within that share of its length", () => {
  const trip = line(0, 0, 0, 0, 1, 0, 5, 0, 10, 0);
  const kept = (share) => pointsOf(tripStarts([trip], share), 0).length;
  expect([0, 0.49, 0.5, 0.99, 1].map(kept)).toEqual([2, 3, 4, 4, 5]);
  for (const share of [25, -0.1])
    expect(() => tripStarts([trip], share)).toThrow("`completion` must be from 0 to 1");
});

test("errors are the distances to the true ends", async () => {
  const forecaster = await unlabelled([line(0, 0, 10, 0)]);
  const tests = [line(0, 0, 5, 0, 13, 4), line(0, 0, 4, 0, 9, 0)];
  const [errors] = forecastErrors(forecaster, tests, { completions: [0.5] });
  expect(errors.meanError).toBeCloseTo((5 + 1) / 2);
  expect(errors.medianError).toBeCloseTo(3);
  expect(errors.lastFixError).toBeCloseTo((Math.hypot(8, 4) + 5) / 2);
  expect(errors.constantError).toBeCloseTo(3);
  const odd = forecastErrors(
    forecaster,
    [30, 11, 14].map((x) => line(0, 0, x, 0)),
  );
  expect(odd).toMatchObject(
    [0.25, 0.5, 0.75].map((completion) => ({ completion, medianError: 4 })),
  );
});

test("bad input is named", async () => {
  const trips = forkTrips(4);
  await expect(createForecaster([])).rejects.toThrow("at least one trip that moves");
  await expect(createForecaster([line(1, 1, 1, 1)])).rejects.toThrow(
    "at least one trip that moves",
  );
  await expect(createForecaster(trips, { labels: [0] })).rejects.toThrow("1 labels for 4");
  await expect(createForecaster(trips, { radius: 0 })).rejects.toThrow("`radius` must be");
  await expect(
    unlabelled(trips, { signal: AbortSignal.abort(new Error("enough")) }),
  ).rejects.toThrow("enough");
  const forecaster = await unlabelled(trips);
  expect(() => forecaster.predict([])).toThrow("is empty");
  expect(() => forecaster.predict([[0, Number.NaN]])).toThrow("finite");
  const lonLat = pack(trips, { space: "sphere" });
  expect(() => forecaster.predictAll(lonLat)).toThrow("history on the plane");
  expect(() => forecastErrors(forecaster, lonLat)).toThrow("history on the plane");
});

test("changing the history after the call changes no forecast", async () => {
  const set = pack(forkTrips(4));
  const creating = createForecaster(set, { clusters: 2 });
  set.coordinates.fill(0);
  set.offsets.fill(0);
  const expected = await createForecaster(forkTrips(4), { clusters: 2 });
  expect((await creating).predict([[0, 30]])).toEqual(expected.predict([[0, 30]]));
});

test("the radius is a tenth of the median trip unless it is given, and the labels are the user's", async () => {
  const trips = [line(0, 0, 50, 0), line(0, 0, 50, 8), line(0, 0, -30, 0)];
  const forecaster = await createForecaster(trips, { labels: [4, -1, 2] });
  expect(forecaster).toMatchObject({ tripLength: 50, radius: 5, labels: Int32Array.of(4, -1, 2) });
  const places = (from, options) => from.predict(line(0, 0), options).alternatives.length;
  expect([places(forecaster), places(forecaster, { alternatives: 1 })]).toEqual([3, 1]);
  expect(places(await createForecaster(trips, { radius: 9, clusters: 1 }))).toBe(2);
});

test.each([
  [{ label: [0] }, "unknown-option", "`label`"],
  [{ labels: [0], clusters: 1 }, "invalid-option", "`labels` or `clusters`"],
  [{ labels: [] }, "invalid-option", "0 labels for 1"],
  [{ labels: [2 ** 31] }, "invalid-option", "`labels` must be a whole number from -1"],
])("the options %j are refused", async (options, code, message) => {
  await expect(createForecaster([line(0, 0, 1, 1)], options)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test("a forecast and its evaluation refuse bad options, and no trips to test on", async () => {
  const trip = line(0, 0, 1, 1);
  const forecaster = await unlabelled([trip], { seed: 2, threads: 1, onProgress() {} });
  expect(() => forecaster.predict(trip, { count: 1 })).toThrow("Unknown option `count`");
  expect(() => forecaster.predict(trip, { alternatives: -1 })).toThrow("`alternatives` must be");
  expect(() => forecastErrors(forecaster, [trip], { completion: 1 })).toThrow("are `completions`");
  expect(() => forecastErrors(forecaster, [])).toThrow("no trips to test on");
  expect(() => tripStarts([trip], 1, { spaces: "plane" })).toThrow("Unknown option `spaces`");
});
