// Derived limits are round, so that a note states them exactly and one more track seldom moves them.

import { DAY } from "../../table/dates.js";

const MANTISSAS = [1, 1.5, 2, 3, 4, 5, 6, 8, 10];
const SECONDS = [
  ...[1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 45].map((minutes) => 60 * minutes),
  ...[1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 18, 24, 36].map((hours) => 3600 * hours),
];

/** The next round number at or above a positive one. Others stay as they are. */
export function roundUp(value: number): number {
  return roundNumbersNear(value).find((limit) => limit >= value) ?? value;
}

/** The next round number at or below a positive one. */
export function roundDown(value: number): number {
  return roundNumbersNear(value).findLast((limit) => limit <= value) ?? value;
}

function roundNumbersNear(value: number): number[] {
  const exponent = Math.floor(Math.log10(value));
  return MANTISSAS.map((mantissa) => Number(`${mantissa}e${exponent}`));
}

/** The next round number of minutes, hours or days. */
export function roundUpDuration(seconds: number): number {
  return SECONDS.find((limit) => limit >= seconds) ?? DAY * roundUp(seconds / DAY);
}
