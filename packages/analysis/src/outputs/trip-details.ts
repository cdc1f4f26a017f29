// What a report's map says of each trip, and can be filtered by.
import { median } from "@trajkit/geometry/internal";
import type { LayerStyle } from "@trajkit/report";
import { isMissing } from "../columns.js";
import { durationsOf } from "./fields.js";
import type { TripTable } from "./table.js";

export type TripDetails = Pick<LayerStyle, "attributes" | "periods">;

/** Durations are given in the largest of these that a typical trip lasts twice. */
const TIME_UNITS = [
  ["days", 86_400],
  ["h", 3600],
  ["min", 60],
] as const;

/** For a layer of all trips. Reports get passed on, so of the input's attributes it holds only `by`. */
export function tripDetails({ loaded: { trips }, lengths, by, period }: TripTable): TripDetails {
  const { space, offsets, times } = trips;
  const attributes = new Map<string, NonNullable<TripDetails["attributes"]>[string]>();
  if (by)
    attributes.set(
      by.name,
      Array.from<string | number, string | null>(by.values, (value) =>
        isMissing(value) ? null : `${value}`,
      ),
    );
  if (space === "sphere")
    attributes.set(
      "Length (km)",
      lengths.map((metres) => metres / 1000),
    );
  else attributes.set("Length", lengths);
  const durations = durationsOf(trips);
  if (durations) {
    const typical = median(durations.slice());
    const [unit, size] = TIME_UNITS.find(([, size]) => typical >= 2 * size) ?? ["s", 1];
    attributes.set(
      `Duration (${unit})`,
      durations.map((seconds) => seconds / size),
    );
  }
  const periods =
    times && period
      ? {
          starts: lengths.map((_, trip) => times[offsets[trip]]),
          ends: lengths.map((_, trip) => times[offsets[trip + 1] - 1]),
        }
      : undefined;
  return { attributes: Object.fromEntries(attributes), periods };
}
