import type { Space } from "@trajkit/geometry";
import { formatCount, groupDigits } from "@trajkit/geometry/internal";
import type { PrepareOptions, SourceSummary } from "@trajkit/io";

/** What every summary says about its input. It is plain JSON. */
export interface InputSummary {
  /** After preparing. */
  readonly trajectories: number;
  readonly points: number;
  readonly space: Space;
  readonly dropped: Readonly<Record<string, number>>;
  /** Before preparing. */
  readonly read: { readonly trajectories: number; readonly points: number };
  readonly sources: readonly SourceSummary[];
  readonly prepare: PrepareOptions;
  readonly notes: readonly string[];
}

/** "1 trajectory", "3,950 trajectories" */
export function formatTrajectories(count: number): string {
  return formatCount(count, "trajectory", "trajectories");
}

/** The one file that was read, or else how many. */
export function originName({ sources }: InputSummary): string {
  if (sources.length === 0) return "the input";
  return sources.length === 1 ? sources[0].name : formatCount(sources.length, "file");
}

/** Sentences on what was read from which columns, what was dropped, and what is left. */
export function describeInput(summary: InputSummary): string[] {
  const { read, sources, dropped, space } = summary;
  const size = ({ trajectories, points }: typeof read): string =>
    `${formatTrajectories(trajectories)} with ${formatCount(points, "point")}`;
  const formats = [...new Set(sources.map((source) => source.format))].join(", ");
  const columns = sources.map((source) =>
    Object.entries(source.columns)
      .map(([role, name]) => `${role} = ${name}`)
      .join(", "),
  );
  const isChanged = read.trajectories !== summary.trajectories || read.points !== summary.points;
  return [
    `Read ${size(read)} from ${originName(summary)}${formats && ` (${formats})`}, on the ${space}.`,
    ...[...new Set(columns)].filter(Boolean).map((list) => `Columns: ${list}.`),
    ...describeDropped(dropped),
    ...(isChanged ? [`Prepared ${size(summary)}.`] : []),
    ...summary.notes,
  ];
}

/** "Dropped rows without a position: 52; waypoints: 7.", if anything was. */
export function describeDropped(dropped: Readonly<Record<string, number>>): string[] {
  const counts = Object.entries(dropped).map(
    ([reason, count]) => `${reason}: ${groupDigits(count)}`,
  );
  return counts.length > 0 ? [`Dropped ${counts.join("; ")}.`] : [];
}
