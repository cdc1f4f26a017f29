import { type MatrixJob, type Tile, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { quadraticWorstCase } from "@trajkit/kernel";
import { entryCount, forEachRun, type Grid } from "./grid.js";

/** The pairs of points in a tile: a few milliseconds, so that progress and cancellation are prompt. */
export const TILE_WORK = 8e6;

// A pair of trajectories costs about as much as if each had this many more points.
const OVERHEAD_POINTS = 3;
const MAX_RELATIVE_COST = 8;
const MAX_TILES = 200_000;
const MAX_TILE_ENTRIES = 2 ** 20;

export function meanLength(set: TrajectorySet): number {
  return set.coordinates.length / 2 / trajectoryCount(set);
}

/**
 * About how many times longer a job's pairs take than DTW's, by which its tiles are made smaller.
 * Real tracks stay far from a high worst case, hence the cap.
 */
export function relativeCost({ kernel, parameters, set }: MatrixJob): number {
  const points = meanLength(set);
  const ratio = kernel.worstCase(points, points, parameters) / quadraticWorstCase(points, points);
  return ratio > 1 ? Math.min(ratio, MAX_RELATIVE_COST) : 1;
}

/** Cuts the entries from `from` on into consecutive tiles of about equal work. */
export function planTiles(
  grid: Grid,
  rows: TrajectorySet,
  columns: TrajectorySet,
  from: number,
  tileWork: number,
): Tile[] {
  const weightBefore = (set: TrajectorySet, index: number): number =>
    set.offsets[index] + OVERHEAD_POINTS * index;
  const allWork = weightBefore(rows, grid.rows) * weightBefore(columns, grid.columns);
  const quota = Math.max(tileWork, allWork / MAX_TILES);
  const total = entryCount(grid);

  const tiles: Tile[] = [];
  let start = from;
  let work = 0;
  forEachRun(grid, { start: from, end: total }, (row, first, last, at) => {
    const rowWeight = weightBefore(rows, row + 1) - weightBefore(rows, row);
    const entryAt = (column: number): number => from + at + column - first;
    for (let column = first; column < last; ) {
      const before = weightBefore(columns, column);
      const workUpTo = (end: number): number =>
        work + rowWeight * (weightBefore(columns, end) - before);
      const isFull = (end: number): boolean =>
        workUpTo(end) >= quota || entryAt(end) - start >= MAX_TILE_ENTRIES;
      if (!isFull(last)) {
        work = workUpTo(last);
        return;
      }
      // At least two pairs, which some kernels compute as fast as one.
      column = firstWhere(Math.min(column + 2, last), last, isFull);
      tiles.push({ start, end: entryAt(column) });
      start = entryAt(column);
      work = 0;
    }
  });
  if (start < total) tiles.push({ start, end: total });
  return tiles;
}

/** Binary search. */
function firstWhere(min: number, max: number, holds: (value: number) => boolean): number {
  let [low, high] = [min, max];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
