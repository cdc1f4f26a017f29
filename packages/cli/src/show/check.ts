import type { CheckResult } from "@trajkit/analysis/node";
import { wroteFolder } from "./phrases.js";

export function check(_: CheckResult, out: string): string[] {
  return [wroteFolder(out)];
}
