import { readFileSync } from "node:fs";
import { sharedPath, sharedTable, sharedTrips } from "@support/reference";
import { createForecaster, forecastErrors, tripStarts } from "@trajkit/forecast";
import { greatCircleDistance } from "@trajkit/geometry";
import { expect, test } from "vitest";

/** Every tenth trip is tested, and the others are the history. */
async function split(trips) {
  const history = trips.filter((_, index) => index % 10 !== 0);
  const forecaster = await createForecaster(history, {
    space: "sphere",
    labels: history.map(() => 0),
  });
  return { forecaster, tests: trips.filter((_, index) => index % 10 === 0) };
}

test("Caltrain trips are forecast within 1,150, 880 and 630 m, as well as a constant guess from one fix, and with honest probabilities", async () => {
  const file = "data/caltrain/trips.csv";
  expect(
    [...new Set(sharedTable(file).map(({ id }) => id))].every((id, index) => id === `${index}`),
  ).toBe(true);
  const { forecaster, tests } = await split(sharedTrips(file));
  const errors = forecastErrors(forecaster, tests).map(({ meanError }) => meanError);
  for (const [k, most] of [1150, 880, 630].entries()) expect(errors[k]).toBeLessThanOrEqual(most);
  const [single] = forecastErrors(forecaster, tests, { completions: [0] });
  expect(single.meanError / single.constantError).toBeLessThan(1.02);

  let [promised, hits] = [0, 0];
  // The probabilities are promised for a trip seen at any time in its first 85%.
  for (const completion of [0.05, 0.2, 0.35, 0.5, 0.65, 0.8]) {
    for (const [trip, { alternatives }] of forecaster
      .predictAll(tripStarts(tests, completion, { space: "sphere" }))
      .entries()) {
      promised += alternatives.reduce((sum, { probability }) => sum + probability, 0);
      hits += alternatives.some(
        ({ destination }) =>
          greatCircleDistance(...destination, ...tests[trip].at(-1)) <= forecaster.radius,
      );
    }
  }
  expect(Math.abs(hits / promised - 1)).toBeLessThan(0.15);
});

test("on Porto trips the forecast beats the last fix and a constant guess", async () => {
  const text = readFileSync(sharedPath("data/tracks/porto/train_rows_0001-1000.csv"), "utf8");
  const { forecaster, tests } = await split(
    text.match(/\[\[.*\]\]/g).map((line) => JSON.parse(line)),
  );
  for (const { meanError, lastFixError, constantError } of forecastErrors(forecaster, tests)) {
    expect(meanError).toBeLessThan(Math.min(lastFixError, constantError));
  }
});
