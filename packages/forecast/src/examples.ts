// Training examples, by leave-one-out: past trips are cut short, to be forecast from the others.
import type { Random } from "@trajkit/geometry/internal";
import type { History } from "./history.js";
import type { Query } from "./kernel.js";

/** So few keep learning to a small part of the time that clustering the same trips takes. */
const EXAMPLES_PER_TRIP = 2;
const MIN_EXAMPLES = 400;
const MAX_EXAMPLES = 5000;
/** This share of the examples is a trip's first fix. */
const AT_START = 0.03;
/** Beyond this, a forecast is of little use. */
const MAX_COMPLETION = 0.85;
/** Its multiples spread more evenly than random numbers do, so the fit varies less. */
const INVERSE_GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** A past trip that was cut short at a share of its length or duration. */
export interface Example {
  readonly query: Query;
  readonly completion: number;
}

/** They cover the trips and the completions evenly. With times, half are cut by time, and so may be waiting. */
export function trainingExamples({ kernel, trips, timed }: History, random: Random): Example[] {
  const count = Math.min(Math.max(EXAMPLES_PER_TRIP * trips.length, MIN_EXAMPLES), MAX_EXAMPLES);
  const [firstTrip, firstShare] = [random(), random()];
  return Array.from({ length: count }, (_, k): Example => {
    const trip = trips[Math.floor(((k + firstTrip) * trips.length) / count)];
    const share = (firstShare + k * INVERSE_GOLDEN_RATIO) % 1;
    const completion = Math.max(0, (share - AT_START) / (1 - AT_START));
    return { query: kernel.createExample(trip, completion, timed && random() < 0.5), completion };
  }).filter(({ query }) => kernel.candidateCount(query) > 0);
}

/** At most `count` of some examples, evenly spread. */
export function someOf(examples: readonly Query[], count: number): Query[] {
  const stride = Math.ceil(examples.length / count);
  return examples.filter((_, k) => k % stride === 0);
}

export function hasWayToGo({ completion }: Example): boolean {
  return completion <= MAX_COMPLETION;
}
