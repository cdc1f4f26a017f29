import type { FlowsResult } from "@trajkit/analysis/node";
import { formatCount, formatDuration, groupDigits } from "@trajkit/geometry/internal";
import { wroteFolder } from "./phrases.js";

const MAX_FLOWS = 10;

export function flows({ summary, flows, places }: FlowsResult, out: string): string[] {
  const noun = summary.zones === undefined ? "place" : "zone";
  const nameOf = (place: number): string => places[place].name ?? `${place}`;
  // With `by`, a row is only a part of a flow.
  const listed = summary.by === undefined ? flows.slice(0, Math.min(MAX_FLOWS, summary.flows)) : [];
  return [
    `${formatCount(summary.places, noun)} and ${formatCount(summary.flows, "flow")}, with ${groupDigits(summary.placed)} of ${formatCount(summary.trajectories, "trip")}.`,
    ...listed.map(({ from, to, trips, median_duration: duration }) => {
      const time = duration ? ` of ${formatDuration(duration)}` : "";
      return `  ${nameOf(from)} → ${nameOf(to)}: ${formatCount(trips, "trip")}${time}`;
    }),
    wroteFolder(out),
  ];
}
