// The scale on which times are compared and forecast: logarithms of shares of the median duration.
import { log } from "./lanes";

/** Times count by their ratios, except below about this share. */
const TIME_SCALE: f32 = 0.05;

/** The history's median duration in seconds, or NaN without times. */
export let duration: f32 = NaN;

export function setDuration(seconds: f32): void {
  duration = seconds;
}

/** A time in seconds on that scale. @inline */
export function logTime(seconds: f32): f32 {
  return log(max<f32>(seconds, 0) / duration + TIME_SCALE);
}

/** The inverse of `logTime`. */
export function secondsOf(logarithm: f32): f32 {
  return max<f32>(Mathf.exp(logarithm) - TIME_SCALE, 0) * duration;
}
