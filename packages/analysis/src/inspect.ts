import { type Survey, surveyTracks } from "@trajkit/io";
import type { Host } from "./host.js";
import { checkGroups } from "./options/resolve.js";
import { noteList, type Result, type RunOptions } from "./result.js";
import { adviceFor } from "./trips/advice.js";
import { loadTrips, type TripInput } from "./trips/load.js";
import { TRIP_OPTIONS, type TripOptions } from "./trips/options.js";
import { describeInput, type InputSummary } from "./trips/summary.js";

/** What the input holds, and a sentence for each step of preparing that it seems to need. */
export type Inspection = Omit<
  Result<InputSummary & Survey & { readonly advice: readonly string[] }>,
  "files"
>;

export async function inspect(
  host: Host,
  input: TripInput,
  options: TripOptions & RunOptions = {},
): Promise<Inspection> {
  checkGroups(TRIP_OPTIONS, options);
  const { set, summary } = await loadTrips(host, input, options);
  const { notes, tell } = noteList(options);
  tell(...describeInput(summary));
  const survey = surveyTracks(set);
  const advice = adviceFor(survey, summary.trajectories, summary.prepare);
  return { summary: { ...summary, ...survey, advice }, notes };
}
