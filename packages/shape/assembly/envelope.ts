// The distance from every point of a stretch to a path: the lower envelope of its features.
// It takes the feature that is nearest at the middle, finds how far that stays so, and goes on with
// what is left on either side. O(k²) at worst, for k features.
import { elementAt } from "../../kernel/assembly/heap";
import { greater, lesser } from "../../kernel/assembly/lanes";
import { chordOfSine } from "../../kernel/assembly/space";
import { Path } from "./path";
import { Segment } from "./segment";
import { extent, Feature, features, findFeatures, stretchCount } from "./stretch";

// Distance changes no faster than position, so a piece this short, as a share, is taken whole.
const MIN_PIECE_SHARE: f64 = 1e-13;
// From this many features on, it pays to drop those that are too far to matter.
const MIN_FEATURES_TO_PRUNE = 8;

/** The size of the coordinates' differences, which their rounding errors follow. */
let scale: f64 = 0;
let left: f64 = 0;
let right: f64 = 0;

/** Calls `Visitor.piece(feature, from, to)` for pieces that cover a segment of length `span`. */
export function traceEnvelope<Visitor>(segment: Segment, span: f64, path: Path): void {
  scale = SPHERE ? 0.1 : span + sqrt(path.longest);
  for (let index = 0, count = stretchCount(span); index < count; index++) {
    const found = findFeatures(segment, span, index, count, path);
    trace<Visitor>(0, extent, found);
  }
}

/** The quadratic of a feature at `x`. @inline */
export function quadratic(feature: Feature, x: f64): f64 {
  const linear = feature.slope * x + feature.offset;
  return linear * linear + (SPHERE ? feature.aside * (1 + x * x) : feature.aside);
}

/** Turns a term of a feature's quadratic into the term of one that rises with the distance. @inline */
function ordered(feature: Feature, term: f64, unitTerm: f64): f64 {
  return SPHERE && feature.far > 0 ? 2 * unitTerm - term : term;
}

/** @inline */
function valueAt(feature: Feature, x: f64): f64 {
  return ordered(feature, quadratic(feature, x), 1 + x * x);
}

/** @inline */
function halfSlopeAt(feature: Feature, x: f64): f64 {
  const flat = feature.slope * (feature.slope * x + feature.offset);
  return ordered(feature, SPHERE ? flat + feature.aside * x : flat, x);
}

/** @inline */
function curvature(feature: Feature): f64 {
  const flat = feature.slope * feature.slope;
  return ordered(feature, SPHERE ? flat + feature.aside : flat, 1);
}

function trace<Visitor>(start: f64, to: f64, available: i32): void {
  let from = start;
  let count = available;
  while (true) {
    const middle = (from + to) / 2;
    let nearestIndex = 0;
    let value: f64 = Infinity;
    for (let index = 0; index < count; index++) {
      const feature = elementAt(features, index);
      const here = valueAt(feature, middle);
      const nearer = i32(feature.from <= middle) & i32(middle <= feature.to) & i32(here < value);
      nearestIndex = select(index, nearestIndex, nearer);
      value = select(here, value, nearer);
    }
    const nearest = elementAt(features, nearestIndex);
    left = from;
    right = to;
    if (to - from > MIN_PIECE_SHARE * extent) narrowTo(nearest, value, middle, count);
    const before = left;
    const after = right;
    changetype<Visitor>(0).piece(nearest, before, after);

    const reach = sqrt(value) + (to - from) / 2;
    if (before > from) trace<Visitor>(from, before, keepRelevant(count, from, before, reach));
    if (after >= to) return;
    from = after;
    count = keepRelevant(count, from, to, reach);
  }
}

/** Moves `left` and `right` in from both sides, to where `nearest` stops being the nearest. */
function narrowTo(nearest: Feature, value: f64, middle: f64, count: i32): void {
  left = greater(left, nearest.from);
  right = lesser(right, nearest.to);
  if (count == 1) return;
  // A path that doubles back has equal features, so another must be nearer by more than rounding.
  const noise = 4e-15 * scale;
  const margin = 4e-15 * value + noise * (sqrt(value) + noise);
  const slope = halfSlopeAt(nearest, middle);
  const ownCurvature = curvature(nearest);
  for (let index = 0; index < count; index++) {
    const other = elementAt(features, index);
    if (i32(other == nearest) | i32(other.from >= right) | i32(other.to <= left)) continue;

    // The other is nearer where a u² + 2 b u + c is negative, with u measured from the middle.
    const a = curvature(other) - ownCurvature;
    const b = halfSlopeAt(other, middle) - slope;
    const c = valueAt(other, middle) - value + margin;
    const discriminant = b * b - a * c;
    if (discriminant <= 0) {
      if (c < 0) exclude(other, -Infinity, Infinity, middle);
      continue;
    }
    const q = -(b + copysign(sqrt(discriminant), b));
    const falls = middle + (q < 0 ? q / a : c / q);
    const rises = middle + (q < 0 ? c / q : q / a);
    if (a >= 0) {
      exclude(other, falls, rises, middle);
    } else {
      exclude(other, -Infinity, rises, middle);
      exclude(other, falls, Infinity, middle);
    }
  }
}

/** Excludes the range where another feature is nearer, which lies to one side of the middle. @inline */
function exclude(other: Feature, from: f64, to: f64, middle: f64): void {
  const start = greater(from, other.from);
  const end = lesser(to, other.to);
  if (start >= end) return;
  if (start >= middle) right = lesser(right, start);
  else if (end <= middle) left = greater(left, end);
}

/** Moves to the front the features that can be within `reach` between two places, and counts them. */
function keepRelevant(count: i32, from: f64, to: f64, reach: f64): i32 {
  const limit = count < MIN_FEATURES_TO_PRUNE || (SPHERE && reach >= 1) ? Infinity : reach * reach;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const feature = elementAt(features, index);
    if (feature.from >= to || feature.to <= from) continue;
    if (limit < Infinity && leastBetween(feature, from, to) > limit * (1 + 1e-12)) continue;
    if (index != kept)
      swap(changetype<usize>(feature), changetype<usize>(elementAt(features, kept)));
    kept++;
  }
  return kept;
}

/** No more than a feature's least squared distance, or squared sine, between two places. @inline */
function leastBetween(feature: Feature, from: f64, to: f64): f64 {
  const first = feature.slope * from + feature.offset;
  const last = feature.slope * to + feature.offset;
  const linear = first * last <= 0 ? 0 : lesser(first * first, last * last);
  return feature.aside + (SPHERE ? linear / (1 + to * to) : linear);
}

/** @inline */
function swap(a: usize, b: usize): void {
  for (let at: usize = 0; at < offsetof<Feature>(); at += 16) {
    const held = v128.load(a + at);
    v128.store(a + at, v128.load(b + at));
    v128.store(b + at, held);
  }
}

/** The squared distance to a feature from the place `x`. @inline */
export function squaredAt(feature: Feature, x: f64): f64 {
  if (!SPHERE) return quadratic(feature, x);
  const chord = chordOfSine(quadratic(feature, x) / (1 + x * x));
  return feature.far > 0 ? 4 - chord : chord;
}
