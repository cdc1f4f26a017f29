// Sets the limit of each criterion from the values that the history's own trips get, each against
// the others. With enough of them the limit is one of those values, as in conformal anomaly
// detection (Laxhammar and Falkman, 2011). With fewer, an exponential tail carries it past them all.
import { sum } from "@trajkit/geometry/internal";

/** In scales above the median. An exponential tail has one value in 800 past this. */
const FENCE = 6;
/** A scale from this many values may well be half the true one, so their fence is twice as far. */
const FEW_VALUES = 8;
/** The score at the ninth decile, so that criteria rank normal trips alike whatever their limits. */
const HIGH_SCORE = 1 / 3;

/** What calibration needs to know of a criterion. */
export interface Tail {
  /** Its share of the false alarms. */
  readonly share: number;
  /** The least value that is worth an alarm. */
  readonly least: number;
  /** The quantile that gives the scale of normal values. Odd trips must all fit above it. */
  readonly bulk: number;
  /** The least scale: however alike the trips of a history are, others may differ by this much. */
  readonly minScale: number;
}

/** Turns a criterion's values into scores. */
export interface Calibration {
  /** The median, the ninth decile, and the value past which a trip is abnormal. */
  readonly usual: number;
  readonly high: number;
  readonly limit: number;
}

/** The value past which a trip is too far out to be part of what is normal. */
export function fenceOf(values: Float64Array, tail: Tail): number {
  const { usual, scale } = bulkOf(values.toSorted(), tail);
  return Math.max(usual + FENCE * scale * (1 + FEW_VALUES / values.length), tail.least);
}

/** `values` has those of normal trips for each criterion, and `rate` is the false alarms of them all. */
export function calibrate(
  values: readonly Float64Array[],
  tails: readonly Tail[],
  rate: number,
): Calibration[] {
  const sorted = values.map((column) => column.toSorted());
  const rates = ratesOf(sorted, tails, rate);
  return tails.map((tail, k) => {
    const { usual, scale } = bulkOf(sorted[k], tail);
    const limit = tailValue(sorted[k], rates[k], tail);
    const high = usual + scale * Math.log(5);
    return { usual, high, limit: Math.max(limit, tail.least, usual + tail.minScale) };
  });
}

/** Shares out the false alarms. A criterion whose least value is too high to use up its share leaves the rest to the others. */
function ratesOf(sorted: readonly Float64Array[], tails: readonly Tail[], rate: number): number[] {
  const total = sum(tails.map(({ share }) => share));
  const own = tails.map(({ share }) => (rate * share) / total);
  const isCapped = tails.map((tail, k) => tailValue(sorted[k], own[k], tail) <= tail.least);
  const alarms = (k: number): number =>
    sorted[k].filter((value) => value > tails[k].least).length / (sorted[k].length + 1);
  const left = rate - sum(own.map((_, k) => (isCapped[k] ? alarms(k) : 0)));
  const wanted = sum(own.filter((_, k) => !isCapped[k]));
  return own.map((share, k) => (isCapped[k] ? share : (share * left) / wanted));
}

/** 0 for a usual value, 1 at the limit, and growing evenly past it. */
export function scoreOn({ usual, high, limit }: Calibration, value: number): number {
  const share = Math.max(value - usual, 0) / (limit - usual);
  const highShare = Math.min((high - usual) / (limit - usual), 1 - HIGH_SCORE);
  return share >= 1 ? share : share ** (Math.log(HIGH_SCORE) / Math.log(highShare));
}

/** The median, and the scale of an exponential tail through it and the quantile `bulk`. */
function bulkOf(sorted: Float64Array, { bulk, minScale }: Tail): { usual: number; scale: number } {
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
  const scale = (at(bulk) - at(0.5)) / Math.log(0.5 / (1 - bulk));
  return { usual: at(0.5), scale: Math.max(scale, minScale) };
}

/** The value that a new trip of the same kind passes with the probability `rate`. */
function tailValue(sorted: Float64Array, rate: number, { minScale }: Tail): number {
  const { length } = sorted;
  const rank = rate * (length + 1);
  if (rank >= 1) return sorted[length - Math.floor(rank)];
  // The scale of the tail is the mean excess of the top values over the next. It is uncertain, which
  // makes the tail of a new value Pareto's, and the margin wider.
  const top = Math.ceil(Math.sqrt(length));
  const excess = sum(sorted.subarray(-top)) / top - sorted[length - top - 1];
  const margin = Math.max(excess * top * (rank ** (-1 / top) - 1) || 0, -minScale * Math.log(rank));
  return (sorted.at(-1) ?? 0) + margin;
}
