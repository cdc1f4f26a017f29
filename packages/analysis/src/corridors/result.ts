import type { Corridor } from "@trajkit/patterns";
import type { SummaryHeader } from "../folder.js";
import type { StoredSettings } from "../outputs/settings.js";
import type { TripTable } from "../outputs/table.js";
import type { Result } from "../result.js";
import type { InputSummary } from "../trips/summary.js";

export interface CorridorsSummary extends SummaryHeader, InputSummary, StoredSettings {
  readonly period: TripTable["period"];
  /** The settings that ran, whether given or derived. */
  readonly width: number;
  readonly minTrips: number;
  /** How many corridors there are, their total length, and the trips on the busiest. */
  readonly corridors: number;
  readonly length: number;
  readonly maxTrips: number;
}

/** The result of `corridors`. */
export interface CorridorsResult extends Result<CorridorsSummary> {
  /** The features of corridors.geojson, from the busiest. */
  readonly corridors: readonly (Corridor & { readonly length: number })[];
}
