import type { ResultKind } from "@trajkit/io/node";
import { SUMMARY } from "../kinds.js";
import type { CorridorsOptions } from "./options.js";

export const corridorsKind = (_: CorridorsOptions): ResultKind => ({
  name: "result of corridors",
  files: ["corridors.geojson", "report.html", SUMMARY],
  marker: [SUMMARY, /^ {2}"format": "trajkit-corridors"/m],
});
