import { createForecaster } from "@trajkit/forecast";
import { pack } from "@trajkit/geometry";
import { expect } from "vitest";
import { History } from "../src/history.js";
import { storeFloats } from "../src/kernel.js";
import { FEATURE_NAMES, INITIAL_WEIGHTS } from "../src/weights.js";

/** A forecaster that spends no time on clustering. */
export const unlabelled = (trips, options) =>
  createForecaster(trips, { labels: trips.map(() => 0), ...options });

export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** A trip from its coordinates: x, y, x, y, … */
export const line = (...numbers) =>
  numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));

export const close = (values, digits = 4) =>
  Array.from(values, (value) => expect.closeTo(value, digits));

/** Weights that are 0 but for those named, which hold at the start too. */
export const only = (named) =>
  INITIAL_WEIGHTS.map((_, k) => named[FEATURE_NAMES[k % FEATURE_NAMES.length]] ?? 0);

/** A trip so far in the kernel, with what each of its candidates says, by the past trip's index. */
export function compared(trip, pastTrips, weights = only({})) {
  const history = new History(pack(pastTrips));
  const { kernel } = history;
  const query = kernel.createQuery(history.loader(pack([trip]))(0), trip.length - 1, false);
  kernel.vote(query, storeFloats(kernel, weights));
  return { history, kernel, query, candidates: candidatesOf(history, query) };
}

export function candidatesOf(history, query) {
  const { kernel } = history;
  return Array.from({ length: kernel.candidateCount(query) }, (_, k) => ({
    trip: kernel.candidateAt(query, k),
    vote: kernel.voteAt(query, k),
    end: history.pointAt(kernel.endAt(query, k)),
    features: Object.fromEntries(
      FEATURE_NAMES.map((name, f) => [name, kernel.featureAt(query, k, f)]),
    ),
  })).sort((a, b) => a.trip - b.trip);
}
