// From the candidates' features to their votes, and from the votes to a destination.
import { mark, release } from "../../kernel/assembly/heap";
import { Feature, Query } from "./features";
import { add, direction, exp, scale, splat, squaredDistance, sub, total } from "./lanes";
import { Column, createColumn, createPlaces, Places, SMOOTHING } from "./places";
import { Fix, offsetOf } from "./trip";
import { tripAt } from "./waypoints";

/** Smoothing by about this share of their scatter makes the median of scattered places steadiest. */
const SHARE_OF_SCATTER: f32 = 0.8;
const MEDIAN_STEPS = 24;
/** Bisection finds a quantile to a millionth of the values' range. */
const BISECTIONS = 20;
/** At a trip's start, the usual destination stands unless the votes are this many standard errors off it. */
const STANDARD_ERRORS: f32 = 0.7;

/** The weights for the trip that is being voted on. */
const blended = changetype<Column>(memory.data(4 * Feature.Count, 16));

/** The geometric median of the history's ends, as seen from `usualOrigin`. */
export let usualOrigin = changetype<Fix>(0);
let usual = splat(0);

export function findUsualDestination(trips: usize, count: i32): v128 {
  const before = mark();
  usualOrigin = tripAt(trips, count >> 1).start;
  const ends = createPlaces(count);
  for (let k = 0; k < count; k++) {
    const trip = tripAt(trips, k);
    ends.set(k, add(offsetOf(trip.start, usualOrigin), trip.end()));
    ends.weights.set(k, 1 / f32(count));
  }
  usual = ends.median(ends.mean(), SMOOTHING, MEDIAN_STEPS);
  release(before);
  return usual;
}

/**
 * Gives each candidate its share of the vote: the softmax of its negated, weighted sum of features.
 * `weights` has those for a trip under way, and then those for one at its start.
 */
export function vote(query: Query, weights: Column): void {
  const count = query.count;
  const votes = query.ends.weights;
  for (let feature = 0; feature < Feature.Count; feature++) {
    const underWay = weights.at(feature);
    const atStart = weights.at(Feature.Count + feature);
    blended.set(feature, underWay + query.earliness * (atStart - underWay));
  }
  for (let k = 0; k < count; k += 4) {
    let costs = splat(0);
    for (let feature = 0; feature < Feature.Count; feature++) {
      costs = add(costs, scale(query.feature(feature).four(k), blended.at(feature)));
    }
    votes.setFour(k, costs);
  }
  for (let k = count; k & 3; k++) votes.set(k, f32.MAX_VALUE);
  let least: f32 = Infinity;
  for (let k = 0; k < count; k++) least = select(votes.at(k), least, votes.at(k) < least);
  let sums = splat(0);
  for (let k = 0; k < count; k += 4) {
    votes.setFour(k, exp(sub(splat(least), votes.four(k))));
    sums = add(sums, votes.four(k));
  }
  const share: f32 = 1 / total(sums);
  for (let k = 0; k < count; k += 4) votes.setFour(k, scale(votes.four(k), share));
}

/** The value that `share` of the votes lie below. */
export function quantile(query: Query, values: Column, share: f32): f32 {
  let low: f32 = Infinity;
  let high: f32 = -Infinity;
  for (let k = 0; k < query.count; k++) {
    low = min(low, values.at(k));
    high = max(high, values.at(k));
  }
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    let sums = splat(0);
    for (let k = 0; k < query.count; k += 4) {
      sums = add(
        sums,
        v128.and(f32x4.le(values.four(k), splat(middle)), query.ends.weights.four(k)),
      );
    }
    if (total(sums) < share) low = middle;
    else high = middle;
  }
  return high;
}

/**
 * The geometric median of a place for each candidate. Where they scatter, smoothing in proportion
 * to their median distance steadies it, and where most agree it stays among those.
 */
export function centreOf(query: Query, places: Places): v128 {
  const before = mark();
  const first = places.median(places.mean(), SMOOTHING, MEDIAN_STEPS);
  const distances = createColumn(places.count);
  for (let k = 0; k < places.count; k += 4) distances.setFour(k, places.distances(k, first, 0));
  const smoothing = SMOOTHING + SHARE_OF_SCATTER * quantile(query, distances, 0.5);
  release(before);
  return places.median(first, smoothing, MEDIAN_STEPS);
}

/** The standard error of the votes' mean direction from a place, which is what moves a median off it. */
function standardError(query: Query, from: v128): f32 {
  const ends = query.ends;
  let mean = splat(0);
  for (let k = 0; k < ends.count; k++) {
    mean = add(mean, scale(direction(from, ends.at(k)), ends.weights.at(k)));
  }
  let variance: f32 = 0;
  for (let k = 0; k < ends.count; k++) {
    const weight = ends.weights.at(k);
    variance += weight * weight * squaredDistance(direction(from, ends.at(k)), mean);
  }
  return sqrt(variance);
}

/**
 * The geometric median of the ends. At a trip's start a few candidates may say less than the whole
 * history does, so the usual destination gets a vote as large as their sampling error.
 */
export function destinationOf(query: Query): v128 {
  const ends = query.ends;
  ends.anchor = add(offsetOf(usualOrigin, query.trip.start), usual);
  ends.pull = STANDARD_ERRORS * query.earliness * standardError(query, ends.anchor);
  query.guess = centreOf(query, ends);
  return query.guess;
}

/** The mean distance from the latest forecast to the ends. */
export function expectedError(query: Query): f32 {
  const ends = query.ends;
  let sums = splat(0);
  for (let k = 0; k < ends.count; k += 4) {
    sums = add(sums, f32x4.mul(ends.weights.four(k), ends.distances(k, query.guess, 0)));
  }
  return total(sums);
}
