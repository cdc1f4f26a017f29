// The program that LCSS and EDR share. Neighbouring cells differ by at most one, so a row is two
// bit sets, where it rises and where it falls, and one step of arithmetic advances 64 cells.
import { allocate } from "../../kernel/assembly/heap";
import { xOf, yOf, zOf } from "../../kernel/assembly/space";
import { setNumber, Track } from "../../kernel/assembly/track";
import { DynamicProgram } from "../../kernel/assembly/two-pairs";
import { hasTimeWindow, inWindowBits, nearBits, wordCount } from "./matches";

/** 64 cells of the latest row, in each lane. */
@unmanaged
export class Word {
  rises: v128;
  falls: v128;
}

/**
 * `Rule` gives `advance(word, matches, carry): carry`, the `firstCarry` of a row, and
 * `distance(edits, columnCount, rowCount)`. Both rules count edits, so row 0 rises all along and
 * column 0 holds the row's index.
 */
@unmanaged
export class BitRows<Rule> extends DynamicProgram {
  @inline
  start(columns: Track, _first: Track, _second: Track): usize {
    const words = wordCount(columns.count);
    const row = allocate(words, offsetof<Word>());
    for (let index = 0; index < words; index++) {
      wordAt(row, index).rises = i64x2.splat(-1);
      wordAt(row, index).falls = i64x2.splat(0);
    }
    return row;
  }

  advance(row: usize, columns: Track, first: Track, second: Track, from: i32, to: i32): void {
    const rule = changetype<Rule>(0);
    const words = wordCount(columns.count);
    const lastOfFirst = first.count - 1;
    const timed = hasTimeWindow();
    let i = from;
    do {
      const firstRow = min(i, lastOfFirst);
      const upper = first.point(firstRow);
      const lower = second.point(i);
      let carry = rule.firstCarry;
      let index = 0;
      do {
        let matches = nearBits(
          xOf(upper, lower),
          yOf(upper, lower),
          zOf(upper, lower),
          columns,
          index,
        );
        if (timed)
          matches = v128.and(matches, inWindowBits(first, firstRow, second, i, columns, index));
        carry = rule.advance(wordAt(row, index), matches, carry);
      } while (++index < words);
    } while (++i < to);
  }

  @inline
  cell(row: usize, rowIndex: i32, column: i32, lane: i32): f64 {
    let edits = rowIndex;
    for (let start = 0; start < column; start += 64) {
      const wanted: u64 = u64(-1) >> u64(max(0, start + 64 - column));
      edits += change(wordAt(row, start >> 6), wanted, lane);
    }
    return f64(edits);
  }

  copyRow(row: usize, rowIndex: i32, width: i32, target: usize): void {
    for (let j = 0, edits = rowIndex; j <= width; j++) {
      setNumber(target, j, f64(edits));
      if (j < width) edits += change(wordAt(row, j >> 6), u64(1) << u64(j & 63), 0);
    }
  }

  @inline
  distance(edits: f64, columnCount: i32, rowCount: i32): f64 {
    return changetype<Rule>(0).distance(edits, f64(columnCount), f64(rowCount));
  }
}

/** @inline */
function wordAt(row: usize, index: i32): Word {
  return changetype<Word>(row + usize(index) * offsetof<Word>());
}

/** How much a row changes over the `wanted` cells of a word. @inline */
function change(word: Word, wanted: u64, lane: i32): i32 {
  const bits = changetype<usize>(word) + 8 * usize(lane);
  const rises = popcnt(load<u64>(bits, offsetof<Word>("rises")) & wanted);
  return i32(rises - popcnt(load<u64>(bits, offsetof<Word>("falls")) & wanted));
}
