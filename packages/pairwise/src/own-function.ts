import type { DistanceFunction, Tile } from "@trajkit/geometry";
import { entryCount, forEachRun, type Grid } from "./grid.js";
import { pause } from "./host.js";
import type { RunOptions } from "./options.js";

const TILE_MILLISECONDS = 10;
const MAX_TILE_ENTRIES = 2 ** 18;

/**
 * Fills a matrix with the user's own function, from entry `from` on. A function cannot be sent to
 * a thread and its cost is unknown, so tiles run here, and grow until they take a few milliseconds.
 */
export async function runOwnFunction<Item>(
  grid: Grid,
  [rows, columns]: readonly [readonly Item[], readonly Item[]],
  distance: DistanceFunction<Item, RunOptions>,
  from: number,
  deliver: (tile: Tile, values: Float64Array) => void | Promise<void>,
  options: RunOptions,
): Promise<void> {
  const total = entryCount(grid);
  const buffer = new Float64Array(Math.min(total, MAX_TILE_ENTRIES));
  const fill = (row: number, first: number, last: number, at: number): void => {
    const item = rows[row];
    for (let column = first; column < last; column++) {
      const value = distance(item, columns[column], options);
      if (typeof value !== "number" || !(value >= 0)) throw badValue(row, column, value);
      buffer[at + column - first] = value;
    }
  };

  let paused = performance.now();
  options.signal?.throwIfAborted();
  for (let start = from, size = 1; start < total; ) {
    const tile = { start, end: Math.min(start + size, total) };
    const began = performance.now();
    forEachRun(grid, tile, fill);
    const quick = performance.now() - began < TILE_MILLISECONDS;
    size = quick ? Math.min(2 * size, MAX_TILE_ENTRIES) : Math.ceil(size / 2);
    await deliver(tile, buffer.subarray(0, tile.end - start));
    start = tile.end;
    if (performance.now() - paused > TILE_MILLISECONDS) {
      await pause();
      paused = performance.now();
    }
    options.signal?.throwIfAborted();
  }
}

function badValue(row: number, column: number, value: unknown): RangeError {
  return new RangeError(
    `The distance function gave ${String(value)} for items ${row} and ${column}, but must give a number of 0 or more.`,
  );
}
