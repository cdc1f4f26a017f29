// The options that say how to read tracks and how to prepare them, and their form in io.
import { InputError, type OptionSpecs } from "@trajkit/geometry";
import { pickOptions } from "@trajkit/geometry/internal";
import {
  type PrepareOptions,
  READ_OPTIONS,
  type ReadOptions,
  type SourceSummary,
} from "@trajkit/io";
import { READING } from "../options/common.js";
import {
  checkExclusive,
  type OptionGroups,
  type OptionsOf,
  resolveOptions,
  type Units,
} from "../options/resolve.js";

const PREPARE_OPTIONS = {
  maxSpeed: { kind: "speed", positive: true, help: "drop fixes that jump faster, such as 150km/h" },
  splitOccupancy: { kind: "boolean", help: "cut out a taxi's hired trips" },
  occupancy: { kind: "column", help: "the column for that, if it has an unusual name" },
  splitGap: { kind: "duration", help: "start a new trip after a longer gap, such as 30min" },
  splitStops: {
    kind: "duration",
    positive: true,
    help: "start a new trip after a stop this long, such as 10min",
  },
  stopRadius: { kind: "length", help: "how far such a stop may stray (default: 100m)" },
  minFixes: { kind: "integer", min: 1, help: "drop trips with fewer points" },
  minExtent: { kind: "length", help: "drop trips that stay within this of their start" },
  minLength: { kind: "length", help: "drop trips with a shorter path" },
  start: { kind: "area", help: "keep trips that start here" },
  end: { kind: "area", help: "keep trips that end here" },
  within: { kind: "area", help: "keep trips that stay in here" },
  through: { kind: "area", help: "keep trips that have a point in here" },
  maxStepSpeed: { kind: "speed", positive: true, help: "drop whole trips that have a faster step" },
  collapse: {
    kind: "length",
    help: "reduce waits to one fix: drop fixes this near the last one kept (cluster does so for lon/lat data, with up to 30m)",
  },
  keepStationary: { kind: "boolean", help: "do not collapse waits" },
  simplify: { kind: "length", positive: true, help: "drop points, but stay this near the path" },
  resample: { kind: "length", positive: true, help: "place points evenly, at most this far apart" },
} as const satisfies OptionSpecs;

export const TRIP_OPTIONS: OptionGroups = {
  [READING]: READ_OPTIONS,
  "Preparing (in this order; an area is W,S,E,N or LON,LAT,RADIUS)": PREPARE_OPTIONS,
};

/** The options that settle how columns and coordinates are read. */
export const READ_NAMES = Object.keys(READ_OPTIONS) as (keyof typeof READ_OPTIONS)[];

/** How to read tracks, and how to prepare them. */
export type TripOptions = Pick<ReadOptions, (typeof READ_NAMES)[number]> &
  OptionsOf<typeof PREPARE_OPTIONS>;

/** What to read, given the options and the steps that an earlier result took. */
export function readOptionsOf(options: TripOptions, earlier: PrepareOptions): ReadOptions {
  const steps = stepsOf(options, earlier);
  const timed = [steps.maxSpeed, steps.splitGap, steps.splitStops, steps.filter?.maxStepSpeed];
  return {
    ...pickOptions(options, READ_NAMES),
    occupancy: options.occupancy ?? steps.splitOccupancy,
    requireTimes: timed.some((step) => step !== undefined),
  };
}

/** The steps that the options ask for, over those that an earlier result took. */
export function stepsOf(
  options: TripOptions,
  earlier: PrepareOptions,
  units?: Units,
): PrepareOptions {
  checkExclusive(options, "keepStationary", ["collapse"]);
  const given = resolveOptions(PREPARE_OPTIONS, options, units);
  const { splitStops, stopRadius, minFixes, collapse } = given;
  if (stopRadius !== undefined && splitStops === undefined) {
    throw new InputError(
      "invalid-option",
      "`stopRadius` goes with `splitStops`. For the radius of a wait, give `collapse`.",
    );
  }
  const filter = {
    ...earlier.filter,
    ...(minFixes && { minPoints: minFixes }),
    ...pickOptions(given, [
      "minExtent",
      "minLength",
      "start",
      "end",
      "within",
      "through",
      "maxStepSpeed",
    ]),
  };
  return {
    ...earlier,
    ...pickOptions(given, ["maxSpeed", "splitOccupancy", "splitGap", "simplify", "resample"]),
    ...(given.occupancy !== undefined && { splitOccupancy: true }),
    ...(splitStops && { splitStops: { duration: splitStops, radius: stopRadius } }),
    ...(Object.keys(filter).length > 0 && { filter }),
    ...(collapse !== undefined && { collapse: { radius: collapse } }),
    ...(given.keepStationary && { collapse: undefined }),
  };
}

/** How later files of the same layout are to be read. */
export function expectedOf(
  options: TripOptions,
  sources: readonly SourceSummary[],
): ReadOptions["expected"] {
  // A projection is kept only with its columns, so that it is never applied to degrees.
  const { lon, lat, x = lon, y = lat } = sources[0]?.columns ?? {};
  return {
    ...pickOptions(options, [
      "id",
      "time",
      "lon",
      "lat",
      "occupancy",
      "timeFormat",
      "separateFiles",
    ]),
    ...(options.crs !== undefined && x !== undefined && { crs: options.crs, lon: x, lat: y }),
  };
}
