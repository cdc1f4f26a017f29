import { createForecaster } from "@trajkit/forecast";

/** A forecaster that spends no time on clustering. */
export const unlabelled = (trips, options) =>
  createForecaster(trips, { labels: trips.map(() => 0), ...options });

export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** A trip from its coordinates: x, y, x, y, … */
export const line = (...numbers) =>
  numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));
