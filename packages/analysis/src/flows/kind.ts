import type { ResultKind } from "@trajkit/io/node";
import { SUMMARY } from "../kinds.js";
import type { FlowsOptions } from "./options.js";

export const flowsKind = (_: FlowsOptions): ResultKind => ({
  name: "result of flows",
  files: ["places.geojson", "flows.csv", "trips.csv", "report.html", SUMMARY],
  marker: [SUMMARY, /^ {2}"format": "trajkit-flows"/m],
});
