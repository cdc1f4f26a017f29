import {
  type Distance,
  InputError,
  idOf,
  type OptionSpecs,
  subset,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { checkValue } from "@trajkit/geometry/internal";
import { nearest } from "@trajkit/pairwise";
import {
  chooseDistance,
  DISTANCE_OPTIONS,
  type DistanceOptions,
  settleDistance,
} from "../distance.js";
import type { Host } from "../host.js";
import { type OptionGroups, type OptionsOf, resolveOptions } from "../options/resolve.js";
import { noteList, type Result, type RunOptions } from "../result.js";
import { loadTrips, type TripInput } from "../trips/load.js";
import { TRIP_OPTIONS, type TripOptions } from "../trips/options.js";
import type { InputSummary } from "../trips/summary.js";

const DEFAULT_COUNT = 10;

const SEARCH_OPTIONS = {
  count: { kind: "integer", min: 1, help: `the most trips to list (default: ${DEFAULT_COUNT})` },
  radius: { kind: "distance", help: "list only trips this near" },
} as const satisfies OptionSpecs;

export const SIMILAR_OPTIONS: OptionGroups = {
  Options: { ...SEARCH_OPTIONS, ...DISTANCE_OPTIONS },
  ...TRIP_OPTIONS,
};

/** The result of `similar`. Its file is similar.csv. */
export interface SimilarResult extends Result<InputSummary> {
  readonly trips: readonly SimilarTrip[];
}

/** The options of `similar`. */
export interface SimilarOptions
  extends TripOptions,
    DistanceOptions,
    OptionsOf<typeof SEARCH_OPTIONS>,
    RunOptions {
  /** The id of the trip to compare with. */
  readonly to: string;
}

/** A trip, and its distance to the one that was asked for. */
export interface SimilarTrip {
  readonly id: string;
  readonly distance: number;
}

export async function similar(
  host: Host,
  input: TripInput,
  options = {} as SimilarOptions,
): Promise<SimilarResult> {
  const distance = chooseDistance({ SEARCH_OPTIONS, DISTANCE_OPTIONS, ...TRIP_OPTIONS }, options, [
    "to",
  ]);
  checkValue(options.to !== undefined, "to", "the id of a trip", options.to);
  const trips = await loadTrips(host, input, options, { forClustering: true });
  const { set, settings, notes, units } = settleDistance(distance, options, trips.set);
  noteList(options).tell(...trips.summary.notes, ...notes);
  const own = indexOf(set, `${options.to}`);
  const { count = DEFAULT_COUNT, radius } = resolveOptions(SEARCH_OPTIONS, options, units);
  const limit = { ...settings, k: count + 1, radius, signal: options.signal };
  const [found] = await nearest(subset(set, [own]), set, distance as Distance, limit);
  const rows = found
    .filter(({ index }) => index !== own)
    .slice(0, count)
    .map(({ index, distance }) => ({ id: idOf(set, index), distance }));
  return { summary: trips.summary, notes, trips: rows, files: () => ({}) };
}

function indexOf(set: TrajectorySet, id: string): number {
  for (let index = 0; index < trajectoryCount(set); index++)
    if (idOf(set, index) === id) return index;
  throw new InputError(
    "invalid-option",
    `\`to\` is ${JSON.stringify(id)}, but no trip has that id.`,
  );
}
