// Some trips, counted by the values of the column that `by` names.
import { groupDigits } from "@trajkit/geometry/internal";
import { isMissing } from "../columns.js";

const MAX_VALUES_SHOWN = 5;

/** How many trips have a value, or none. */
export interface ValueCount {
  readonly value: string | number | null;
  readonly trips: number;
}

/** The commonest first. */
export function countValues(values: readonly (string | number)[]): ValueCount[] {
  const counts = new Map<string | number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const rows = Array.from(counts, ([value, trips]) => ({
    value: isMissing(value) ? null : value,
    trips,
  }));
  return rows.sort((a, b) => b.trips - a.trips);
}

/** The counts as a cell of a report: "tug: 12; ferry: 3". */
export function breakdown(counts: readonly ValueCount[] = []): string {
  const shown = counts
    .slice(0, MAX_VALUES_SHOWN)
    .map(({ value, trips }) => `${value ?? "none"}: ${groupDigits(trips)}`);
  return [
    ...shown,
    ...(counts.length > shown.length ? [`${counts.length - shown.length} more`] : []),
  ].join("; ");
}
