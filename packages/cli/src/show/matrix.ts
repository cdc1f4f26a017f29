import type { MatrixInfo } from "@trajkit/analysis/node";
import { formatCount } from "@trajkit/geometry/internal";
import { trajectories } from "./phrases.js";

export function matrix(summary: MatrixInfo["summary"], out: string): string[] {
  const values = formatCount(summary.values, `${summary.distance} distance`);
  return [
    `Wrote ${values}${summary.unit ? " in metres" : ""} between ${trajectories(summary.trajectories)} to ${out}.`,
  ];
}
