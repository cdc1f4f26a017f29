// Normalizes and sorts planar points, and merges duplicates, so that no result, ties included,
// depends on their order, scale or offset.
import { InputError, NOISE } from "@trajkit/geometry";
import { type Box, median, quantile } from "@trajkit/geometry/internal";
import { orderByKey } from "../arrays.js";
import { checkTwoDimensions, type PointCloud } from "./input.js";
import { flatten, mapScaleAt } from "./projection.js";

/** Distinct places in the plane, near ones close together in memory. */
export interface Sites {
  readonly count: number;
  readonly coordinates: Float64Array;
  /** The number of points at each site. Weighted points count in units of their median weight. */
  readonly weights: Float32Array;
  /** A distance is the planar one times this factor at each end; 1 except on the sphere. */
  readonly mapScale: Float32Array;
}

/** Sites, and their relation to the input. */
export interface InputSites extends Sites {
  /** For each input point, its site; -1 if it has no weight. */
  readonly siteOf: Int32Array;
}

// Coordinates are rounded to whole steps, of which this many span the middle 90% of the points.
// That is far coarser than the rounding error of a change of units, and far finer than any data.
const STEPS = 2 ** 30;
const TRIM = 0.05;
// Outliers are clamped to this many spans, where they are still outliers and areas stay finite.
const MAX_SPANS = 1e6;
// Weights are clamped to this factor from their median, so that sums stay within a 32-bit float.
const MAX_WEIGHT_RATIO = 1e20;

const MAX_POINTS = 10_000_000;

/** Checks two-dimensional points for the method `name`, and finds their sites. O(n). */
export function sitesOf(cloud: PointCloud, name: string): InputSites {
  checkTwoDimensions(cloud, name);
  if (cloud.count > MAX_POINTS) {
    throw new InputError(
      "limit-exceeded",
      `${name} takes at most 10 million points, but got ${cloud.count}. Cluster a sample, or use WaveCluster.`,
    );
  }
  const given = flatten(cloud).coordinates;
  const { left, bottom, span } = trimmedSquare(given);
  const rounded = new Float64Array(given.length);
  for (let at = 0; at < given.length; at += 2) {
    rounded[at] = stepsOf((given[at] - left) / span);
    rounded[at + 1] = stepsOf((given[at + 1] - bottom) / span);
  }

  const coordinates = new Float64Array(given.length);
  const weights = new Float64Array(cloud.count);
  const mapScale = new Float32Array(cloud.count).fill(1);
  const siteOf = new Int32Array(cloud.count).fill(-1);
  const unit = cloud.weights ? median(cloud.weights.filter((weight) => weight > 0)) : 1;
  const order = mortonOrder(rounded);
  let last = -1;
  for (let rank = 0; rank < order.length; rank++) {
    const point = order[rank];
    if (cloud.weights?.[point] === 0) continue;
    const x = rounded[2 * point];
    const y = rounded[2 * point + 1];
    if (last < 0 || x !== coordinates[2 * last] || y !== coordinates[2 * last + 1]) {
      last++;
      coordinates[2 * last] = x;
      coordinates[2 * last + 1] = y;
      if (cloud.space === "sphere") {
        mapScale[last] = mapScaleAt(left + (x / STEPS) * span, bottom + (y / STEPS) * span);
      }
    }
    weights[last] += cloud.weights ? relativeWeight(cloud.weights[point], unit) : 1;
    siteOf[point] = last;
  }
  const count = last + 1;
  return {
    count,
    coordinates: coordinates.subarray(0, 2 * count),
    weights: new Float32Array(weights.subarray(0, count)),
    mapScale: mapScale.subarray(0, count),
    siteOf,
  };
}

/** The label of each point, from the labels of the sites. */
export function pointLabels(siteLabels: Int32Array, siteOf: Int32Array): Int32Array {
  const labels = new Int32Array(siteOf.length);
  for (let point = 0; point < labels.length; point++) {
    labels[point] = siteOf[point] < 0 ? NOISE : siteLabels[siteOf[point]];
  }
  return labels;
}

function relativeWeight(weight: number, unit: number): number {
  return Math.min(Math.max(weight / unit, 1 / MAX_WEIGHT_RATIO), MAX_WEIGHT_RATIO);
}

function stepsOf(spans: number): number {
  return Math.round(Math.min(Math.max(spans, -MAX_SPANS), MAX_SPANS) * STEPS);
}

/** A square round the bulk of the points, which a few far outliers do not widen. */
function trimmedSquare(coordinates: Float64Array): { left: number; bottom: number; span: number } {
  for (const trim of [TRIM, 0]) {
    const [left, bottom, right, top] = quantileBox(coordinates, trim);
    const span = Math.max(right - left, top - bottom);
    if (span > 0) return { left, bottom, span };
  }
  return { left: coordinates[0], bottom: coordinates[1], span: 1 };
}

/** The box that leaves out this share of the points at either end of each axis. */
export function quantileBox(coordinates: Float64Array, trim: number): Box {
  const values = new Float64Array(coordinates.length / 2);
  const [[left, right], [bottom, top]] = [0, 1].map((axis) => {
    for (let at = 0; at < values.length; at++) values[at] = coordinates[2 * at + axis];
    return [quantile(values, trim), quantile(values, 1 - trim)];
  });
  return [left, bottom, right, top];
}

/** Indices in Morton order of a grid, and by x and y within a cell. */
function mortonOrder(rounded: Float64Array): Int32Array {
  const keys = new Uint32Array(rounded.length / 2);
  for (let i = 0; i < keys.length; i++) {
    keys[i] = spreadBits(cellOf(rounded[2 * i])) | (spreadBits(cellOf(rounded[2 * i + 1])) << 1);
  }
  const order = orderByKey(keys);
  const byPlace = (a: number, b: number): number =>
    rounded[2 * a] - rounded[2 * b] || rounded[2 * a + 1] - rounded[2 * b + 1];
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && keys[order[end]] === keys[order[start]]) end++;
    if (end - start > 1) order.subarray(start, end).sort(byPlace);
  }
  return order;
}

/** One of 2¹⁶ cells, which cover the span and half of it on either side. */
function cellOf(step: number): number {
  return Math.min(Math.max((step / STEPS + 0.5) * 2 ** 15, 0), 2 ** 16 - 1) | 0;
}

/** Puts a zero bit between each two of 16. */
function spreadBits(cell: number): number {
  const bytes = (cell | (cell << 8)) & 0x00ff00ff;
  const nibbles = (bytes | (bytes << 4)) & 0x0f0f0f0f;
  const pairs = (nibbles | (nibbles << 2)) & 0x33333333;
  return (pairs | (pairs << 1)) & 0x55555555;
}
