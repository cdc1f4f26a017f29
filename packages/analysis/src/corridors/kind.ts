import type { ResultKind } from "@trajkit/io/node";
import { geometryFile, SUMMARY } from "../kinds.js";
import type { CorridorsOptions } from "./options.js";

export const corridorsKind = ({ format }: CorridorsOptions): ResultKind => ({
  name: "result of corridors",
  files: [geometryFile("corridors", format), "report.html", SUMMARY],
  marker: [SUMMARY, /^ {2}"format": "trajkit-corridors"/m],
});
