// From the candidates' features to their votes, and from the votes to places and a route.
import type { Vector } from "@trajkit/geometry/internal";
import { squaredDistance } from "./paths.js";

const MEDIAN_STEPS = 24;

/** Each candidate's share of the vote: the softmax of its negated, weighted sum of features. */
export function votesOf(features: Float64Array, weights: Float64Array): Float64Array {
  const votes = new Float64Array(features.length / weights.length);
  let min = Infinity;
  for (let k = 0, at = 0; k < votes.length; k++) {
    let cost = 0;
    for (let column = 0; column < weights.length; column++)
      cost += weights[column] * features[at++];
    votes[k] = cost;
    min = Math.min(min, cost);
  }
  let sum = 0;
  for (let k = 0; k < votes.length; k++) {
    votes[k] = Math.exp(min - votes[k]);
    sum += votes[k];
  }
  for (let k = 0; k < votes.length; k++) votes[k] /= sum;
  return votes;
}

/**
 * The place with the least weighted distance to the ends, by Weiszfeld's iteration from their
 * mean, or from `start`. Distances below `smoothing` count as equal.
 */
export function geometricMedian(
  ends: readonly Vector[],
  votes: Float64Array,
  smoothing: number,
  start?: Vector,
  steps = MEDIAN_STEPS,
): Vector {
  let median = start;
  for (let step = 0; step < steps; step++) {
    let x = 0;
    let y = 0;
    let z = 0;
    let sum = 0;
    for (let k = 0; k < ends.length; k++) {
      const weight = median
        ? votes[k] / Math.sqrt(squaredDistance(ends[k], median) + smoothing ** 2)
        : votes[k];
      x += weight * ends[k][0];
      y += weight * ends[k][1];
      z += weight * ends[k][2];
      sum += weight;
    }
    median = [x / sum, y / sum, z / sum];
  }
  return median as Vector;
}

/** A circle around one of the ends, and the share of the vote within it. */
export interface Place {
  readonly centre: Vector;
  readonly share: number;
}

/** The circles that hold the most votes, likeliest first. An end counts for the first that holds it. */
export function likeliestPlaces(
  ends: readonly Vector[],
  votes: Float64Array,
  radius: number,
  count: number,
): Place[] {
  const squaredRadius = radius ** 2;
  const shares = votes.slice();
  for (let a = 0; count > 0 && a < ends.length; a++) {
    for (let b = 0; b < a; b++) {
      if (squaredDistance(ends[a], ends[b]) > squaredRadius) continue;
      shares[a] += votes[b];
      shares[b] += votes[a];
    }
  }
  const places: Place[] = [];
  let open = [...ends.keys()];
  while (places.length < count && open.length > 0) {
    const best = open.reduce((a, b) => (shares[b] > shares[a] ? b : a));
    const inside = open.filter((k) => squaredDistance(ends[k], ends[best]) <= squaredRadius);
    places.push({ centre: ends[best], share: inside.reduce((sum, k) => sum + votes[k], 0) });
    open = open.filter((k) => squaredDistance(ends[k], ends[best]) > squaredRadius);
    for (const taken of inside) {
      for (const k of open)
        if (squaredDistance(ends[k], ends[taken]) <= squaredRadius) shares[k] -= votes[taken];
    }
  }
  return places;
}

/** The label with the most votes, and their share. */
export function likeliestLabel(
  trips: readonly number[],
  votes: Float64Array,
  labels: Int32Array,
): [label: number, share: number] {
  const sums = new Map<number, number>();
  for (let k = 0; k < trips.length; k++)
    sums.set(labels[trips[k]], (sums.get(labels[trips[k]]) ?? 0) + votes[k]);
  return [...sums].reduce((a, b) => (b[1] > a[1] ? b : a));
}
