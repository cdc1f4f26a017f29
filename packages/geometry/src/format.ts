import type { Space } from "./types.js";

/** A count with its noun, for messages: "1 trip", "3,950 trips". */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${groupDigits(count)} ${count === 1 ? noun : plural}`;
}

/** A whole number with commas. `toLocaleString` would take 20 ms to start. */
export function groupDigits(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A number to three significant digits. */
export function formatNumber(value: number): string {
  const rounded = Number(value.toPrecision(3));
  return Number.isInteger(rounded) ? groupDigits(rounded) : String(rounded);
}

/** A length on the sphere as "350 m" or "12.5 km", and on the plane as a bare number. */
export function formatLength(length: number, space: Space): string {
  if (space === "plane") return formatNumber(length);
  return length < 1000 ? `${formatNumber(length)} m` : `${formatNumber(length / 1000)} km`;
}

/** A speed on the sphere as "45 km/h", and on the plane in the data's unit. */
export function formatSpeed(speed: number, space: Space): string {
  return space === "sphere"
    ? `${formatNumber(3.6 * speed)} km/h`
    : `${formatNumber(speed)} a second`;
}

/** Seconds, roughly: "40 s", "12 min", "3.5 h", "5.5 days". */
export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  const hours = seconds / 3600;
  return hours < 72 ? `${Number(hours.toFixed(1))} h` : `${Number((hours / 24).toFixed(1))} days`;
}

/** Bytes as "62.4 MB" or "19.6 GB". */
export function formatBytes(bytes: number): string {
  const units = ["bytes", "kB", "MB", "GB", "TB"];
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), units.length - 1);
  return `${formatNumber(bytes / 1000 ** power)} ${units[power]}`;
}
