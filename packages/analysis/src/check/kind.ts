import type { ResultKind } from "@trajkit/io/node";
import { SUMMARY } from "../kinds.js";
import type { CheckOptions } from "./options.js";

export const checkKind = (_: CheckOptions): ResultKind => ({
  name: "result of check",
  files: ["checks.csv", "report.html", SUMMARY],
  marker: [SUMMARY, /^ {2}"format": "trajkit-check"/m],
});
