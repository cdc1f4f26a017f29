// Affinity propagation at one preference, over many, or at the one that gives a wanted count.
import type { DistanceMatrix } from "@trajkit/geometry";
import { checkInteger, seededRandom } from "@trajkit/geometry/internal";
import { Assignment } from "./assignment.js";
import { addMedoids } from "./k-medoids.js";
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
  /** The preferences to run. Default: the least similarity, halved again and again. */
  readonly preferences?: readonly number[];
  /** How many default preferences to run. Default 5. */
  readonly steps?: number;
}

/**
 * Lets the items choose exemplars among themselves by passing messages. Takes distances, not
 * similarities, for up to 18,000 items. Throws rather than return labels that have not converged.
 */
export function affinityPropagation(
  matrix: DistanceMatrix,
  options: AffinityOptions = {},
): AffinityResult {
  const { preference, clusters } = options;
  if (preference !== undefined && clusters !== undefined) {
    throw new TypeError("Give affinity propagation either preference or clusters, not both.");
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
  const steps = checkInteger("steps", options.steps ?? 5, 1);
  options.preferences?.forEach(checkPreference);
  const propagation = new Propagation(matrix, options);
  const preferences =
    options.preferences ??
    Array.from({ length: steps }, (_, step) => -propagation.diameter / 2 ** step);
  return preferences.map((preference) => propagation.finish(propagation.run(preference)));
}

function checkPreference(preference: number): void {
  if (!Number.isFinite(preference)) {
    throw new RangeError(`preference must be a finite number, but is ${preference}.`);
  }
}

const SEARCH_RUNS = 8;

/** Narrows in on the preference. The count can jump, so the nearest run may need adjusting. */
function search(propagation: Propagation, clusters: number): Run {
  let nearest = propagation.run(0);
  const miss = (run: Run): number => Math.abs(run.exemplars.length - clusters);
  let cost = firstCost(propagation.matrix, Math.min(clusters, propagation.distinct));
  let tooLow = 0;
  let tooHigh = Infinity;
  for (let runs = 0; runs < SEARCH_RUNS && miss(nearest) > 0 && cost > 0; runs++) {
    const run = propagation.tryRun(-cost);
    if (run && (miss(run) < miss(nearest) || runs === 0)) nearest = run;
    // Messages oscillate when the preference is too low.
    const found = run?.exemplars.length ?? clusters / 2;
    if (found > clusters) tooLow = cost;
    else tooHigh = cost;
    // In two dimensions, the count falls with the cost to the power 2/3.
    const guess = cost * (found / clusters) ** 1.5;
    cost = guess > tooLow && guess < tooHigh ? guess : Math.sqrt(tooLow * tooHigh);
  }
  return { ...nearest, exemplars: withCount(propagation.matrix, nearest, clusters) };
}

/** What one more exemplar saves at about this count, which is the cost that makes it the best. */
function firstCost(matrix: DistanceMatrix, clusters: number): number {
  const assignment = new Assignment(matrix);
  addMedoids(matrix, assignment, clusters, seededRandom());
  return assignment.loss() / (2 * clusters);
}

/** Adds the most useful exemplars, or drops the least useful, until there are `clusters`. */
function withCount(matrix: DistanceMatrix, run: Run, clusters: number): number[] {
  let assignment = new Assignment(matrix, run.exemplars);
  addMedoids(matrix, assignment, clusters, seededRandom());
  while (assignment.medoids.length > clusters) {
    const losses = assignment.removalLosses();
    const cheapest = losses.indexOf(losses.reduce((a, b) => Math.min(a, b)));
    assignment = new Assignment(matrix, assignment.medoids.toSpliced(cheapest, 1));
  }
  return assignment.medoids;
}
