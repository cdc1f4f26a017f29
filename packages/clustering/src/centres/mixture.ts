// Gaussian mixtures with full covariances, started from k-means and sized by Schwarz's BIC.
import { checkInteger, sampleIndices, seededRandom } from "@trajkit/geometry/internal";
import type { FlatPoints } from "../density/kd-tree.js";
import { type PointOptions, type Points, pointCloud } from "../points/input.js";
import { flatten } from "../points/projection.js";
import { Expectation, type Mixture } from "./expectation.js";
import { cell, type Gaussian } from "./gaussian.js";
import { bestOfStarts } from "./k-means.js";
import { Lloyd } from "./lloyd.js";

/** Options of {@link gaussianMixture}. */
export interface MixtureOptions extends PointOptions {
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
  /** The chance that point `i` comes from component `k`, at `i * weights.length + k`. */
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

const PATIENCE = 5;
const SAMPLE = 10_000;
const STARTS = 3;

/** Explains the points as draws from a few normal distributions, and gives each point's chances. */
export function gaussianMixture(points: Points, options: MixtureOptions = {}): MixtureResult {
  const all = flatten(pointCloud(points, options));
  const { clusters, maxClusters = 50, seed } = options;
  checkInteger("maxClusters", maxClusters, 1);
  if (clusters !== undefined) checkInteger("clusters", clusters, 1, all.count);
  if (all.count === 0) throw new RangeError("A mixture needs at least one point, but has none.");

  const fitted = clusters === undefined ? sampleOf(all, seed) : all;
  const capacity = clusters ?? Math.min(maxClusters, fitted.count);
  const lloyd = new Lloyd(fitted, capacity);
  const em = new Expectation(all, capacity);
  const fit = (size: number): Mixture => {
    const { centres } = bestOfStarts(lloyd, size, STARTS, seededRandom(seed));
    lloyd.assign(centres);
    return em.maximize(fitted, em.fromLabels(fitted, centres, lloyd.labels));
  };
  const tried = clusters === undefined ? trySizes(fitted, maxClusters, fit) : [fit(clusters)];
  const curve = tried.map((one) => ({ clusters: one.components.length, bic: bicOf(one, fitted) }));
  const best = tried.reduce((a, b) => (bicOf(b, fitted) < bicOf(a, fitted) ? b : a));
  const mixture = fitted === all ? best : em.maximize(all, best.components);

  const { components, labels, memberships } = classify(
    em.memberships(all, mixture.components),
    mixture.components,
  );
  return {
    labels,
    memberships,
    weights: components.map(({ weight }) => weight),
    means: components.map(({ mean }) => all.restore(mean)),
    covariances: components.map(({ mean, covariance }) =>
      Array.from(mean, (_, row) => Array.from(mean, (_, column) => covariance[cell(row, column)])),
    ),
    logLikelihood: mixture.logLikelihood,
    bic: bicOf(mixture, all),
    curve,
  };
}

function bicOf({ components, logLikelihood }: Mixture, { count, dimensions }: FlatPoints): number {
  const parameters = components.length * (1 + dimensions + cell(dimensions, 0)) - 1;
  return parameters * Math.log(count) - 2 * logLikelihood;
}

/** Mixtures of rising size, but for those that owe their likelihood to a flattened component. */
function trySizes(points: FlatPoints, most: number, fit: (size: number) => Mixture): Mixture[] {
  const tried = [fit(1)];
  let best = tried[0];
  for (let size = 2; size <= Math.min(most, best.components.length + PATIENCE); size++) {
    const mixture = fit(size);
    if (mixture.components.length < size) break;
    const lightest = Math.min(...mixture.components.map(({ weight }) => weight));
    if (lightest * points.count < points.dimensions + 1.5) continue;
    tried.push(mixture);
    if (bicOf(mixture, points) < bicOf(best, points)) best = mixture;
  }
  return tried;
}

function sampleOf(points: FlatPoints, seed?: number): FlatPoints {
  if (points.count <= SAMPLE) return points;
  const { dimensions } = points;
  const coordinates = new Float64Array(SAMPLE * dimensions);
  for (const [at, point] of sampleIndices(points.count, SAMPLE, seededRandom(seed)).entries()) {
    const start = point * dimensions;
    coordinates.set(points.coordinates.subarray(start, start + dimensions), at * dimensions);
  }
  return { count: SAMPLE, dimensions, coordinates };
}

/** Labels the points, and puts components and memberships in the order of their first points. */
function classify(
  memberships: Float64Array,
  unordered: readonly Gaussian[],
): { components: Gaussian[]; labels: Int32Array; memberships: Float64Array } {
  const size = unordered.length;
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
  const shares = new Float64Array(size);
  for (let start = 0; start < memberships.length; start += size) {
    for (let k = 0; k < size; k++) shares[k] = memberships[start + order[k]];
    memberships.set(shares, start);
  }
  return { components: order.map((k) => unordered[k]), labels, memberships };
}
