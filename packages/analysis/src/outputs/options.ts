import type { OptionSpecs } from "@trajkit/geometry";
import { REPORT_OPTIONS, type ReportOptions } from "../options/common.js";
import type { OptionsOf } from "../options/resolve.js";

export const OUTPUT_OPTIONS = {
  labelRows: {
    kind: "boolean",
    help: "also write rows.csv: every row of the input, with its trip",
  },
  format: {
    kind: "text",
    choices: ["geojson", "geoparquet"],
    help: "the format of the trips' geometry (default: geojson)",
  },
  ...REPORT_OPTIONS,
  settings: { kind: "text", help: "repeat the settings of the earlier result in this folder" },
} as const satisfies OptionSpecs;

/** What the analyses that list trips write, and the run that they repeat. */
export interface OutputOptions
  extends Omit<OptionsOf<typeof OUTPUT_OPTIONS>, "settings" | "overlay">,
    ReportOptions {
  /** An earlier result; also its folder in Node, and the text of its summary.json in a browser. */
  readonly settings?: string | { readonly summary: object };
}
