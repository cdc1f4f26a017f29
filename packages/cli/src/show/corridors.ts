import type { CorridorsResult } from "@trajkit/analysis/node";
import { formatCount, formatLength } from "@trajkit/geometry/internal";
import { wroteFolder } from "./phrases.js";

export function corridors({ summary }: CorridorsResult, out: string): string[] {
  const { length, maxTrips, space } = summary;
  const sizes = ` with a length of ${formatLength(length, space)}. The busiest has ${formatCount(maxTrips, "trip")}`;
  return [
    `${formatCount(summary.corridors, "corridor")}${maxTrips > 0 ? sizes : ""}.`,
    wroteFolder(out),
  ];
}
