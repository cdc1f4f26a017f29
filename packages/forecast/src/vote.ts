// From weighted precedents to answers.
import type { Vector } from "@trajkit/geometry/internal";
import { squaredGap } from "./paths.js";

const MEDIAN_STEPS = 24;

/** Each precedent's share of the vote: a softmax of what its clues count against it. */
export function weigh(clues: Float64Array, costs: Float64Array): Float64Array {
  const weights = new Float64Array(clues.length / costs.length);
  let least = Infinity;
  for (let k = 0, at = 0; k < weights.length; k++) {
    let cost = 0;
    for (let clue = 0; clue < costs.length; clue++) cost += costs[clue] * clues[at++];
    weights[k] = cost;
    least = Math.min(least, cost);
  }
  let sum = 0;
  for (let k = 0; k < weights.length; k++) {
    weights[k] = Math.exp(least - weights[k]);
    sum += weights[k];
  }
  for (let k = 0; k < weights.length; k++) weights[k] /= sum;
  return weights;
}

/**
 * The place with the least weighted distance to the ends, by Weiszfeld's iteration from their
 * mean, or from `near`. Distances below `blur` count as equal.
 */
export function medianOf(
  ends: readonly Vector[],
  weights: Float64Array,
  blur: number,
  near?: Vector,
  steps = MEDIAN_STEPS,
): Vector {
  let median = near;
  for (let step = 0; step < steps; step++) {
    let x = 0;
    let y = 0;
    let z = 0;
    let sum = 0;
    for (let k = 0; k < ends.length; k++) {
      const pull = median
        ? weights[k] / Math.sqrt(squaredGap(ends[k], median) + blur ** 2)
        : weights[k];
      x += pull * ends[k][0];
      y += pull * ends[k][1];
      z += pull * ends[k][2];
      sum += pull;
    }
    median = [x / sum, y / sum, z / sum];
  }
  return median as Vector;
}

/** A circle around one of the ends, and the weight within it. */
export interface Place {
  readonly centre: Vector;
  readonly weight: number;
}

/** The circles that hold the most weight, heaviest first. An end counts for the first that holds it. */
export function heaviestPlaces(
  ends: readonly Vector[],
  weights: Float64Array,
  radius: number,
  count: number,
): Place[] {
  const reach = radius ** 2;
  const held = weights.slice();
  for (let a = 0; count > 0 && a < ends.length; a++) {
    for (let b = 0; b < a; b++) {
      if (squaredGap(ends[a], ends[b]) > reach) continue;
      held[a] += weights[b];
      held[b] += weights[a];
    }
  }
  const places: Place[] = [];
  let open = [...ends.keys()];
  while (places.length < count && open.length > 0) {
    const best = open.reduce((a, b) => (held[b] > held[a] ? b : a));
    const inside = open.filter((k) => squaredGap(ends[k], ends[best]) <= reach);
    places.push({ centre: ends[best], weight: inside.reduce((sum, k) => sum + weights[k], 0) });
    open = open.filter((k) => squaredGap(ends[k], ends[best]) > reach);
    for (const taken of inside) {
      for (const k of open)
        if (squaredGap(ends[k], ends[taken]) <= reach) held[k] -= weights[taken];
    }
  }
  return places;
}

/** The label with the most weight, and that weight. */
export function heaviestLabel(
  trips: readonly number[],
  weights: Float64Array,
  labels: Int32Array,
): [label: number, weight: number] {
  const sums = new Map<number, number>();
  for (let k = 0; k < trips.length; k++)
    sums.set(labels[trips[k]], (sums.get(labels[trips[k]]) ?? 0) + weights[k]);
  return [...sums].reduce((a, b) => (b[1] > a[1] ? b : a));
}
