import type { FlowsResult } from "@trajkit/analysis/node";
import { wroteFolder } from "./phrases.js";

export function flows(_: FlowsResult, out: string): string[] {
  return [wroteFolder(out)];
}
