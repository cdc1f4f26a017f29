import { range, sum } from "@support/matrices";
import { forecastErrors, learnForecastParameters } from "@trajkit/forecast";
import { randomNormal, seededRandom } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { close, gap, line, unlabelled } from "./trips.js";

/** A trip 1,000 along the x axis, with the seconds of each of its 20 steps. */
function drive(secondsOf, start = 0, lane = 0) {
  let time = start;
  return range(21).map((fix) => {
    time += fix && secondsOf(fix);
    return [50 * fix, lane, time];
  });
}

function fleet(count, seed, secondsOf) {
  const random = seededRandom(seed);
  return range(count).map(() => drive(secondsOf(random), 1.7e9 + 1e6 * random(), random()));
}

const steady = (random) => {
  const seconds = 30 * Math.exp(0.3 * randomNormal(random));
  return () => seconds * (1 + 0.05 * randomNormal(random));
};
const erratic = (random) => () => 30 * Math.exp(0.5 * randomNormal(random));
const halfWay = (seconds) => drive(() => seconds, 1.8e9).slice(0, 11);
const left = (forecaster, trip) => forecaster.predict(trip).arrival.time - trip.at(-1)[2];

test("where speeds last, a slow trip arrives late; where they are chance, it does not", async () => {
  const lasting = await unlabelled(fleet(100, 1, steady));
  for (const seconds of [20, 45])
    expect(left(lasting, halfWay(seconds)) / seconds).toBeCloseTo(10, 0);
  // Ten steps of 30 s in the median take about 335 s.
  const chance = await unlabelled(fleet(200, 1, erratic));
  for (const seconds of [27, 42])
    expect(Math.abs(left(chance, halfWay(seconds)) - 335)).toBeLessThan(35);
});

test.each([
  ["steady", steady],
  ["erratic", erratic],
])("the interval holds about four in five new %s trips", async (_, kind) => {
  const forecaster = await unlabelled(fleet(200, 1, kind));
  const errors = forecastErrors(forecaster, fleet(150, 2, kind), {
    completions: [0.1, 0.3, 0.5, 0.7, 0.9],
  });
  expect(Math.abs(sum(errors.map(({ arrival }) => arrival.coverage)) / 5 - 0.8)).toBeLessThan(0.07);
});

test("the time of day tells a slow second half, and the branch", async () => {
  const random = seededRandom(1);
  const trip = (day, hour) => {
    const start = 86400 * day + 3600 * hour + 900 * random();
    const fixes = drive((fix) => (hour === 8 && fix > 10 ? 90 : 30), start, random());
    return fixes.map(([x, y, time]) => [x, y + (hour === 8 ? Math.max(0, x - 500) : 0), time]);
  };
  const forecaster = await unlabelled(range(40).map((day) => trip(day, day % 2 ? 8 : 15)));
  for (const whole of [trip(50, 8), trip(50, 15)]) {
    const { arrival, destination } = forecaster.predict(whole.slice(0, 8));
    expect(Math.abs(arrival.time - whole.at(-1)[2])).toBeLessThan(20);
    expect(gap(destination, whole.at(-1))).toBeLessThan(10);
  }
});

test("a single past trip is believed, give or take a quarter, and half of a delay carries on", async () => {
  const forecaster = await unlabelled([drive(() => 30)]);
  // Times count by their logarithms, after a twentieth of the median duration is added.
  const seconds = (change, from = 300) => (from + 30) * Math.exp(change) - 30;
  const { early, time, late } = forecaster.predict(halfWay(30)).arrival;
  expect([early, time, late].map((then) => then - 1.8e9 - 300)).toEqual(
    close(
      [-0.25, 0, 0.25].map((x) => seconds(x)),
      1,
    ),
  );
  // At half the speed it took 24 s over the last 20, and so is matched at 312 s.
  const delays = Math.log(630 / 342) + Math.log(210 / 132);
  expect(left(forecaster, halfWay(60))).toBeCloseTo(seconds(delays / 4, 288), 1);
});

test("an arrival is never before the last fix, and needs times on both sides", async () => {
  const trips = fleet(30, 1, steady);
  const forecaster = await unlabelled(trips);
  for (const trip of fleet(20, 2, erratic)) {
    const { early, time, late } = forecaster.predict(trip).arrival;
    expect([trip.at(-1)[2], early, time, late].toSorted()).toEqual([
      trip.at(-1)[2],
      early,
      time,
      late,
    ]);
  }
  const untimed = (trip) => trip.map(([x, y]) => [x, y]);
  expect(forecaster.predict(untimed(halfWay(30)))).not.toHaveProperty("arrival");
  expect((await unlabelled(trips.map(untimed))).predict(halfWay(30))).not.toHaveProperty("arrival");
  expect(forecastErrors(forecaster, trips.map(untimed))[0]).not.toHaveProperty("arrival");
});

test("the errors of arrival times are their distances to the true ends", async () => {
  const forecaster = await unlabelled([drive(() => 30)]);
  // The interval reaches from 73 s before the forecast to 94 s after it.
  const tests = [-100, -10, 20, 110].map((delay) =>
    drive((fix) => 30 + (fix > 10 ? delay / 10 : 0)),
  );
  expect(forecastErrors(forecaster, tests, { completions: [0.5] })[0].arrival).toEqual({
    meanError: expect.closeTo(60, 1),
    medianError: expect.closeTo(60, 1),
    coverage: 0.5,
  });
});

test("stored parameters give the same forecasts, and are used as they are", async () => {
  const trips = fleet(12, 1, steady);
  const parameters = JSON.parse(
    JSON.stringify(learnForecastParameters(trips, { seed: 4, radius: 7 })),
  );
  const learnt = await unlabelled(trips, { seed: 4, radius: 7 });
  const forecast = (from) => from.predict(halfWay(40), { path: true });
  expect(parameters).toMatchObject({ version: 1, radius: 7 });
  expect(forecast(await unlabelled(trips, { parameters }))).toEqual(forecast(learnt));
  const changed = await unlabelled(trips, { parameters: { ...parameters, calibration: 0.25 } });
  expect(forecast(changed).alternatives[0].probability).toBeCloseTo(0.25, 4);
  expect((await unlabelled(trips, { parameters: { version: 2 } })).parameters).toEqual(
    learnForecastParameters(trips),
  );
  expect(learnForecastParameters([line(0, 0, 0, 1)], { space: "sphere" }).radius).toBeCloseTo(
    11119.5,
    0,
  );
});

test("damaged parameters are refused", async () => {
  const trips = [line(0, 0, 1, 1)];
  const good = learnForecastParameters(trips);
  for (const damage of [
    { weights: [1] },
    { arrivalWeights: good.weights.with(3, null) },
    { arrival: undefined },
    { arrival: { ...good.arrival, late: "12345678" } },
    { radius: 0 },
    { calibration: "1" },
    { persistence: -1 },
  ]) {
    await expect(unlabelled(trips, { parameters: { ...good, ...damage } })).rejects.toMatchObject({
      code: "invalid-data",
      message: "The forecast parameters are damaged.",
    });
  }
  await expect(unlabelled(trips, { parameters: good, radius: 1 })).rejects.toThrow(
    "`parameters` or `radius`",
  );
  expect(() => learnForecastParameters(trips, { labels: [0] })).toThrow("Unknown option `labels`");
});
