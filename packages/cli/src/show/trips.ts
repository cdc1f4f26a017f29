import type { TripsResult } from "@trajkit/analysis/node";
import { formatCount, groupDigits } from "@trajkit/geometry/internal";
import { wroteFolder } from "./phrases.js";

export function trips(summary: TripsResult["summary"], out: string): string[] {
  const still = summary.still > 0 ? ` (${groupDigits(summary.still)} standing still)` : "";
  return [
    `${formatCount(summary.trajectories, "trip")}${still} and ${formatCount(summary.stops, "stop")}.`,
    wroteFolder(out),
  ];
}
