import { InputError, type ProgressOptions } from "@trajkit/geometry";
import { formatBytes } from "@trajkit/geometry/internal";
import { entryCount, type Grid } from "./grid.js";
import { memoryLimit } from "./limits.js";
import type { Deliver } from "./tiles.js";

// Asking the system for its limit costs more than computing a result of this size.
const MAX_UNCHECKED_BYTES = 2 ** 20;

/** A matrix whose inputs are checked, and which has not been computed yet. */
export interface Table {
  readonly grid: Grid;
  /** Delivers the entries from `from` on, in tiles that come in any order. */
  run(from: number, deliver: Deliver): Promise<void>;
}

/** Runs a table, and reports the entries done after each delivery. */
export function streamTable(
  { grid, run }: Table,
  from: number,
  deliver: Deliver,
  { onProgress }: ProgressOptions,
): Promise<void> {
  let done = from;
  return run(from, async (tile, values) => {
    await deliver(tile, values);
    done += tile.end - tile.start;
    onProgress?.(done, entryCount(grid));
  });
}

/** All of a table's values, or at once an error that says `what` needs how much, and the `remedy`. */
export async function fillTable(
  table: Table,
  options: ProgressOptions,
  what: string,
  remedy: string,
): Promise<Float64Array> {
  const bytes = 8 * entryCount(table.grid);
  const limit = bytes > MAX_UNCHECKED_BYTES ? memoryLimit() : Infinity;
  const refusal = (reason: string): InputError =>
    new InputError("limit-exceeded", `${what} needs ${formatBytes(bytes)}, ${reason}. ${remedy}`);
  if (bytes > limit) throw refusal(`but the memory holds only ${formatBytes(limit)}`);
  let values: Float64Array;
  try {
    values = new Float64Array(bytes / 8);
  } catch {
    throw refusal("which is more than this process can hold in one array");
  }
  await streamTable(table, 0, (tile, part) => values.set(part, tile.start), options);
  return values;
}
