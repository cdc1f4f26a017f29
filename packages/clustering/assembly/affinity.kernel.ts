// One row of one iteration of affinity propagation, in single precision, four columns at a time.
//
// Responsibilities are not stored. Undamped, r(i,k) is s(i,k) less the row's maximum of a + s,
// plus, in the column of that maximum, its margin over the second largest. Damped, it is therefore
//   weight × s(i,k) − rowMax(i) + margin(i,k),  where few columns have a margin.
// The long loops leave the margins out, and short ones correct for them. One call updates the
// availabilities of the last iteration and the responsibilities of this one.
//
// A row is its similarities and its availabilities, each `width` bytes, then its damped maximum,
// and then slots of a column's offset and its margin.

const VECTOR_BYTES: usize = 16;
/** Rows are a whole number of chunks wide. */
const CHUNK_BYTES: usize = 256;
const SLOT_BYTES: usize = 8;
// When all are taken, the smallest margin, which damping has nearly erased, is replaced.
const SLOTS: usize = 31;
// Numbers stop this far short of zero: decaying through the subnormal numbers is slow.
const TINY: f32 = 1e-30;

/** @inline */
function positive(values: v128): v128 {
  return f32x4.pmax(values, f32x4.splat(0));
}

/** The largest lane, in every lane. @inline */
function maxLane(values: v128): v128 {
  const pairs = f32x4.pmax(values, v128.shuffle<f32>(values, values, 1, 0, 3, 2));
  return f32x4.pmax(pairs, v128.shuffle<f32>(pairs, pairs, 2, 3, 0, 1));
}

/** Damps the margins, and adds `gain` to that of the column `argMax`. */
function addMargin(slots: usize, damping: f32, argMax: usize, gain: f32): void {
  let own: usize = 0;
  let smallest = slots;
  for (let slot = slots; slot < slots + SLOTS * SLOT_BYTES; slot += SLOT_BYTES) {
    const margin = damping * load<f32>(slot, 4);
    store<f32>(slot, margin > TINY ? margin : 0, 4);
    if (load<u32>(slot) == argMax && margin > TINY) own = slot;
    if (margin < load<f32>(smallest, 4)) smallest = slot;
  }
  if (own) store<f32>(own, load<f32>(own, 4) + gain, 4);
  else {
    store<u32>(smallest, argMax);
    store<f32>(smallest, gain, 4);
  }
}

/** What `updateAvailabilities` finds: the two largest a + s, and the column of the first. */
let firstMax: f32 = 0;
let secondMax: f32 = 0;
let argMax: usize = 0;

/** a(i,k) = min(0, sum(k) − max(0, r(i,k))), damped. */
function updateAvailabilities(
  s: usize,
  width: usize,
  sums: usize,
  weights: v128,
  rowMaxes: v128,
  damping: f32,
): void {
  const a = s + width;
  const kept = f32x4.splat(damping);
  const rest = f32x4.splat(1 - damping);
  const ceiling = f32x4.splat(-TINY * damping);
  let best = f32x4.splat(-Infinity);
  let second = best;
  let maxSoFar = best;
  let maxChunk: usize = 0;
  for (let chunk: usize = 0; chunk < width; chunk += CHUNK_BYTES) {
    for (let k = chunk; k < chunk + CHUNK_BYTES; k += VECTOR_BYTES) {
      const similarity = v128.load(s + k);
      const r = f32x4.sub(f32x4.mul(weights, similarity), rowMaxes);
      const undamped = f32x4.pmin(f32x4.sub(v128.load(sums + k), positive(r)), ceiling);
      const available = f32x4.add(f32x4.mul(kept, v128.load(a + k)), f32x4.mul(rest, undamped));
      v128.store(a + k, available);
      const value = f32x4.add(available, similarity);
      second = f32x4.pmax(second, f32x4.pmin(best, value));
      best = f32x4.pmax(best, value);
    }
    maxChunk = select<usize>(chunk, maxChunk, v128.any_true(f32x4.gt(best, maxSoFar)));
    maxSoFar = maxLane(best);
  }
  const isMax = f32x4.eq(best, maxSoFar);
  const tied = popcnt(i32x4.bitmask(isMax)) > 1;
  firstMax = f32x4.extract_lane(maxSoFar, 0);
  secondMax = tied ? firstMax : f32x4.extract_lane(maxLane(v128.bitselect(second, best, isMax)), 0);
  argMax = maxChunk;
  while (load<f32>(a + argMax) + load<f32>(s + argMax) < firstMax) argMax += 4;
}

/** Adds max(0, r(i,k)) to each column's sum. */
function addToSums(s: usize, width: usize, sums: usize, weights: v128, rowMaxes: v128): void {
  for (let k: usize = 0; k < width; k += 2 * VECTOR_BYTES) {
    const low = f32x4.sub(f32x4.mul(weights, v128.load(s + k)), rowMaxes);
    const high = f32x4.sub(f32x4.mul(weights, v128.load(s + k, 16)), rowMaxes);
    v128.store(sums + k, f32x4.add(v128.load(sums + k), positive(low)));
    v128.store(sums + k, f32x4.add(v128.load(sums + k, 16), positive(high)), 16);
  }
}

/** @inline */
function addTo(address: usize, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}

/** The undamped a(i,k). @inline */
function availability(sum: f32, responsibility: f32): f32 {
  return min<f32>(sum - max<f32>(responsibility, 0), 0);
}

/**
 * `sums` holds r(k,k) + Σ max(0, r(i,k)) for each column k as of the last iteration; this row's
 * share of the next is added to `nextSums`. `self` is the offset of the row's own column.
 * Returns the new r(i,i).
 */
export function updateRow(
  s: usize,
  width: usize,
  self: usize,
  sums: usize,
  nextSums: usize,
  lastWeight: f32,
  weight: f32,
  damping: f32,
): f32 {
  const a = s + width;
  const slots = a + width + SLOT_BYTES;
  const slotsEnd = slots + SLOTS * SLOT_BYTES;
  const lastRowMax = load<f32>(a + width);

  // The long loop will be wrong where there is a margin, and in the row's own column,
  // where a(k,k) = sum(k) − r(k,k). Shifting the old availability makes up for that.
  const shift: f32 = (1 - damping) / damping;
  const plainOwn = lastWeight * load<f32>(s + self) - lastRowMax;
  let own = plainOwn;
  for (let slot = slots; slot < slotsEnd; slot += SLOT_BYTES) {
    const k: usize = load<u32>(slot);
    const margin = load<f32>(slot, 4);
    if (margin == 0) continue;
    const plain = lastWeight * load<f32>(s + k) - lastRowMax;
    const sum = load<f32>(sums + k);
    if (k == self) own += margin;
    else addTo(a + k, shift * (availability(sum, plain + margin) - availability(sum, plain)));
  }
  const ownSum = load<f32>(sums + self);
  addTo(a + self, shift * (ownSum - own - availability(ownSum, plainOwn)));
  updateAvailabilities(s, width, sums, f32x4.splat(lastWeight), f32x4.splat(lastRowMax), damping);

  const rowMax = damping * lastRowMax + (1 - damping) * firstMax;
  store<f32>(a + width, rowMax);
  addMargin(slots, damping, argMax, (1 - damping) * (firstMax - secondMax));
  addToSums(s, width, nextSums, f32x4.splat(weight), f32x4.splat(rowMax));
  own = weight * load<f32>(s + self) - rowMax;
  for (let slot = slots; slot < slotsEnd; slot += SLOT_BYTES) {
    const k: usize = load<u32>(slot);
    const margin = load<f32>(slot, 4);
    if (margin == 0) continue;
    const plain = weight * load<f32>(s + k) - rowMax;
    addTo(nextSums + k, max<f32>(plain + margin, 0) - max<f32>(plain, 0));
    if (k == self) own += margin;
  }
  addTo(nextSums + self, min<f32>(own, 0));
  return own;
}
