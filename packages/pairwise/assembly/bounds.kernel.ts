// Lower bounds from one query to a run of summaries. See src/summary.ts for what a summary holds.
import {
  add,
  greater,
  greatest,
  high,
  loadSplat,
  low,
  mul,
  splat,
  sub,
} from "../../kernel/assembly/lanes";

// Byte offsets of a summary's parts, among its low ends and again among its high ends.
const HULL: usize = 0;
const COUNT: usize = 32;
const CENTROIDS: usize = 48;
const CENTROID_BYTES: usize = 128;

let highEnds: usize = 0;
let featuresStart: usize = 0;
let forwardShare: f64 = 0;
let backwardShare: f64 = 0;
let sums = false;
let apart: f64 = Infinity;

export function configure(
  intervals: i32,
  forward: f64,
  backward: f64,
  summed: bool,
  matchReach: f64,
): void {
  highEnds = 8 * usize(intervals);
  forwardShare = forward;
  backwardShare = backward;
  sums = summed;
  apart = matchReach;
  featuresStart = CENTROIDS + (forward > 0 || summed ? CENTROID_BYTES : 0);
}

/** The gaps between two pairs of intervals; negative where they overlap. @inline */
function gaps(a: usize, b: usize): v128 {
  return greatest(
    sub(v128.load(a), v128.load(b + highEnds)),
    sub(v128.load(b), v128.load(a + highEnds)),
  );
}

/** @inline */
function widestGap(query: usize, summary: usize, from: usize, to: usize): f64 {
  let widest = splat(0);
  for (let at = from; at < to; at += 16) widest = greatest(widest, gaps(query + at, summary + at));
  return greater(low(widest), high(widest));
}

/** The mean distance of the four centroids of `from` to the hull of `to`. @inline */
function meanGap(from: usize, to: usize): f64 {
  let early = splat(0);
  let late = splat(0);
  for (let direction: usize = 0; direction < 4; direction++) {
    const hullLow = loadSplat(to + HULL + 8 * direction);
    const hullHigh = loadSplat(to + HULL + highEnds + 8 * direction);
    const lows = from + CENTROIDS + 32 * direction;
    const highs = lows + highEnds;
    early = greatest(
      early,
      greatest(sub(v128.load(lows), hullHigh), sub(hullLow, v128.load(highs))),
    );
    late = greatest(
      late,
      greatest(sub(v128.load(lows, 16), hullHigh), sub(hullLow, v128.load(highs, 16))),
    );
  }
  const sum = mul(add(early, late), splat(0.25));
  return low(sum) + high(sum);
}

export function lowerBounds(query: usize, first: usize, count: i32, results: usize): void {
  let summary = first;
  for (let index = 0; index < count; index++, summary += 2 * highEnds) {
    let bound = widestGap(query, summary, featuresStart, highEnds);
    if (featuresStart > CENTROIDS) {
      const forward = meanGap(query, summary);
      const backward = meanGap(summary, query);
      bound = greater(bound, forwardShare * forward + backwardShare * backward);
      if (sums) {
        const forwardSum = forward * load<f64>(query + COUNT);
        bound = greater(bound, greater(forwardSum, backward * load<f64>(summary + COUNT)));
      }
    }
    if (apart < Infinity && widestGap(query, summary, HULL, COUNT) > apart)
      bound = greater(bound, 1);
    store<f64>(results + 8 * usize(index), bound);
  }
}
