import { pairCount, type Tile } from "@trajkit/geometry";
import { condensedPair } from "@trajkit/geometry/internal";

/** The layout of a matrix's values: row after row, and in a condensed one only above the diagonal. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
  readonly condensed: boolean;
}

/** Takes the values of a tile, which are valid until it returns or its promise settles. */
export type Deliver = (tile: Tile, values: Float64Array) => void | Promise<void>;

/** A matrix whose inputs are checked, and which has not been computed yet. */
export interface Table {
  readonly grid: Grid;
  /** Delivers the entries from `from` on, in tiles that come in any order. */
  run(from: number, deliver: Deliver): Promise<void>;
}

export function entryCount({ rows, columns, condensed }: Grid): number {
  return condensed ? pairCount(rows) : rows * columns;
}

/** The row and column of an entry. */
export function placeOf(grid: Grid, entry: number): [row: number, column: number] {
  if (grid.condensed) return condensedPair(grid.rows, entry);
  return [Math.floor(entry / grid.columns), entry % grid.columns];
}

/** Visits the part of each row that lies in a tile. `at` is where that part starts in the tile. */
export function forEachRun(
  grid: Grid,
  { start, end }: Tile,
  visit: (row: number, from: number, to: number, at: number) => void,
): void {
  if (start === end) return;
  let [row, from] = placeOf(grid, start);
  for (let at = 0; at < end - start; row++, from = grid.condensed ? row + 1 : 0) {
    const to = Math.min(grid.columns, from + end - start - at);
    visit(row, from, to, at);
    at += to - from;
  }
}
