// Edit distance on real sequences (Chen, Özsu and Oria, 2005), by Myers's bit-vector recurrence
// (1999). O(nm). His Pv, Mv, Ph, Mh, Xh and Xv are rises, falls, grew, shrank, free and level.
import { Track } from "../../kernel/assembly/track";
import { measureInPairs, tabulatePair } from "../../kernel/assembly/two-pairs";
import { BitRows, Word } from "./bit-rows";
import { setThresholds } from "./matches";

export * from "../../kernel/assembly/exports";
export { prepare } from "./matches";

let normalize = false;

/** The carry tells how the cell left of a word changed from the row above: 1 grew, 2 shrank. */
@unmanaged
class Edr {
  @inline
  get firstCarry(): v128 {
    return i64x2.splat(1);
  }

  @inline
  advance(word: Word, matches: v128, carry: v128): v128 {
    const rises = word.rises;
    const falls = word.falls;
    const shrankBefore = i64x2.shr_u(carry, 1);
    const seeds = v128.or(matches, shrankBefore);
    const free = v128.or(v128.xor(i64x2.add(v128.and(seeds, rises), rises), rises), seeds);
    const grew = v128.or(falls, v128.not(v128.or(free, rises)));
    const shrank = v128.and(rises, free);

    const grewLeft = v128.or(i64x2.shl(grew, 1), v128.and(carry, i64x2.splat(1)));
    const shrankLeft = v128.or(i64x2.shl(shrank, 1), shrankBefore);
    const level = v128.or(matches, falls);
    word.rises = v128.or(shrankLeft, v128.not(v128.or(level, grewLeft)));
    word.falls = v128.and(grewLeft, level);
    return v128.or(i64x2.shr_u(grew, 63), i64x2.shl(i64x2.shr_u(shrank, 63), 1));
  }

  @inline
  distance(edits: f64, columnCount: f64, rowCount: f64): f64 {
    return normalize ? edits / max(columnCount, rowCount) : edits;
  }
}

export function configure(epsilon: f64, timeWindow: f64, normalized: f64): void {
  setThresholds(epsilon, timeWindow);
  normalize = normalized != 0;
}

export function measure(track: Track, others: usize, count: i32, results: usize): void {
  measureInPairs<BitRows<Edr>>(track, others, count, results);
}

export function tabulate(rows: Track, columns: Track, table: usize): f64 {
  return tabulatePair<BitRows<Edr>>(rows, columns, table);
}
