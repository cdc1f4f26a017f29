// Options that mean the same in every analysis that takes them.
import type { OptionSpec } from "@trajkit/geometry";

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

export const BASEMAP = {
  kind: "text",
  help: "map tiles for the report, as https://…/{z}/{x}/{y}.png; without it the report is offline",
} as const satisfies OptionSpec;

export const READING = "Reading (a column is a name or a number from 1; usual names are found)";
