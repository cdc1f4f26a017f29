// The inner loops of k-means. A point is measured against four centres at a time: centres are laid
// out in groups of four, and within a group axis by axis.
// biome-ignore-all lint/style/useConst: the caller sets the exported globals.

const GROUP_BYTES: usize = 32;

export let dimensions: usize = 0;
/** f64: the points, one after another. */
export let points: usize = 0;
/** f64: each point's weight, `weightBytes` apart. That is 0 if all points share one. */
export let weights: usize = 0;
export let weightBytes: usize = 0;
/** i32: each point's centre. */
export let labels: usize = 0;
/** f64: at least the distance to a point's own centre, and at most that to any other. */
export let upper: usize = 0;
export let lower: usize = 0;
/** f64: for each centre, the weighted sum of its points and then their weight. */
export let totals: usize = 0;
/** f64: for each centre, how far it last moved, and the farthest that any other did. */
export let moves: usize = 0;
/** f64: the centres in groups, and the squared distances from one point to them. */
export let centres: usize = 0;
export let squares: usize = 0;

/** Fills `squares` for the first `count` centres. @inline */
function measure(point: usize, count: usize): void {
  const first = points + 8 * point * dimensions;
  const last = first + 8 * dimensions;
  let centre = centres;
  for (let out = squares, end = squares + 8 * count; out < end; out += GROUP_BYTES) {
    let low = f64x2.splat(0);
    let high = low;
    for (let axis = first; axis < last; axis += 8, centre += GROUP_BYTES) {
      const x = v128.load64_splat(axis);
      const toLow = f64x2.sub(x, v128.load(centre));
      const toHigh = f64x2.sub(x, v128.load(centre, 16));
      low = f64x2.add(low, f64x2.mul(toLow, toLow));
      high = f64x2.add(high, f64x2.mul(toHigh, toHigh));
    }
    v128.store(out, low);
    v128.store(out, high, 16);
  }
}

/** Adds a point to a centre's totals, or with `sign` -1 takes it out. @inline */
function addToTotals(point: usize, label: usize, sign: f64): void {
  const first = points + 8 * point * dimensions;
  const weight = sign * load<f64>(weights + weightBytes * point);
  let total = totals + 8 * label * (dimensions + 1);
  for (let axis = first, last = first + 8 * dimensions; axis < last; axis += 8, total += 8) {
    store<f64>(total, load<f64>(total) + weight * load<f64>(axis));
  }
  store<f64>(total, load<f64>(total) + weight);
}

/** Finds a point's nearest centre, the first among equals, and makes both its bounds exact. @inline */
function nearestCentre(point: usize, count: usize): usize {
  measure(point, count);
  let best = f64x2.splat(Infinity);
  let second = best;
  let places = i64x2.splat(0);
  let place = i64x2(0, 1);
  for (let at = squares, end = squares + 8 * count; at < end; at += 16) {
    const square = v128.load(at);
    places = v128.bitselect(place, places, f64x2.lt(square, best));
    second = f64x2.pmin(second, f64x2.pmax(best, square));
    best = f64x2.pmin(best, square);
    place = i64x2.add(place, i64x2.splat(2));
  }
  const across = v128.shuffle<f64>(best, best, 1, 0);
  const seconds = f64x2.pmin(second, v128.shuffle<f64>(second, second, 1, 0));
  const secondBest = f64x2.pmin(seconds, f64x2.pmax(best, across));
  const bounds = f64x2.sqrt(v128.shuffle<f64>(f64x2.pmin(best, across), secondBest, 0, 2));
  store<f64>(upper + 8 * point, f64x2.extract_lane(bounds, 0));
  store<f64>(lower + 8 * point, f64x2.extract_lane(bounds, 1));
  const winners = v128.or(places, f64x2.gt(best, across));
  return min(<u32>i32x4.extract_lane(winners, 0), <u32>i32x4.extract_lane(winners, 2));
}

/** Gives the points from `start` up to `end` their nearest centres, and adds them to the totals. */
export function assign(start: usize, end: usize, count: usize): void {
  for (let point = start; point < end; point++) {
    const label = nearestCentre(point, count);
    store<u32>(labels + 4 * point, label);
    addToTotals(point, label, 1);
  }
}

/** After the centres moved, reassigns the points whose bounds cross; returns how many changed. */
export function reassign(start: usize, end: usize, count: usize): usize {
  // Listing those points first keeps an unpredictable branch out of both loops.
  const toCheck = squares + 8 * count + GROUP_BYTES;
  let listEnd = toCheck;
  for (let point = start; point < end; point++) {
    const move = moves + 16 * load<u32>(labels + 4 * point);
    const toOwn = load<f64>(upper + 8 * point) + load<f64>(move);
    const toOthers = load<f64>(lower + 8 * point) - load<f64>(move, 8);
    store<f64>(upper + 8 * point, toOwn);
    store<f64>(lower + 8 * point, toOthers);
    store<u32>(listEnd, point);
    listEnd += 4 * <usize>(toOwn >= toOthers);
  }
  let changed: usize = 0;
  for (let at = toCheck; at < listEnd; at += 4) {
    const point: usize = load<u32>(at);
    const old: usize = load<u32>(labels + 4 * point);
    const label = nearestCentre(point, count);
    if (label == old) continue;
    store<u32>(labels + 4 * point, label);
    addToTotals(point, old, -1);
    addToTotals(point, label, 1);
    changed++;
  }
  return changed;
}

/** With `upper` holding squared distances: adds to `totals` the inertia with each centre added. */
export function tryCentres(start: usize, end: usize, count: usize): void {
  for (let point = start; point < end; point++) {
    measure(point, count);
    const current = v128.load64_splat(upper + 8 * point);
    const weight = v128.load64_splat(weights + weightBytes * point);
    for (let at: usize = 0; at < 8 * count; at += 16) {
      const lowered = f64x2.pmin(current, v128.load(squares + at));
      v128.store(totals + at, f64x2.add(v128.load(totals + at), f64x2.mul(weight, lowered)));
    }
  }
}

/** With `upper` holding squared distances: lowers them to those to the first centre. */
export function addCentre(start: usize, end: usize): void {
  for (let point = start; point < end; point++) {
    measure(point, 1);
    const lowered = f64x2.pmin(v128.load64_splat(upper + 8 * point), v128.load(squares));
    store<f64>(upper + 8 * point, f64x2.extract_lane(lowered, 0));
  }
}
