import { InputError } from "./errors.js";

/** The distances between all pairs of `size` items. */
export interface DistanceMatrix {
  readonly size: number;
  /** SciPy's condensed order: (0, 1), (0, 2), …, (1, 2), … */
  readonly values: Float64Array;
}

/** The number of pairs among `size` items. */
export function pairCount(size: number): number {
  return size < 2 ? 0 : (size * (size - 1)) / 2;
}

/** The place of the pair `i < j` in a condensed matrix. No bit operations: it passes 2³². */
export function condensedIndex(size: number, i: number, j: number): number {
  return (i * (2 * size - i - 3)) / 2 + j - 1;
}

/** The pair `[i, j]` at a place in a condensed matrix. */
export function condensedPair(size: number, index: number): [number, number] {
  const rowsLeft = Math.ceil((Math.sqrt(8 * (pairCount(size) - index) + 1) - 1) / 2);
  let i = size - 1 - rowsLeft;
  // The root may round across the end of a row.
  while (condensedIndex(size, i, i + 1) > index) i--;
  while (condensedIndex(size, i, size - 1) < index) i++;
  return [i, index - condensedIndex(size, i, 0)];
}

/** The distance between any two items, in either order. */
export function distanceAt({ size, values }: DistanceMatrix, i: number, j: number): number {
  if (i === j) return 0;
  return values[i < j ? condensedIndex(size, i, j) : condensedIndex(size, j, i)];
}

/** Throws unless the matrix has one value for each pair. */
export function checkMatrixLength(matrix: DistanceMatrix): void {
  if (!(matrix?.values instanceof Float64Array) || !Number.isInteger(matrix.size)) {
    throw new InputError(
      "invalid-data",
      "A distance matrix is { size, values }, with values in a Float64Array.",
    );
  }
  const expected = pairCount(matrix.size);
  if (matrix.size < 0 || matrix.values.length !== expected) {
    throw new InputError(
      "invalid-data",
      `A condensed matrix of ${matrix.size} items has ${expected} values, but this one has ${matrix.values.length}.`,
    );
  }
}

/** Throws, naming the place, unless the matrix has one finite, non-negative value for each pair. */
export function checkMatrix(matrix: DistanceMatrix): void {
  checkMatrixLength(matrix);
  const { size, values } = matrix;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value >= 0 && value < Infinity) continue;
    const [i, j] = condensedPair(size, index);
    throw new InputError(
      "invalid-data",
      `The distance between items ${i} and ${j} (entry ${index}) is ${value}, but must be finite and not negative.`,
    );
  }
}
