// Discrete Fréchet distance (Eiter and Mannila, 1994): the least largest distance along a warping
// path. O(nm). Only comparisons are needed, so cells hold squares.
import { allocate } from "../../kernel/assembly/heap";
import { greatest, least, splat } from "../../kernel/assembly/lanes";
import { lengthOf, squaredTo, xOf, yOf, zOf } from "../../kernel/assembly/space";
import { createTrack, Track } from "../../kernel/assembly/track";
import { measureInPairs, tabulatePair } from "../../kernel/assembly/two-pairs";
import { ValueRows } from "../../kernel/assembly/value-rows";

export * from "../../kernel/assembly/exports";

/** @inline */
function nextCell(squared: v128, diagonal: v128, above: v128, left: v128): v128 {
  return greatest(squared, least(left, least(diagonal, above)));
}

@unmanaged
class DiscreteFrechet extends ValueRows {
  @inline
  start(columns: Track, _first: Track, _second: Track): usize {
    const row = allocate(columns.count + 1, 16);
    v128.store(row, splat(0));
    let j = columns.count;
    do v128.store(row + 16 * usize(j), splat(Infinity));
    while (--j > 0);
    return row;
  }

  /** Two rows a sweep, as one alone would wait on each cell. Taking a row twice changes nothing. */
  advance(row: usize, columns: Track, first: Track, second: Track, from: i32, to: i32): void {
    const last = row + 16 * usize(columns.count);
    let i = from;
    do {
      const next = min(i + 1, to - 1);
      const x = xOf(first.pointOrLast(i), second.point(i));
      const y = yOf(first.pointOrLast(i), second.point(i));
      const z = zOf(first.pointOrLast(i), second.point(i));
      const nextX = xOf(first.pointOrLast(next), second.point(next));
      const nextY = yOf(first.pointOrLast(next), second.point(next));
      const nextZ = zOf(first.pointOrLast(next), second.point(next));
      let cell = row;
      let point = columns.point(0);
      let diagonal = v128.load(row);
      let left = splat(Infinity);
      let nextLeft = left;
      v128.store(row, left);
      do {
        cell += 16;
        const above = v128.load(cell);
        const value = nextCell(squaredTo(x, y, z, point), diagonal, above, left);
        nextLeft = nextCell(squaredTo(nextX, nextY, nextZ, point), left, value, nextLeft);
        v128.store(cell, nextLeft);
        left = value;
        diagonal = above;
        point = point.next;
      } while (cell != last);
      i += 2;
    } while (i < to);
  }

  @inline
  distance(squared: f64, _columnCount: i32, _rowCount: i32): f64 {
    return lengthOf(squared);
  }
}

export function prepare(coordinates: usize, count: i32): Track {
  return createTrack<Track>(coordinates, count);
}

export function measure(track: Track, others: usize, count: i32, results: usize): void {
  measureInPairs<DiscreteFrechet>(track, others, count, results);
}

export function tabulate(rows: Track, columns: Track, table: usize): f64 {
  return tabulatePair<DiscreteFrechet>(rows, columns, table);
}
