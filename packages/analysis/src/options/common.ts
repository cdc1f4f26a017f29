// Options that mean the same in every analysis that takes them.
import type { OptionSpec, OptionSpecs } from "@trajkit/geometry";
import type { Input } from "@trajkit/io";

export const DEFAULT_SEED = 1;

export const SEED = {
  kind: "integer",
  max: 2 ** 32 - 1,
  help: `seed for random choices (default: ${DEFAULT_SEED})`,
} as const satisfies OptionSpec;

export const THREADS = {
  kind: "integer",
  min: 1,
  max: 1024,
  help: "threads to use (default: one a core)",
} as const satisfies OptionSpec;

export const REPORT_OPTIONS = {
  basemap: {
    kind: "text",
    help: "map tiles for the report, as https://…/{z}/{x}/{y}.png; without it the report is offline",
  },
  basemapCredit: { kind: "text", help: "the credit that the provider of the `basemap` asks for" },
  overlay: { kind: "text", help: "draw this file's zones, lines or places on the report's maps" },
} as const satisfies OptionSpecs;

/** What a report's maps show besides the result. */
export interface ReportOptions {
  /** An address of map tiles. */
  readonly basemap?: string;
  readonly basemapCredit?: string;
  /** A file of features, in any format that holds geometry. */
  readonly overlay?: Input;
}

export const READING = "Reading (a column is a name or a number from 1; usual names are found)";
