import { formatCount, groupDigits } from "@trajkit/geometry/internal";
import type { InputSummary } from "./load.js";

/** Sentences on what was read from which columns, what was dropped, and what is left. */
export function describeInput(summary: InputSummary): string[] {
  const { read, sources, dropped, space } = summary;
  const size = ({ trajectories, points }: typeof read): string =>
    `${formatCount(trajectories, "trajectory", "trajectories")} with ${formatCount(points, "point")}`;
  const formats = [...new Set(sources.map((source) => source.format))].join(", ");
  const origin = sources.length === 1 ? sources[0].name : formatCount(sources.length, "file");
  const columns = sources.map((source) =>
    Object.entries(source.columns)
      .map(([role, name]) => `${role} = ${name}`)
      .join(", "),
  );
  const isChanged = read.trajectories !== summary.trajectories || read.points !== summary.points;
  return [
    `Read ${size(read)} from ${origin} (${formats}), on the ${space}.`,
    ...[...new Set(columns)].filter(Boolean).map((list) => `Columns: ${list}.`),
    ...(Object.keys(dropped).length > 0 ? [`Dropped ${droppedList(dropped)}.`] : []),
    ...(isChanged ? [`Prepared ${size(summary)}.`] : []),
    ...summary.notes,
  ];
}

/** "rows without a position: 52; waypoints: 7" */
export function droppedList(dropped: Readonly<Record<string, number>>): string {
  return Object.entries(dropped)
    .map(([reason, count]) => `${reason}: ${groupDigits(count)}`)
    .join("; ");
}
