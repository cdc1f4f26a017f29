// Gaussian mixtures with full covariances, started from k-means and sized by Schwarz's BIC.
import { InputError, type OptionSpecs } from "@trajkit/geometry";
import { checkInteger, sampleIndices, seededRandom } from "@trajkit/geometry/internal";
import {
  type FlatPoints,
  type PointMethodOptions,
  type Points,
  pointCloud,
  selectPoints,
} from "../points/input.js";
import { flatten } from "../points/projection.js";
import { type Mixture, MixtureFitter } from "./expectation-maximization.js";
import { triangleIndex } from "./gaussian.js";
import { bestOfStarts, CENTRE_OPTIONS } from "./k-means.js";
import { Lloyd } from "./lloyd.js";

/** Options of {@link gaussianMixture}. */
export interface MixtureOptions extends PointMethodOptions {
  /** The number of components. Default: the number with the least BIC. */
  readonly clusters?: number;
  /** The most components to try. The search also ends after five that do no better. Default 50. */
  readonly maxClusters?: number;
  /** Picks the first means. Default 1. */
  readonly seed?: number;
}

/** A fitted mixture. Components are numbered by their first points. */
export interface MixtureResult {
  /** Each point's likeliest component. */
  readonly labels: Int32Array;
  /** The probability that point `i` comes from component `k`, at `i * weights.length + k`. */
  readonly memberships: Float64Array;
  readonly weights: number[];
  /** In the input's coordinates. */
  readonly means: number[][];
  /** For lon/lat, in square metres on a map centred on the points, with east first. */
  readonly covariances: number[][][];
  readonly logLikelihood: number;
  /** The Bayesian information criterion: lower is better. */
  readonly bic: number;
  /** The BIC of each size that was compared. Beyond 10,000 points, that is on a sample so large. */
  readonly curve: { readonly clusters: number; readonly bic: number }[];
}

export const MIXTURE_OPTIONS: OptionSpecs = {
  clusters: { ...CENTRE_OPTIONS.clusters, required: false },
  maxClusters: { kind: "integer", min: 1, help: "the most clusters to try (default: 50)" },
};

// The search for a size ends after this many that do not lower the BIC.
const PATIENCE = 5;
const MAX_SAMPLE = 10_000;
const K_MEANS_STARTS = 3;

/** Explains the points as draws from a few normal distributions, and gives each point's probabilities. */
export function gaussianMixture(points: Points, options: MixtureOptions = {}): MixtureResult {
  const all = flatten(pointCloud(points, options, [...Object.keys(MIXTURE_OPTIONS), "seed"]));
  const { clusters, maxClusters = 50, seed, signal } = options;
  checkInteger("maxClusters", maxClusters, 1);
  if (clusters !== undefined) checkInteger("clusters", clusters, 1, all.count);
  if (all.count === 0)
    throw new InputError("missing-data", "A mixture needs at least one point, but has none.");

  const fitted =
    clusters === undefined && all.count > MAX_SAMPLE
      ? selectPoints(all, sampleIndices(all.count, MAX_SAMPLE, seededRandom(seed)))
      : all;
  const capacity = clusters ?? Math.min(maxClusters, fitted.count);
  const lloyd = new Lloyd(fitted, capacity, signal);
  const em = new MixtureFitter(all, capacity, signal);
  const fit = (size: number): Mixture => {
    const { centres } = bestOfStarts(lloyd, size, K_MEANS_STARTS, seededRandom(seed));
    lloyd.assign(centres);
    return em.maximize(fitted, em.fromLabels(fitted, centres, lloyd.labels));
  };
  const tried = clusters === undefined ? trySizes(fitted, maxClusters, fit) : [fit(clusters)];
  const curve = tried.map((one) => ({ clusters: one.components.length, bic: bicOf(one, fitted) }));
  const best = tried.reduce((a, b) => (bicOf(b, fitted) < bicOf(a, fitted) ? b : a));
  const mixture = fitted === all ? best : em.maximize(all, best.components);

  const memberships = em.memberships(all, mixture.components);
  const { labels, order } = classify(memberships, mixture.components.length);
  const components = order.map((k) => mixture.components[k]);
  reorderColumns(memberships, order);
  return {
    labels,
    memberships,
    weights: components.map(({ weight }) => weight),
    means: components.map(({ mean }) => all.restore(mean)),
    covariances: components.map(({ mean, covariance }) =>
      Array.from(mean, (_, row) =>
        Array.from(mean, (_, column) => covariance[triangleIndex(row, column)]),
      ),
    ),
    logLikelihood: mixture.logLikelihood,
    bic: bicOf(mixture, all),
    curve,
  };
}

function bicOf({ components, logLikelihood }: Mixture, { count, dimensions }: FlatPoints): number {
  const parameters = components.length * (1 + dimensions + triangleIndex(dimensions, 0)) - 1;
  return parameters * Math.log(count) - 2 * logLikelihood;
}

/** Mixtures of rising size, but for those that owe their likelihood to a degenerate component. */
function trySizes(points: FlatPoints, maxSize: number, fit: (size: number) => Mixture): Mixture[] {
  const tried = [fit(1)];
  let best = tried[0];
  for (let size = 2; size <= Math.min(maxSize, best.components.length + PATIENCE); size++) {
    const mixture = fit(size);
    if (mixture.components.length < size) break;
    const minWeight = Math.min(...mixture.components.map(({ weight }) => weight));
    // A full covariance needs more than `dimensions + 1` points.
    if (minWeight * points.count < points.dimensions + 1.5) continue;
    tried.push(mixture);
    if (bicOf(mixture, points) < bicOf(best, points)) best = mixture;
  }
  return tried;
}

/** Labels the points, and orders the components by their first points. */
function classify(
  memberships: Float64Array,
  size: number,
): { labels: Int32Array; order: number[] } {
  const labels = new Int32Array(memberships.length / size);
  const order: number[] = [];
  const numbers = new Int32Array(size).fill(-1);
  for (let point = 0, start = 0; point < labels.length; point++, start += size) {
    let likeliest = 0;
    for (let k = 1; k < size; k++) {
      if (memberships[start + k] > memberships[start + likeliest]) likeliest = k;
    }
    if (numbers[likeliest] < 0) numbers[likeliest] = order.push(likeliest) - 1;
    labels[point] = numbers[likeliest];
  }
  for (let k = 0; k < size; k++) if (numbers[k] < 0) order.push(k);
  return { labels, order };
}

/** Puts column `order[k]` of each row at `k`, in place. */
export function reorderColumns(rows: Float64Array, order: readonly number[]): void {
  const row = new Float64Array(order.length);
  for (let start = 0; start < rows.length; start += row.length) {
    for (let k = 0; k < row.length; k++) row[k] = rows[start + order[k]];
    rows.set(row, start);
  }
}
