import type { SimilarResult } from "@trajkit/analysis/node";
import { wroteFolder } from "./phrases.js";

export function similar(_: SimilarResult, out: string): string[] {
  return [wroteFolder(out)];
}
