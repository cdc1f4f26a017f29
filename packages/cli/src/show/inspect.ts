import type { Inspection } from "@trajkit/analysis/node";
import {
  formatDuration,
  formatLength,
  formatNumber,
  groupDigits,
} from "@trajkit/geometry/internal";

/** Times outside this range are a clock that starts with the recording, not dates. */
const DATE_RANGE = [1e8, 1e11];

export function inspection({ notes, summary }: Inspection): string[] {
  const { pointsPerTrack, lengths, bounds, period, interval, space, advice } = summary;
  const range = (
    [min, median, max]: readonly number[],
    format: (value: number) => string,
  ): string => `${format(min)} to ${format(max)} a trajectory, median ${format(median)}`;
  const rate =
    interval &&
    `, a fix every ${interval < 1 ? `${formatNumber(interval)} s` : formatDuration(interval)}`;
  return [
    ...notes,
    "",
    `  Points  ${range(pointsPerTrack, groupDigits)}`,
    `  Length  ${range(lengths, (length) => formatLength(length, space))}`,
    `  Bounds  ${bounds.map((value) => Number(value.toPrecision(8)))} (west, south, east, north)`,
    `  Time    ${period ? `${formatPeriod(period)}${rate ?? ""}` : "none"}`,
    "",
    ...(advice.length > 0 ? advice : ["Found nothing that needs preparing."]),
  ];
}

function formatPeriod(period: readonly number[]): string {
  const size = Math.max(...period.map(Math.abs));
  if (size < DATE_RANGE[0] || size > DATE_RANGE[1]) return `${period.join(" to ")} s`;
  const dates = period.map((time) =>
    new Date(1000 * time).toISOString().slice(0, 19).replace("T", " "),
  );
  return `${dates.join(" to ")} UTC`;
}
