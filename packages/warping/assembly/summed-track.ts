// What the sweeps of DTW and ERP need to know of a track and of the band.
import { gather, greater, splat } from "../../kernel/assembly/lanes";
import { NEARBY, squaredBetween } from "../../kernel/assembly/space";
import { createTrack, Track } from "../../kernel/assembly/track";

@unmanaged
export class SummedTrack extends Track {
  /** With gaps, the cost of leaving out each point. */
  gaps: usize;
  /** On the sphere, the longest chord from the first point to another. */
  reach: f64;
}

let window = i32.MAX_VALUE;

/** Keeps the path within `width` cells of the diagonal, or as many as the lengths differ by. */
export function setWindow(width: f64): void {
  window = i32(min(width, f64(i32.MAX_VALUE)));
}

/** The band depends on both lengths. @inline */
export function shareBand(first: Track, second: Track): bool {
  return window == i32.MAX_VALUE || first.count == second.count;
}

/** How many cells a row reaches to either side of the diagonal. @inline */
export function bandOf(columns: Track, rows: Track): i32 {
  return min(max(window, abs(columns.count - rows.count)), max(columns.count, rows.count));
}

export function prepare(coordinates: usize, count: i32): SummedTrack {
  const track = createTrack<SummedTrack>(coordinates, count);
  let squared: f64 = 0;
  for (let index = 1; SPHERE && index < count; index++) {
    squared = greater(squared, squaredBetween(track.point(0), track.point(index)));
  }
  track.reach = sqrt(squared);
  return track;
}

/** Whether every point of one track is `NEARBY` every point of the other. @inline */
export function areNearby(a: Track, b: Track): bool {
  const reaches = changetype<SummedTrack>(a).reach + changetype<SummedTrack>(b).reach;
  return sqrt(squaredBetween(a.point(0), b.point(0))) + reaches < 0.999 * sqrt(NEARBY);
}

/** @inline */
export function gapAddress(track: Track, index: i32): usize {
  return changetype<SummedTrack>(track).gaps + 8 * usize(index);
}

/** The cost of leaving out row `i` in each lane. @inline */
export function rowGaps<Rule>(first: Track, second: Track, i: i32): v128 {
  if (!changetype<Rule>(0).hasGaps) return splat(Infinity);
  return gather(gapAddress(first, min(i, first.count - 1)), gapAddress(second, i));
}
