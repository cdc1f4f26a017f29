import type { FlowsResult } from "@trajkit/analysis/node";
import { formatCount, formatDuration, groupDigits } from "@trajkit/geometry/internal";
import { wroteFolder } from "./phrases.js";

const MAX_FLOWS = 10;

export function flows({ summary, flows, places }: FlowsResult, out: string): string[] {
  const noun = summary.zones === undefined ? "place" : "zone";
  const nameOf = (place: number): string => places[place].name ?? `${place}`;
  const lines = flows
    .filter(({ from, to }) => from >= 0 && to >= 0)
    .slice(0, MAX_FLOWS)
    .map((flow) => {
      const value = summary.by === undefined ? "" : ` (${Object.values(flow).at(-1) ?? "none"})`;
      const duration = flow.median_duration ? ` of ${formatDuration(flow.median_duration)}` : "";
      return `  ${nameOf(flow.from)} → ${nameOf(flow.to)}${value}: ${formatCount(flow.trips, "trip")}${duration}`;
    });
  return [
    `${formatCount(summary.flows, "flow")} between ${formatCount(summary.places, noun)}, with ${groupDigits(summary.placed)} of ${formatCount(summary.trajectories, "trip")}.`,
    ...lines,
    wroteFolder(out),
  ];
}
