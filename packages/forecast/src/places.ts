// From the candidates' votes to the likeliest places and route.

import { someOf } from "./examples.js";
import { type Kernel, type Query, storeFloats } from "./kernel.js";
import type { Forecast } from "./types.js";

const CALIBRATED_PLACES = 3;
/** These fix a rate of hits to about a twentieth of itself. */
const MAX_CALIBRATION_EXAMPLES = 1000;

/** A circle around a candidate's end, and the share of the vote within it. */
export interface Place {
  readonly candidate: number;
  readonly share: number;
}

/** The circles that hold the most votes, likeliest first. It uses the votes up: each counts for one circle. */
export function likeliestPlaces(
  kernel: Kernel,
  query: Query,
  radius: number,
  count: number,
): Place[] {
  const places: Place[] = [];
  while (places.length < count) {
    const candidate = kernel.likeliestEnd(query, radius);
    if (candidate < 0) break;
    places.push({ candidate, share: kernel.takeVotesAround(query, candidate, radius) });
  }
  return places;
}

/** The factor from a likeliest place's votes to its probability. It corrects for selection bias. */
export function fitCalibration(
  kernel: Kernel,
  examples: readonly Query[],
  { weights, radius, trips }: { weights: readonly number[]; radius: number; trips: number },
): number {
  const address = storeFloats(kernel, weights);
  const some = someOf(examples, MAX_CALIBRATION_EXAMPLES);
  // As if one more trip had kept its promise, which steadies a short history.
  let expected = Math.max(1, some.length / trips);
  let hits = expected;
  for (const example of some) {
    kernel.vote(example, address);
    const places = likeliestPlaces(kernel, example, radius, CALIBRATED_PLACES);
    for (const { share } of places) expected += share;
    if (places.some(({ candidate }) => kernel.endsAround(example, candidate, radius))) hits++;
  }
  return Math.min(1, hits / expected);
}

/** The route cluster with the most votes in sum, and the past trip with the most. */
export function likeliestRoute(
  kernel: Kernel,
  query: Query,
  labels: Int32Array,
): Pick<Forecast, "route" | "precedent"> {
  const sums = new Map<number, number>();
  let best = 0;
  for (let k = 0; k < kernel.candidateCount(query); k++) {
    const label = labels[kernel.candidateAt(query, k)];
    const vote = kernel.voteAt(query, k);
    sums.set(label, (sums.get(label) ?? 0) + vote);
    if (vote > kernel.voteAt(query, best)) best = k;
  }
  const [cluster, share] = [...sums].reduce((a, b) => (b[1] > a[1] ? b : a));
  return {
    route: { cluster, probability: Math.min(1, share) },
    precedent: kernel.candidateAt(query, best),
  };
}
