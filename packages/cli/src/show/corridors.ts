import type { CorridorsResult } from "@trajkit/analysis/node";
import { wroteFolder } from "./phrases.js";

export function corridors(_: CorridorsResult, out: string): string[] {
  return [wroteFolder(out)];
}
