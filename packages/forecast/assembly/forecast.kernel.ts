// What the host calls; see src/kernel.ts. Most of it gives a field of a query, so that the host needs no layouts.

import { createQuery, Query } from "./features";
import { squaredDistance, xOf, yOf, zOf } from "./lanes";
import { withInertia } from "./path";
import { weightedSum } from "./places";
import { Fix, Trip } from "./trip";
import { destinationOf, findUsualDestination, quantile, usualOrigin } from "./vote";
import { indexTrips } from "./waypoints";

export { allocate, mark, release } from "../../kernel/assembly/heap";
export { createQuery } from "./features";
export { addArrivalGradient, addDestinationGradient, trueTimeLeft } from "./gradient";
export { advance, errorAhead, lengthLeft, secondsAhead } from "./path";
export { logTime, secondsOf, setDuration } from "./time-scale";
export { prepareTrip } from "./trip";
export { expectedError, vote } from "./vote";

const answer = changetype<Fix>(memory.data(offsetof<Fix>(), 8));

/** A position in the host's frame, until the next call. */
function answerWith(position: v128, origin: Fix): Fix {
  answer.x = origin.x + xOf(position);
  answer.y = origin.y + yOf(position);
  answer.z = origin.z + zOf(position);
  return answer;
}

/** Takes a list of trips as the history. Returns the usual destination. */
export function setHistory(trips: usize, count: i32): Fix {
  indexTrips(trips, count);
  const usual = findUsualDestination(trips, count);
  return answerWith(usual, usualOrigin);
}

/** A past trip as it was after `share` of its length, or of its duration. */
export function createExample(trip: Trip, share: f32, byTime: bool): Query {
  const last = byTime
    ? trip.stepAtTime(share * trip.duration())
    : trip.stepFrom(share * trip.length);
  const example = createQuery(trip, last, true);
  example.guess = example.here;
  return example;
}

export function candidateCount(query: Query): i32 {
  return query.count;
}

export function candidateAt(query: Query, k: i32): i32 {
  return query.candidate(k).index;
}

export function voteAt(query: Query, k: i32): f32 {
  return query.ends.weights.at(k);
}

export function featureAt(query: Query, k: i32, feature: i32): f32 {
  return query.feature(feature).at(k);
}

export function endAt(query: Query, k: i32): Fix {
  return answerWith(query.ends.at(k), query.trip.start);
}

export function distanceToHistory(query: Query): f32 {
  return sqrt(query.nearest);
}

export function destination(query: Query): Fix {
  return answerWith(destinationOf(query), query.trip.start);
}

export function pointAhead(query: Query, progress: f32, inertia: f32): Fix {
  return answerWith(withInertia(query, progress, inertia), query.trip.start);
}

export function likeliestEnd(query: Query, radius: f32): i32 {
  return query.ends.densest(radius);
}

/** Takes away the votes within `radius` of a candidate's end, and returns their sum. */
export function takeVotesAround(query: Query, k: i32, radius: f32): f32 {
  const share = query.ends.weightAround(k, radius);
  query.ends.clearAround(k, radius);
  return share;
}

export function endsAround(example: Query, k: i32, radius: f32): bool {
  return squaredDistance(example.ends.at(k), example.trip.end()) <= radius * radius;
}

export function isTimed(query: Query): bool {
  return query.isTimed();
}

export function elapsed(query: Query): f32 {
  return query.elapsed;
}

export function earliness(query: Query): f32 {
  return query.earliness;
}

export function timeLeft(query: Query, share: f32): f32 {
  return quantile(query, query.timeLeft, share);
}

export function delay(query: Query): f32 {
  return weightedSum(query.delay, query.ends.weights, query.count);
}

export function recentDelay(query: Query): f32 {
  return weightedSum(query.recentDelay, query.ends.weights, query.count);
}
