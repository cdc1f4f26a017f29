import { groupDigits } from "@trajkit/geometry/internal";
import type { Value } from "./types.js";

/** A value as a report shows it: whole numbers in full, others to three significant digits. */
export function formatValue(value: Value): string {
  if (typeof value === "string") return value;
  if (value === null || Number.isNaN(value)) return "–";
  if (Number.isInteger(value) || Math.abs(value) >= 100) return formatFixed(value, 0);
  return value.toPrecision(3);
}

/** A number with this many decimals, and its thousands set apart. */
export function formatFixed(value: number, decimals: number): string {
  return value.toFixed(decimals).replace(/\d+/, (whole) => groupDigits(Number(whole)));
}

/** A column's or an axis's name with its unit, if it has one. */
export function withUnit(name: string, unit: string | undefined): string {
  return unit ? `${name} (${unit})` : name;
}

/** Seconds since 1970 as a date and time in UTC, to the minute. */
export function formatTime(seconds: number | null): string {
  const date = new Date(1000 * (seconds ?? NaN));
  return Number.isNaN(date.getTime()) ? "–" : date.toISOString().replace("T", " ").slice(0, -8);
}
