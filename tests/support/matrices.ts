import { pairCount } from "@trajkit/geometry";
import { randomNormal, seededRandom } from "@trajkit/geometry/internal";
import fc from "fast-check";

export const range = (length) => Array.from({ length }, (_, index) => index);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const euclid = (a, b) => Math.sqrt(sum(a.map((value, axis) => (value - b[axis]) ** 2)));

/** The condensed matrix of `items`, by the plain double loop. */
export function matrixOf(items, distance = euclid) {
  const values = new Float64Array(pairCount(items.length));
  for (let i = 0, at = 0; i < items.length; i++) {
    for (let j = i + 1; j < items.length; j++) values[at++] = distance(items[i], items[j]);
  }
  return { size: items.length, values };
}

/** The matrix of numbers on a line. */
export const lineMatrix = (places) => matrixOf(places, (a, b) => Math.abs(a - b));

/** A condensed matrix as an array of rows. */
export function squareOf({ size, values }) {
  const square = range(size).map(() => new Array(size).fill(0));
  for (let i = 0, at = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++, at++) square[i][j] = square[j][i] = values[at];
  }
  return square;
}

/** Labels renumbered by first appearance, so that equal partitions are equal arrays. */
export function canonical(labels) {
  const seen = [...new Set(labels)].filter((label) => label !== -1);
  return Array.from(labels, (label) => seen.indexOf(label));
}

/** `each` normal points round every centre, one blob after another, with their true labels. */
export function blobs(centres, each, spread = 1, seed = 1) {
  const random = seededRandom(seed);
  const truth = centres.flatMap((_, label) => new Array(each).fill(label));
  const points = truth.map((label) => centres[label].map((x) => x + spread * randomNormal(random)));
  return { points, truth };
}

const matrices = (minSize, maxSize, valueFrom) =>
  fc.tuple(fc.integer({ min: minSize, max: maxSize }), fc.nat()).map(([size, seed]) => {
    const random = seededRandom(seed);
    return matrixOf(range(size), () => valueFrom(random()));
  });

/** Arbitrary matrices that have no ties, and need not obey the triangle inequality. */
export const untiedMatrices = (minSize = 1, maxSize = 40) =>
  matrices(minSize, maxSize, (draw) => 0.01 + draw);

/** Arbitrary matrices of a few whole numbers, zero among them. */
const tiedMatrices = (minSize = 1, maxSize = 40) =>
  matrices(minSize, maxSize, (draw) => Math.floor(Math.sqrt(draw) * 5));

export const anyMatrices = (minSize = 1, maxSize = 40) =>
  fc.oneof(untiedMatrices(minSize, maxSize), tiedMatrices(minSize, maxSize));
