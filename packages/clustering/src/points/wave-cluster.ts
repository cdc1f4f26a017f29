// WaveCluster (Sheikholeslami, Chatterjee and Zhang, 1998): counts points on a grid, keeps the smooth
// half of a wavelet transform, and joins neighbouring cells that stay dense. O(n + cells).
import { NOISE } from "@trajkit/geometry";
import { checkInteger, checkPositive } from "@trajkit/geometry/internal";
import { DisjointSets } from "../labels.js";
import { type PointOptions, type Points, planarCloud } from "./input.js";
import { quantile } from "./order.js";
import { flatten } from "./projection.js";
import { finishLabels, type SizeOptions } from "./small-clusters.js";

/** Options of `waveCluster`. */
export interface WaveClusterOptions extends PointOptions, SizeOptions {
  /**
   * Cells along the longer side of the grid before the transform, up to 4,096. Default: as many
   * as put about five points into a typical point's cell after it.
   */
  readonly cells?: number;
  /** How often the transform halves the grid. Default: 1. */
  readonly levels?: number;
  /** A cell is dense from this share of the count in a typical point's cell. Default: 0.4. */
  readonly density?: number;
}

const MOST_CELLS = 4096;
const POINTS_A_CELL = 5;

/** The low-pass filter of the Cohen-Daubechies-Feauveau (2,2) wavelet. */
const LOW_PASS = [-1 / 8, 1 / 4, 3 / 4, 1 / 4, -1 / 8];

interface Box {
  readonly low: readonly number[];
  readonly high: readonly number[];
}

interface Grid {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

/**
 * Clusters two-dimensional points by WaveCluster. The quickest method, for shapes of one density.
 * @returns A label for each point, with -1 for noise.
 */
export function waveCluster(points: Points, options: WaveClusterOptions = {}): Int32Array {
  const levels = checkInteger("levels", options.levels ?? 1, 1, 8);
  const share = checkPositive("density", options.density ?? 0.4);
  const { count, coordinates } = flatten(planarCloud(points, options, "waveCluster"));
  if (count === 0) return new Int32Array(0);
  const box = boxOfBulk(coordinates);
  const fit = (cells: number): number => Math.min(Math.max(Math.round(cells), 1), MOST_CELLS);
  let cells = options.cells ?? fit(2 ** levels * Math.sqrt(count / POINTS_A_CELL));
  let smooth = transform(coordinates, box, checkInteger("cells", cells, 1, MOST_CELLS), levels);
  if (options.cells === undefined) {
    // The first grid supposed that the points fill it; correct for the part that they do fill.
    cells = fit(cells * Math.min(Math.sqrt(smooth.typical / POINTS_A_CELL), 4));
    smooth = transform(coordinates, box, cells, levels);
  }
  const cellLabels = joinDenseCells(smooth.grid, share * smooth.typical);
  return finishLabels(cellLabels, smooth, options);
}

/** The box round the points, without far outliers, which would squeeze the rest into a few cells. */
function boxOfBulk(coordinates: Float64Array): Box {
  const [x, y] = [0, 1].map((axis) => {
    const values = new Float64Array(coordinates.length / 2);
    for (let at = 0; at < values.length; at++) values[at] = coordinates[2 * at + axis];
    return [0, 0.01, 0.99, 1].map((share) => quantile(values, share));
  });
  const span = Math.max(x[2] - x[1], y[2] - y[1]) || Infinity;
  return {
    low: [x, y].map(([least, first]) => Math.max(least, first - span / 2)),
    high: [x, y].map(([, , last, most]) => Math.min(most, last + span / 2)),
  };
}

/** The smoothed grid, each point's cell in it, and the median over the points of their cell's value. */
function transform(
  coordinates: Float64Array,
  box: Box,
  cells: number,
  levels: number,
): { grid: Grid; placeOf: Int32Array; typical: number } {
  const { low, high } = box;
  const side = Math.max(high[0] - low[0], high[1] - low[1]) / cells || 1;
  const cellOf = (value: number, axis: number): number =>
    Math.min(Math.floor((value - low[axis]) / side), cells - 1);

  // Room at the far sides, where a point's nearest coarse cell may lie past the last fine one.
  const block = 2 ** levels;
  const [width, height] = [cellOf(high[0], 0) + block, cellOf(high[1], 1) + block];
  let grid: Grid = { width, height, values: new Float32Array(width * height) };
  const placeOf = new Int32Array(coordinates.length / 2);
  const outside = Math.ceil(width / block) * Math.ceil(height / block);
  const coarse = (value: number, axis: number): number =>
    Math.max(Math.round((Math.min((value - low[axis]) / side, cells - 0.5) - 0.5) / block), 0);
  for (let point = 0; point < placeOf.length; point++) {
    const x = coordinates[2 * point];
    const y = coordinates[2 * point + 1];
    if (x < low[0] || x > high[0] || y < low[1] || y > high[1]) {
      placeOf[point] = outside;
      continue;
    }
    grid.values[cellOf(y, 1) * width + cellOf(x, 0)]++;
    placeOf[point] = coarse(y, 1) * Math.ceil(width / block) + coarse(x, 0);
  }
  for (let level = 0; level < levels; level++) grid = halveRows(halveRows(grid));
  const met = new Float32Array(placeOf.length);
  for (let point = 0; point < met.length; point++) met[point] = grid.values[placeOf[point]] ?? 0;
  return { grid, placeOf, typical: Math.max(quantile(met, 0.5), 0) };
}

/** Filters each row, keeps every second value, and transposes. The sum of the values is kept. */
function halveRows({ width, height, values }: Grid): Grid {
  const half = Math.ceil(width / 2);
  const halved = new Float32Array(half * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < half; column++) {
      let sum = 0;
      for (let tap = 0; tap < LOW_PASS.length; tap++) {
        const from = 2 * column + tap - 2;
        if (from >= 0 && from < width) sum += LOW_PASS[tap] * values[row * width + from];
      }
      halved[column * height + row] = 2 * sum;
    }
  }
  return { width: height, height: half, values: halved };
}

/** A label for each cell, and noise for one past the last. Dense cells that share a side or a corner are one cluster. */
function joinDenseCells({ width, values }: Grid, least: number): Int32Array {
  const sets = new DisjointSets(values.length + 1);
  const isDense = (cell: number): boolean => cell >= 0 && values[cell] > least;
  for (let cell = 0; cell < values.length; cell++) {
    if (!isDense(cell)) continue;
    const column = cell % width;
    if (isDense(cell - width)) sets.union(cell, cell - width);
    if (column > 0 && isDense(cell - 1)) sets.union(cell, cell - 1);
    if (column > 0 && isDense(cell - width - 1)) sets.union(cell, cell - width - 1);
    if (column < width - 1 && isDense(cell - width + 1)) sets.union(cell, cell - width + 1);
  }
  return sets.sizes.map((_, cell) => (isDense(cell) ? sets.find(cell) : NOISE));
}
