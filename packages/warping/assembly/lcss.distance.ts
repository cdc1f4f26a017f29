// Longest common subsequence (Vlachos, Kollios and Gunopulos, 2002), by the bit-vector recurrence
// of Crochemore, Iliopoulos, Pinzon and Reid (2001). A cell counts the points left unmatched. O(nm).
import { Track } from "../../kernel/assembly/track";
import { measureInPairs, tabulatePair } from "../../kernel/assembly/two-pairs";
import { BitRows, Word } from "./bit-rows";
import { setThresholds } from "./matches";

export * from "../../kernel/assembly/exports";
export { prepare } from "./matches";

@unmanaged
class Lcss {
  @inline
  get firstCarry(): v128 {
    return i64x2.splat(0);
  }

  @inline
  advance(word: Word, matches: v128, carry: v128): v128 {
    const open = word.rises;
    const taken = v128.and(open, matches);
    const sum = i64x2.add(i64x2.add(open, taken), carry);
    const rises = v128.or(sum, v128.andnot(open, matches));
    word.rises = rises;
    word.falls = v128.not(rises);
    return i64x2.shr_u(v128.or(taken, v128.andnot(open, sum)), 63);
  }

  @inline
  distance(unmatched: f64, columnCount: f64, rowCount: f64): f64 {
    return 1 - (columnCount + rowCount - unmatched) / 2 / min(columnCount, rowCount);
  }
}

export function configure(epsilon: f64, timeWindow: f64): void {
  setThresholds(epsilon, timeWindow);
}

export function measure(track: Track, others: usize, count: i32, results: usize): void {
  measureInPairs<BitRows<Lcss>>(track, others, count, results);
}

export function tabulate(rows: Track, columns: Track, table: usize): f64 {
  return tabulatePair<BitRows<Lcss>>(rows, columns, table);
}
