// Edit distance with real penalty (Chen and Ng, 2004): a point that is left out costs its distance
// to the gap point. O(nm).
import { allocate } from "../../kernel/assembly/heap";
import { add, least, loadSplat, low, splat } from "../../kernel/assembly/lanes";
import { lengths, Point, squaredBetween } from "../../kernel/assembly/space";
import { setNumber, Track } from "../../kernel/assembly/track";
import { measureInPairs, tabulatePair } from "../../kernel/assembly/two-pairs";
import { storeUnitVector } from "../../kernel/assembly/unit-vector";
import { SummedRows } from "./summed-rows";
import { prepare as prepareSummed } from "./summed-track";

export * from "../../kernel/assembly/exports";

const gap = changetype<Point>(memory.data(offsetof<Point>(), 8));

@unmanaged
class Erp {
  @inline
  get hasGaps(): bool {
    return true;
  }

  @inline
  next(cost: v128, diagonal: v128, above: v128, left: v128, rowGap: v128, columnGap: usize): v128 {
    return least(add(left, loadSplat(columnGap)), least(add(diagonal, cost), add(above, rowGap)));
  }
}

export function configure(x: f64, y: f64): void {
  gap.x = x;
  gap.y = y;
  if (SPHERE) storeUnitVector(f64x2(x, y), gap);
}

export function prepare(coordinates: usize, count: i32): Track {
  const track = prepareSummed(coordinates, count);
  track.gaps = allocate(count, 8);
  for (let index = 0; index < count; index++) {
    setNumber(track.gaps, index, low(lengths(splat(squaredBetween(track.point(index), gap)))));
  }
  return track;
}

export function measure(track: Track, others: usize, count: i32, results: usize): void {
  measureInPairs<SummedRows<Erp>>(track, others, count, results);
}

export function tabulate(rows: Track, columns: Track, table: usize): f64 {
  return tabulatePair<SummedRows<Erp>>(rows, columns, table);
}
