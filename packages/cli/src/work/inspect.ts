import type { Space } from "@trajkit/geometry";
import { groupDigits } from "@trajkit/geometry/internal";
import { type Survey, surveyTracks } from "@trajkit/io";
import type { InspectFlags } from "../commands/inspect.js";
import { adviceFor } from "../input/advice.js";
import { describeInput, loadTrajectories } from "../input/index.js";
import { formatDuration, formatMetres, formatNumber } from "../shared/format.js";
import { printResult } from "../shared/terminal.js";

/** Smaller times are a clock that starts with the recording, not dates. */
const FIRST_DATE = 1e8;
const LAST_DATE = 1e11;

/** Runs `trajkit inspect`. */
export async function run(inputs: string[], flags: InspectFlags): Promise<void> {
  const { set, summary } = await loadTrajectories(inputs, flags);
  const survey = surveyTracks(set);
  const advice = adviceFor(survey, summary.trajectories, summary.prepare);
  printResult(flags, { ...summary, ...survey, advice }, [
    ...describeInput(summary),
    "",
    ...Object.entries(factsOf(survey, set.space)).map(
      ([name, fact]) => `  ${name.padEnd(8)}${fact}`,
    ),
    "",
    ...(advice.length > 0 ? advice : ["Found nothing that needs preparing."]),
  ]);
}

function factsOf(
  { pointsPerTrack, lengths, bounds, period, interval }: Survey,
  space: Space,
): Record<string, string> {
  const spread = (
    [least, median, most]: Survey["lengths"],
    format: (value: number) => string,
  ): string => `${format(least)} to ${format(most)} a trajectory, median ${format(median)}`;
  const rate =
    interval &&
    `, a fix every ${interval < 1 ? `${formatNumber(interval)} s` : formatDuration(interval)}`;
  return {
    Points: spread(pointsPerTrack, groupDigits),
    Length: spread(lengths, space === "sphere" ? formatMetres : formatNumber),
    Bounds: `${bounds.map((value) => Number(value.toPrecision(8))).join(",")} (west, south, east, north)`,
    Time: period ? `${formatPeriod(period)}${rate ?? ""}` : "none",
  };
}

function formatPeriod(period: readonly number[]): string {
  const size = Math.max(...period.map(Math.abs));
  if (size < FIRST_DATE || size > LAST_DATE) return `${period.join(" to ")} s`;
  const dates = period.map((time) =>
    new Date(1000 * time).toISOString().slice(0, 19).replace("T", " "),
  );
  return `${dates.join(" to ")} UTC`;
}
