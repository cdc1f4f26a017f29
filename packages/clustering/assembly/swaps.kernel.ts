// FasterPAM's inner loop: the change in loss from swapping one item for each of the medoids.

/**
 * `row` holds the item's distances, `first` each item's i32 medoid, and `toFirst` and `toSecond`
 * its distances to the nearest two. Returns what the item would save as one more medoid, and
 * corrects each medoid's removal loss in `changes`. `toSecond` is padded with zeros.
 */
export function evaluateSwaps(
  size: usize,
  row: usize,
  first: usize,
  toFirst: usize,
  toSecond: usize,
  changes: usize,
  hits: usize,
): f64 {
  // Few items are nearer than their second medoid. Listing them keeps a branch out of both loops.
  let hitsEnd = hits;
  for (let at: usize = 0; at < 8 * size; at += 16) {
    store<u32>(hitsEnd, at);
    hitsEnd += 4 * <usize>v128.any_true(f64x2.lt(v128.load(row + at), v128.load(toSecond + at)));
  }
  let savings = f64x2.splat(0);
  for (let hit = hits; hit < hitsEnd; hit += 4) {
    const at: usize = load<u32>(hit);
    const second = v128.load(toSecond + at);
    const distance = f64x2.pmin(v128.load(row + at), second);
    const kept = f64x2.pmax(distance, v128.load(toFirst + at));
    savings = f64x2.add(savings, f64x2.sub(kept, distance));
    const change = f64x2.sub(kept, second);
    const low = changes + 8 * load<u32>(first + (at >> 1));
    store<f64>(low, load<f64>(low) + f64x2.extract_lane(change, 0));
    const high = changes + 8 * load<u32>(first + (at >> 1), 4);
    store<f64>(high, load<f64>(high) + f64x2.extract_lane(change, 1));
  }
  return f64x2.extract_lane(savings, 0) + f64x2.extract_lane(savings, 1);
}
