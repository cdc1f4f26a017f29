import type { SimilarResult } from "@trajkit/analysis/node";
import { formatCount, formatLength, groupDigits } from "@trajkit/geometry/internal";

const MAX_MATCHES = 10;

export function similar({ summary, trips }: SimilarResult, out: string): string[] {
  const { queries, distance, unit } = summary;
  const listed = queries === 1 ? trips.slice(0, MAX_MATCHES) : [];
  const width = Math.max(...listed.map(({ id }) => id.length));
  const ofQueries = queries === 1 ? "" : ` of ${groupDigits(queries)} trips`;
  return [
    ...listed.map(
      (trip) =>
        `  ${trip.id.padEnd(width)}  ${formatLength(trip.distance, unit ? "sphere" : "plane")}`,
    ),
    `Wrote ${formatCount(trips.length, "match", "matches")}${ofQueries} to ${out} (${distance}).`,
  ];
}
