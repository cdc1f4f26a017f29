import { condensedIndex } from "@trajkit/geometry";

const BLOCK_VALUES = 2 ** 23;

/** Fills an array with a condensed matrix's values from the entry `start` on. */
export type ReadValues = (values: Float64Array, start: number) => void;

/**
 * The rows of the square form of a condensed matrix that need not fit in memory. A row
 * is valid until the next is asked for.
 */
export function* squareRows(
  size: number,
  read: ReadValues,
  blockValues = BLOCK_VALUES,
): Generator<Float64Array> {
  const height = Math.min(size, Math.ceil(blockValues / size));
  const block = new Float64Array(height * size);
  const column = new Float64Array(height);
  for (let top = 0; top < size; top += height) {
    const bottom = Math.min(size, top + height);
    // Left of the diagonal, each column of the block is one run of an earlier row.
    for (let j = 0; j < bottom - 1; j++) {
      const first = Math.max(top, j + 1);
      read(column.subarray(0, bottom - first), condensedIndex(size, j, first));
      for (let i = first; i < bottom; i++) block[(i - top) * size + j] = column[i - first];
    }
    for (let i = top; i < bottom; i++) {
      const row = block.subarray((i - top) * size, (i - top + 1) * size);
      row[i] = 0;
      read(row.subarray(i + 1), condensedIndex(size, i, i + 1));
      yield row;
    }
  }
}
