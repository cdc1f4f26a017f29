import type { OptionSpecs } from "@trajkit/geometry";
import type { Layer } from "../layer.js";
import type { OptionGroups, OptionsOf } from "../options/resolve.js";
import { OUTPUT_OPTIONS, type OutputOptions } from "../outputs/options.js";
import type { RunOptions } from "../result.js";
import { TRIP_OPTIONS, type TripOptions } from "../trips/options.js";

export const PLACE_OPTIONS = {
  minVisits: {
    kind: "integer",
    min: 1,
    help: "the fewest visits of a place (default: more than chance gives)",
  },
  placeRadius: {
    kind: "length",
    positive: true,
    help: "the size of a place (default: at least that of a stop, and at most a quarter of its trips)",
  },
} as const satisfies OptionSpecs;

export const ZONE_OPTIONS = {
  zoneName: {
    kind: "text",
    help: "the property that names the `zones` (default: one that looks like a name)",
  },
  zonesCrs: { kind: "text", help: "the projection of `zones` that declare none" },
} as const satisfies OptionSpecs;

const GENERAL = {
  by: { kind: "text", help: "count each flow's trips by this column" },
  ...OUTPUT_OPTIONS,
  format: { ...OUTPUT_OPTIONS.format, help: "the format of the places (default: geojson)" },
} as const satisfies OptionSpecs;

export const FLOWS_OPTIONS: OptionGroups = {
  Options: GENERAL,
  "Places and zones": { ...PLACE_OPTIONS, ...ZONE_OPTIONS },
  ...TRIP_OPTIONS,
};

/** The options of `flows`. */
export interface FlowsOptions
  extends TripOptions,
    OutputOptions,
    OptionsOf<typeof PLACE_OPTIONS & typeof ZONE_OPTIONS>,
    RunOptions {
  readonly by?: string;
  /** Polygons to take as the places: a file, or GeoJSON. */
  readonly zones?: Layer;
}
