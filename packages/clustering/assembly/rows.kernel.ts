// Work on one row of a condensed matrix: the distances from item `i` to the items after it, which
// the caller has copied into `row` at those items' indices.
// biome-ignore-all lint/style/useConst: the caller sets the exported globals.

export let size: usize = 0;
export let listLength: usize = 0;
/** f64 for each item: the row; its term for `clamp` or `scale`; the last distance of its list. */
export let row: usize = 0;
export let terms: usize = 0;
export let radii: usize = 0;
/** For each item, its nearest others so far, nearest first: their f64 distances and i32 indices. */
export let listDistances: usize = 0;
export let listItems: usize = 0;
/** For each item, its i32 group and its f64 share of that; for each group, its f64 total. */
export let groups: usize = 0;
export let shares: usize = 0;
export let totals: usize = 0;

const CLAMP = 0;
const SQUARE = 1;
const SCALE = 2;

/** @inline */
function transform(i: usize, mode: i32): void {
  const own = v128.load64_splat(terms + 8 * i);
  const toTerms = terms - row;
  for (let at = row + 8 * (i + 1), end = row + 8 * size; at < end; at += 16) {
    const distances = v128.load(at);
    if (mode == SQUARE) v128.store(at, f64x2.mul(distances, distances));
    else {
      const theirs = v128.load(at + toTerms);
      if (mode == CLAMP) v128.store(at, f64x2.pmax(distances, f64x2.pmax(own, theirs)));
      else v128.store(at, f64x2.mul(distances, f64x2.add(own, theirs)));
    }
  }
}

/** Raises each distance to the terms of both its items. */
export function clamp(i: usize): void {
  transform(i, CLAMP);
}

export function square(i: usize): void {
  transform(i, SQUARE);
}

/** Multiplies each distance by the sum of the terms of its items. */
export function scale(i: usize): void {
  transform(i, SCALE);
}

/** @inline */
function insert(owner: usize, item: usize, distance: f64): void {
  if (distance >= load<f64>(radii + 8 * owner)) return;
  const first = listDistances + 8 * owner * listLength;
  const last = first + 8 * listLength - 8;
  let at = last;
  let itemAt = listItems + ((last - listDistances) >> 1);
  for (; at > first && load<f64>(at - 8) > distance; at -= 8, itemAt -= 4) {
    store<f64>(at, load<f64>(at - 8));
    store<u32>(itemAt, load<u32>(itemAt - 4));
  }
  store<f64>(at, distance);
  store<u32>(itemAt, item);
  store<f64>(radii + 8 * owner, load<f64>(last));
}

/** Lanes are set for two distances that are valid and belong in neither item's list. @inline */
function canSkip(distances: v128, theirRadii: v128, ownRadius: v128, maxDistance: v128): v128 {
  const isFar = f64x2.ge(distances, f64x2.pmax(theirRadii, ownRadius));
  return v128.and(isFar, f64x2.le(distances, maxDistance));
}

/** Offers each distance to the lists of both its items. False if one is not from 0 to `maxDistance`. */
export function listNearest(i: usize, maxDistance: f64): bool {
  const distances = row;
  const theirs = radii;
  const end = size;
  const limit = f64x2.splat(maxDistance);
  const own = v128.load64_splat(theirs + 8 * i);
  // Listing the few that matter, as an index and a mask of four bits, keeps a branch out of the long loop.
  let hitsEnd = totals;
  for (let j = i + 1; j < end; j += 4) {
    const low = canSkip(v128.load(distances + 8 * j), v128.load(theirs + 8 * j), own, limit);
    const high = canSkip(
      v128.load(distances + 8 * j, 16),
      v128.load(theirs + 8 * j, 16),
      own,
      limit,
    );
    const lanes = 15 ^ i32x4.bitmask(v128.shuffle<i32>(low, high, 0, 2, 4, 6));
    store<u32>(hitsEnd, (j << 4) | lanes);
    hitsEnd += 4 * <usize>(lanes != 0);
  }
  for (let hit = totals; hit < hitsEnd; hit += 4) {
    for (let lanes = load<u32>(hit) & 15; lanes != 0; lanes &= lanes - 1) {
      const j: usize = (load<u32>(hit) >> 4) + ctz(lanes);
      if (j >= end) break;
      const distance = load<f64>(distances + 8 * j);
      if (!(distance >= 0 && distance <= maxDistance)) return false;
      insert(i, j, distance);
      insert(j, i, distance);
    }
  }
  return true;
}

const MIN = 0;
const MAX = 1;
const MEAN = 2;

/** Folds the distances into the totals of their items' groups. @inline */
function fold(i: usize, mode: i32): void {
  const distances = row;
  const groupOf = groups;
  const shareOf = shares;
  const totalOf = totals;
  const ownShare = load<f64>(shareOf + 8 * i);
  for (let j = i + 1, end = size; j < end; j++) {
    const total = totalOf + 8 * load<u32>(groupOf + 4 * j);
    if (mode == MEAN) {
      const share = ownShare * load<f64>(shareOf + 8 * j);
      store<f64>(total, load<f64>(total) + share * load<f64>(distances + 8 * j));
    } else {
      // The vector forms of min and max have no branch.
      const old = v128.load64_zero(total);
      const distance = v128.load64_zero(distances + 8 * j);
      const folded = mode == MIN ? f64x2.pmin(old, distance) : f64x2.pmax(old, distance);
      store<f64>(total, f64x2.extract_lane(folded, 0));
    }
  }
}

export function foldMin(i: usize): void {
  fold(i, MIN);
}

export function foldMax(i: usize): void {
  fold(i, MAX);
}

export function foldMean(i: usize): void {
  fold(i, MEAN);
}
