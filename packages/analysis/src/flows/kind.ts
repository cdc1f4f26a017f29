import type { ResultKind } from "@trajkit/io/node";
import { SUMMARY, tripFiles } from "../kinds.js";
import type { OutputOptions } from "../outputs/options.js";

export const flowsKind = (options: OutputOptions): ResultKind => ({
  name: "result of flows",
  files: ["flows.csv", ...tripFiles("places", options)],
  marker: [SUMMARY, /^ {2}"format": "trajkit-flows"/m],
});
