// Learns from the history alone how much each clue counts: past trips are cut short, forecast from
// the others, and the costs are moved to where the true ends are nearer and likelier.
import { type Random, sampleIndices, type Vector } from "@trajkit/geometry/internal";
import { FIRST_COSTS, Outset } from "./clues.js";
import type { History, Precedents } from "./history.js";
import { squaredGap } from "./paths.js";
import { heaviestPlaces, medianOf, weigh } from "./vote.js";

const MOST_REHEARSALS = 4000;
const REHEARSALS_A_TRIP = 4;
/** Trips are cut where a forecast is of use, with some way to go. */
const LATEST_COMPLETION = 0.85;

const STEPS = 200;
const BATCH = 250;
const FIRST_RATE = 0.15;
/** An error of one median trip counts as much as this many nats of likelihood. */
const ERROR_PRICE = 20;
/** The first costs count as much as about this many rehearsals. */
const PRIOR_WEIGHT = 5;
/** The width of the bump that an end puts on the likelihood, in median trips. */
const BUMP = 0.1;
/** In median trips: distances below this are rounded off, so that the error has a slope. */
const BLUR = 0.03;

/** A past trip that was cut short, with the other trips that resemble it. */
export interface Rehearsal extends Precedents {
  readonly trueEnd: Vector;
  /** How well each precedent's end explains the true one. */
  readonly fits: readonly number[];
  /** The latest forecast, from which the next is a few steps away. */
  forecast?: Vector;
}

export function rehearse(history: History, random: Random): Rehearsal[] {
  const { paths, moving, unit } = history;
  const chosen = sampleIndices(REHEARSALS_A_TRIP * moving.length, MOST_REHEARSALS, random);
  return Array.from(chosen, (pick): Rehearsal => {
    const trip = moving[pick % moving.length];
    const length = paths.lengthOf(trip);
    const last = paths.pointWithin(trip, length * LATEST_COMPLETION * random());
    const trueEnd = paths.positionAt(trip, Infinity);
    // A copy of the trip would give the answer away, as the trip itself would.
    const differs = (other: number): boolean =>
      paths.lengthOf(other) !== length ||
      squaredGap(paths.positionAt(other, Infinity), trueEnd) > 0;
    const precedents = history.precedentsOf(new Outset(paths, trip, last, unit), differs);
    const fits = precedents.ends.map(
      (end) => (1 + squaredGap(end, trueEnd) / (BUMP * unit) ** 2) ** -1.5,
    );
    return { ...precedents, trueEnd, fits };
  }).filter(({ trips }) => trips.length > 0);
}

/** Gradient descent by Adam, on batches of the rehearsals. */
export function learnCosts(
  rehearsals: readonly Rehearsal[],
  unit: number,
  random: Random,
): Float64Array {
  const costs = Float64Array.from(FIRST_COSTS);
  const means = new Float64Array(costs.length);
  const squares = new Float64Array(costs.length);
  const batchShare = Math.min(1, BATCH / rehearsals.length);
  for (let step = 1; step <= STEPS; step++) {
    const slope = costs.map((cost, clue) => PRIOR_WEIGHT * batchShare * (cost - FIRST_COSTS[clue]));
    for (const index of sampleIndices(rehearsals.length, BATCH, random))
      addSlope(slope, rehearsals[index], costs, unit);
    const rate = FIRST_RATE * (1 - step / (STEPS + 1));
    for (let clue = 0; clue < costs.length; clue++) {
      means[clue] = 0.8 * means[clue] + 0.2 * slope[clue];
      squares[clue] = 0.95 * squares[clue] + 0.05 * slope[clue] ** 2;
      const spread = Math.sqrt(squares[clue] / (1 - 0.95 ** step) + 1);
      costs[clue] -= (rate * means[clue]) / (1 - 0.8 ** step) / spread;
    }
  }
  return costs;
}

/** Adds how one rehearsal's loss, its error less its log likelihood, grows with each cost. */
function addSlope(
  slope: Float64Array,
  rehearsal: Rehearsal,
  costs: Float64Array,
  unit: number,
): void {
  const { clues, ends, fits, trueEnd } = rehearsal;
  const weights = weigh(clues, costs);
  const blur = BLUR * unit;
  const forecast = medianOf(ends, weights, blur, rehearsal.forecast, 4);
  rehearsal.forecast = forecast;
  const error = Math.sqrt(squaredGap(forecast, trueEnd) + blur ** 2);

  // More weight on an end draws the median towards it, against the pull of all the ends.
  const gains = new Float64Array(ends.length);
  let stiffness = 0;
  let likelihood = Number.MIN_VALUE;
  for (let k = 0; k < ends.length; k++) {
    const gap = Math.sqrt(squaredGap(forecast, ends[k]) + blur ** 2);
    let towards = 0;
    for (let axis = 0; axis < 3; axis++)
      towards += (ends[k][axis] - forecast[axis]) * (trueEnd[axis] - forecast[axis]);
    gains[k] = towards / (gap * error);
    stiffness += weights[k] / gap;
    likelihood += weights[k] * fits[k];
  }
  for (let k = 0, at = 0; k < ends.length; k++) {
    const gain =
      weights[k] * ((ERROR_PRICE * gains[k]) / (stiffness * unit) + fits[k] / likelihood - 1);
    for (let clue = 0; clue < slope.length; clue++) slope[clue] += gain * clues[at++];
  }
}

const PLACES_CHECKED = 3;

/**
 * The share of their weight that the heaviest places deserve as a probability. They were picked
 * for their weight, so part of it is luck.
 */
export function learnTrust(
  rehearsals: readonly Rehearsal[],
  costs: Float64Array,
  radius: number,
): number {
  let promised = 1;
  let hits = 1;
  for (const { clues, ends, trueEnd } of rehearsals) {
    const places = heaviestPlaces(ends, weigh(clues, costs), radius, PLACES_CHECKED);
    promised += places.reduce((sum, { weight }) => sum + weight, 0);
    if (places.some(({ centre }) => squaredGap(centre, trueEnd) <= radius ** 2)) hits++;
  }
  return Math.min(1, hits / promised);
}
