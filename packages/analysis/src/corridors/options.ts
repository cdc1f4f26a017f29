import type { OptionSpecs } from "@trajkit/geometry";
import { REPORT_OPTIONS, type ReportOptions } from "../options/common.js";
import type { OptionGroups, OptionsOf } from "../options/resolve.js";
import { OUTPUT_OPTIONS, type OutputOptions } from "../outputs/options.js";
import type { RunOptions } from "../result.js";
import { TRIP_OPTIONS, type TripOptions } from "../trips/options.js";

export const NETWORK_OPTIONS = {
  width: {
    kind: "length",
    positive: true,
    help: "the full width of a corridor, such as 50m (default: from the trips)",
  },
  minTrips: {
    kind: "integer",
    min: 1,
    help: "the fewest trips on a corridor (default: 5 for a thousand trips, 10 for a million)",
  },
} as const satisfies OptionSpecs;

const { format, settings } = OUTPUT_OPTIONS;

export const CORRIDORS_OPTIONS: OptionGroups = {
  Options: {
    ...NETWORK_OPTIONS,
    format: { ...format, help: "the format of the corridors (default: geojson)" },
    ...REPORT_OPTIONS,
    settings,
  },
  ...TRIP_OPTIONS,
};

/** The options of `corridors`. */
export interface CorridorsOptions
  extends TripOptions,
    OptionsOf<typeof NETWORK_OPTIONS>,
    Pick<OutputOptions, "format" | "settings">,
    ReportOptions,
    RunOptions {}
