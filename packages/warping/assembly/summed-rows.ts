// The program that DTW and ERP share: a cell adds a cost to the cell above, to the left or on the
// diagonal. O(nm) a pair.
import { allocate } from "../../kernel/assembly/heap";
import { add, loadSplat, splat } from "../../kernel/assembly/lanes";
import {
  lengths,
  nearbyLengths,
  SCALE,
  squaredTo,
  xOf,
  yOf,
  zOf,
} from "../../kernel/assembly/space";
import { Track } from "../../kernel/assembly/track";
import { ValueRows } from "../../kernel/assembly/value-rows";
import { OVERRUN, pipelinedSweep } from "./pipelined-sweep";
import { areNearby, bandOf, gapAddress, rowGaps, shareBand } from "./summed-track";

// With fewer points in either track, pipelining wastes more at the edges than it gains.
const MIN_PIPELINED_POINTS = 18;

// How far apart points may be. As a type, it gives each case a loop of its own.
type Nearby = u8;
type Anywhere = u16;

/** @inline */
function isPipelined(columns: Track, rows: Track): bool {
  return !SPHERE && min(columns.count, rows.count) >= MIN_PIPELINED_POINTS;
}

/** `Rule` gives `next(cost, diagonal, above, left, rowGap, columnGapAddress)` and `hasGaps`. */
@unmanaged
export class SummedRows<Rule> extends ValueRows {
  @inline
  canPair(columns: Track, first: Track, second: Track): bool {
    return shareBand(first, second) && isPipelined(columns, first) == isPipelined(columns, second);
  }

  @inline
  start(columns: Track, first: Track, second: Track): usize {
    const row = allocate(2 * (columns.count + OVERRUN), 16);
    if (isPipelined(columns, first)) pipelinedSweep<Rule>(row, columns, first, second, -1, 0);
    let border = splat(0);
    let j = 0;
    do {
      v128.store(row + 16 * usize(j), border);
      border = changetype<Rule>(0).hasGaps
        ? add(border, loadSplat(gapAddress(columns, j)))
        : splat(Infinity);
    } while (++j <= columns.count);
    return row;
  }

  @inline
  advance(row: usize, columns: Track, first: Track, second: Track, from: i32, to: i32): void {
    if (isPipelined(columns, first)) {
      pipelinedSweep<Rule>(row, columns, first, second, from, to);
    } else if (!SPHERE || (areNearby(columns, first) && areNearby(columns, second))) {
      sweep<Rule, Nearby>(row, columns, first, second, from, to);
    } else {
      sweep<Rule, Anywhere>(row, columns, first, second, from, to);
    }
  }

  @inline
  distance(sum: f64, _columnCount: i32, _rowCount: i32): f64 {
    return SCALE * sum;
  }
}

function sweep<Rule, Range>(
  row: usize,
  columns: Track,
  first: Track,
  second: Track,
  from: i32,
  to: i32,
): void {
  const rule = changetype<Rule>(0);
  const width = columns.count;
  const band = bandOf(columns, second);
  let i = from;
  do {
    const x = xOf(first.pointOrLast(i), second.point(i));
    const y = yOf(first.pointOrLast(i), second.point(i));
    const z = zOf(first.pointOrLast(i), second.point(i));
    const rowGap = rowGaps<Rule>(first, second, i);
    const j = max(0, i - band);
    const end = row + 16 * usize(min(width, i + band + 1));
    let cell = row + 16 * usize(j);
    let point = columns.point(j);
    let gap = rule.hasGaps ? gapAddress(columns, j) : 0;
    let diagonal = v128.load(cell);
    let left = rule.hasGaps ? add(diagonal, rowGap) : rowGap;
    v128.store(cell, left);
    do {
      cell += 16;
      const above = v128.load(cell);
      const squared = squaredTo(x, y, z, point);
      const cost = sizeof<Range>() == sizeof<Nearby>() ? nearbyLengths(squared) : lengths(squared);
      left = rule.next(cost, diagonal, above, left, rowGap, gap);
      v128.store(cell, left);
      diagonal = above;
      point = point.next;
      gap += 8;
    } while (cell != end);
  } while (++i < to);
}
