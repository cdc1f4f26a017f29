import { groupDigits } from "@trajkit/geometry/internal";

/** A number to three significant digits. */
export function formatNumber(value: number): string {
  const rounded = Number(value.toPrecision(3));
  return Number.isInteger(rounded) ? groupDigits(rounded) : String(rounded);
}

/** Metres as "350 m" or "12.5 km". */
export function formatMetres(metres: number): string {
  return metres < 1000 ? `${formatNumber(metres)} m` : `${formatNumber(metres / 1000)} km`;
}

/** Seconds, roughly: "40 s", "12 min", "3.5 h". */
export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Bytes as "62.4 MB" or "19.6 GB". */
export function formatBytes(bytes: number): string {
  const units = ["bytes", "kB", "MB", "GB", "TB"];
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), units.length - 1);
  return `${formatNumber(bytes / 1000 ** power)} ${units[power]}`;
}

/** The flag for an option of the library: `cellSize` is `--cell-size`. */
export function flagName(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
