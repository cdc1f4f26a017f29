// Dynamic time warping (Berndt and Clifford, 1994): the least sum of distances along a warping path.
// O(nm), or O(nw) within a band of width w.
import { add, least } from "../../kernel/assembly/lanes";
import { Track } from "../../kernel/assembly/track";
import { measureInPairs, tabulatePair } from "../../kernel/assembly/two-pairs";
import { SummedRows } from "./summed-rows";
import { setWindow } from "./summed-track";

export * from "../../kernel/assembly/exports";
export { prepare } from "./summed-track";

@unmanaged
class Dtw {
  @inline
  get hasGaps(): bool {
    return false;
  }

  @inline
  next(cost: v128, diagonal: v128, above: v128, left: v128, _rowGap: v128, _gap: usize): v128 {
    return add(cost, least(left, least(diagonal, above)));
  }
}

export function configure(window: f64): void {
  setWindow(window);
}

export function measure(track: Track, others: usize, count: i32, results: usize): void {
  measureInPairs<SummedRows<Dtw>>(track, others, count, results);
}

export function tabulate(rows: Track, columns: Track, table: usize): f64 {
  return tabulatePair<SummedRows<Dtw>>(rows, columns, table);
}
