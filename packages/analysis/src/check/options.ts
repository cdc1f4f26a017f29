import type { OptionSpecs } from "@trajkit/geometry";
import { REPORT_OPTIONS, type ReportOptions } from "../options/common.js";
import type { OptionGroups, OptionsOf } from "../options/resolve.js";
import type { RunOptions } from "../result.js";
import type { Earlier } from "../stored.js";
import { TRIP_OPTIONS, type TripOptions } from "../trips/options.js";

const OWN = {
  falseAlarms: {
    kind: "number",
    positive: true,
    help: "the share of normal trips that may be called abnormal (default: 0.04)",
  },
  pathOnly: {
    kind: "boolean",
    help: "judge only the path and its direction, and not stops, delays or speed",
  },
} as const satisfies OptionSpecs;

export const CHECK_OPTIONS: OptionGroups = {
  Options: { ...OWN, ...REPORT_OPTIONS },
  ...TRIP_OPTIONS,
};

/** The options of `check`. */
export interface CheckOptions
  extends TripOptions,
    OptionsOf<typeof OWN>,
    ReportOptions,
    RunOptions {
  /**
   * A result of `cluster` that holds the normal trips; also its folder in Node, and the text of its
   * model.jsonl in a browser. Without it, each trip is judged against the others.
   */
  readonly against?: Earlier;
}
