// Affinity propagation at one preference, over many, or at the one that gives a wanted count.
import { type DistanceMatrix, InputError } from "@trajkit/geometry";
import { checkInteger, checkOptions, checkValue, seededRandom } from "@trajkit/geometry/internal";
import { argMin } from "../arrays.js";
import { addMedoids } from "./k-medoids.js";
import { NearestMedoids } from "./nearest-medoids.js";
import {
  type AffinityResult,
  Propagation,
  type PropagationOptions,
  type Run,
} from "./propagation.js";

/** Options of {@link affinityPropagation}. */
export interface AffinityOptions extends PropagationOptions {
  /**
   * An item's similarity to itself, where a similarity is minus a distance: lower gives fewer
   * clusters. Default: the least similarity, which is minus the largest distance.
   */
  readonly preference?: number;
  /** In place of `preference`: searches for a preference, and gives exactly this many clusters. */
  readonly clusters?: number;
}

/** Options of {@link affinitySweep}. */
export interface AffinitySweepOptions extends PropagationOptions {
  /** The preferences to run. Default: the least similarity, halved at each step. */
  readonly preferences?: readonly number[];
  /** How many default preferences to run. Default 5. */
  readonly steps?: number;
}

const ITERATION_OPTIONS = ["damping", "steadyIterations", "maxIterations", "signal"];

/**
 * Lets the items choose exemplars among themselves by passing messages. Takes distances, not
 * similarities, for up to 18,000 items. Throws rather than return labels that have not converged.
 */
export function affinityPropagation(
  matrix: DistanceMatrix,
  options: AffinityOptions = {},
): AffinityResult {
  checkOptions(options, ["preference", "clusters", ...ITERATION_OPTIONS]);
  const { preference, clusters } = options;
  if (preference !== undefined && clusters !== undefined) {
    throw new InputError("invalid-option", "Give `preference` or `clusters`, not both.");
  }
  if (preference !== undefined) checkPreference(preference);
  const propagation = new Propagation(matrix, options);
  return propagation.finish(
    clusters === undefined
      ? propagation.run(preference ?? -propagation.diameter)
      : search(propagation, checkInteger("clusters", clusters, 1, matrix.size)),
  );
}

/** Affinity propagation at each of several preferences, to compare numbers of clusters. */
export function affinitySweep(
  matrix: DistanceMatrix,
  options: AffinitySweepOptions = {},
): AffinityResult[] {
  checkOptions(options, ["preferences", "steps", ...ITERATION_OPTIONS]);
  const steps = checkInteger("steps", options.steps ?? 5, 1);
  options.preferences?.forEach(checkPreference);
  const propagation = new Propagation(matrix, options);
  const preferences =
    options.preferences ??
    Array.from({ length: steps }, (_, step) => -propagation.diameter / 2 ** step);
  return preferences.map((preference) => propagation.finish(propagation.run(preference)));
}

function checkPreference(preference: number): void {
  checkValue(Number.isFinite(preference), "preference", "a finite number", preference);
}

const MAX_SEARCH_RUNS = 8;
// In two dimensions, the cost of an exemplar goes with their count to the power -3/2.
const COST_EXPONENT = 1.5;

/** Brackets the cost, which is minus the preference. The count can jump, so the best run is adjusted. */
function search(propagation: Propagation, clusters: number): Run {
  let best = propagation.run(0);
  const miss = (run: Run): number => Math.abs(run.exemplars.length - clusters);
  let cost = firstCost(propagation.matrix, Math.min(clusters, propagation.distinct));
  let tooLow = 0;
  let tooHigh = Infinity;
  for (let runs = 0; runs < MAX_SEARCH_RUNS && miss(best) > 0 && cost > 0; runs++) {
    const run = propagation.tryRun(-cost);
    if (run && (miss(run) < miss(best) || runs === 0)) best = run;
    // Messages oscillate when the preference is too low.
    const found = run?.exemplars.length ?? clusters / 2;
    if (found > clusters) tooLow = cost;
    else tooHigh = cost;
    const guess = cost * (found / clusters) ** COST_EXPONENT;
    cost = guess > tooLow && guess < tooHigh ? guess : Math.sqrt(tooLow * tooHigh);
  }
  return { ...best, exemplars: withCount(propagation.matrix, best, clusters) };
}

/** What one more exemplar saves at about this count, which is the cost that makes it the best. */
function firstCost(matrix: DistanceMatrix, clusters: number): number {
  const nearest = new NearestMedoids(matrix);
  addMedoids(nearest, clusters, seededRandom());
  return nearest.loss() / (2 * clusters);
}

/** Adds the most useful exemplars, or drops the least useful, until there are `clusters`. */
function withCount(matrix: DistanceMatrix, run: Run, clusters: number): number[] {
  let nearest = new NearestMedoids(matrix, run.exemplars);
  addMedoids(nearest, clusters, seededRandom());
  while (nearest.medoids.length > clusters) {
    const cheapest = argMin(nearest.removalLosses());
    nearest = new NearestMedoids(matrix, nearest.medoids.toSpliced(cheapest, 1));
  }
  return nearest.medoids;
}
