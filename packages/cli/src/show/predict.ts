import type { PredictResult } from "@trajkit/analysis/node";
import { formatCount, formatLength } from "@trajkit/geometry/internal";

export function forecasts({ summary, forecasts }: PredictResult, out: string): string[] {
  const { history, clusters, radius, space, timed } = summary;
  return [
    `Wrote ${formatCount(forecasts.length, "forecast")} to ${out}, from ${formatCount(history.trajectories, "past trip")} on ${formatCount(clusters, "route")}.`,
    ...(timed ? ["Four trips in five should arrive between eta_early and eta_late."] : []),
    ...(forecasts[0].alternatives.length > 0
      ? [
          `An alternative's probability is that of ending within ${formatLength(radius, space)} of it.`,
        ]
      : []),
  ];
}
