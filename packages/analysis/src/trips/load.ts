// Reads and prepares the tracks of any analysis.
import {
  InputError,
  pack,
  type Space,
  type Trajectories,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { formatLength, isTrajectorySet } from "@trajkit/geometry/internal";
import {
  type Input,
  type PrepareOptions,
  prepare,
  type Reading,
  type ReadOptions,
  stationaryRadius,
  surveyTracks,
} from "@trajkit/io";
import type { Host } from "../host.js";
import { checkGroups } from "../options/resolve.js";
import type { RunOptions } from "../result.js";
import { adviceFor } from "./advice.js";
import { READ_NAMES, readOptionsOf, stepsOf, TRIP_OPTIONS, type TripOptions } from "./options.js";
import { describeDropped, type InputSummary } from "./summary.js";

/** Tracks as they were read, with the options that they were read and prepared with. */
interface Origin {
  readonly inputs: readonly Input[];
  readonly reading: Reading;
  readonly options: TripOptions;
}

/**
 * Prepared trips: a set that any function takes. It remembers the tracks that it was made from,
 * so an analysis adds its own default steps in their proper order. A changed copy does not.
 */
export interface Trips extends TrajectorySet {
  readonly summary: InputSummary;
  readonly origin: Origin;
}

/** Files, trips from `readTrips`, or any trajectories. */
export type TripInput = Input | readonly Input[] | Trajectories;

/** What an analysis adds to the user's options. */
export interface LoadDefaults {
  /** Collapses waits in lon/lat data, and points out what else needs preparing. */
  readonly forClustering?: boolean;
  /** The steps of an earlier result. The options overrule them one by one. */
  readonly steps?: PrepareOptions;
  /** How related files were read. */
  readonly expected?: ReadOptions["expected"];
  /** The space of related data, for when the options name none. */
  readonly space?: Space;
}

export interface Loaded {
  readonly set: TrajectorySet;
  readonly summary: InputSummary;
  /** The user's options, with those that `readTrips` was given. */
  readonly options: TripOptions;
  readonly inputs: readonly Input[];
}

/** Above this, advice would be a noticeable wait, and is left to `inspect`. */
const MAX_POINTS_FOR_ADVICE = 1_000_000;

export async function readTrips(
  host: Host,
  input: TripInput,
  options: TripOptions & RunOptions = {},
): Promise<Trips> {
  checkGroups(TRIP_OPTIONS, options);
  const origin = await originOf(host, input, options, {});
  const { set, summary } = prepareTracks(origin, {});
  return Object.defineProperties(
    { ...set },
    { summary: { value: summary }, origin: { value: origin } },
  ) as Trips;
}

export async function loadTrips(
  host: Host,
  input: TripInput,
  options: TripOptions & RunOptions,
  defaults: LoadDefaults = {},
): Promise<Loaded> {
  return prepareTracks(await originOf(host, input, options, defaults), defaults);
}

async function originOf(
  host: Host,
  input: TripInput,
  options: TripOptions & RunOptions,
  { steps = {}, expected, space }: LoadDefaults,
): Promise<Origin> {
  const read = { space, ...readOptionsOf(options, steps) };
  if (!isTrajectories(input)) {
    const inputs = [input].flat();
    const reading = await host.readTrajectories(inputs, {
      ...read,
      expected,
      signal: options.signal,
    });
    return { inputs, reading, options };
  }
  const idle = READ_NAMES.find((name) => name !== "space" && options[name] !== undefined);
  if (idle)
    throw new InputError(
      "invalid-option",
      `\`${idle}\` applies to files, but the trips are read already.`,
    );
  const { origin } = input as Partial<Trips>;
  host.protect(origin?.inputs ?? []);
  // Bare arrays have no space of their own to disagree with.
  const own = isTrajectorySet(input) ? options.space : read.space;
  const set = pack(origin?.reading.set ?? input, { space: own });
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return {
    inputs: origin?.inputs ?? [],
    reading: { sources: [], dropped: {}, notes: [], ...origin?.reading, set },
    options: { ...origin?.options, ...Object.fromEntries(given) },
  };
}

function isTrajectories(input: TripInput): input is Trajectories {
  const first = Array.isArray(input) ? (input[0] ?? []) : input;
  return (
    isTrajectorySet(first) || Array.isArray(first) || /^(Feature|LineString)/.test(first?.type)
  );
}

function prepareTracks({ inputs, reading, options }: Origin, defaults: LoadDefaults): Loaded {
  const { set: tracks, sources } = reading;
  const { space } = tracks;
  const asked = stepsOf(options, defaults.steps ?? {}, tracks);
  if (space === "plane" && asked.splitStops && asked.splitStops.radius === undefined) {
    throw new InputError(
      "missing-option",
      "On the plane, `splitStops` needs `stopRadius`, in the data's units.",
    );
  }
  const { collapse, simplify, resample, ...cutting } = asked;
  const cut = prepare(tracks, cutting);
  if (trajectoryCount(cut.set) === 0) {
    throw new InputError(
      "missing-data",
      `No trajectory is left after preparing. ${describeDropped(cut.dropped)}`,
    );
  }
  // The radius is stored, so that trips assigned later are treated alike.
  const byDefault =
    defaults.forClustering && space === "sphere" && !collapse && !options.keepStationary;
  const radius = byDefault ? stationaryRadius(cut.set) : undefined;
  const thinning = { collapse: byDefault ? { radius } : collapse, simplify, resample };
  const { set, dropped } = prepare(cut.set, thinning);

  const notes = [...reading.notes];
  if (radius !== undefined && dropped["points in stationary runs"]) {
    notes.push(
      `Collapsed stationary runs, so that waits do not decide the clusters: a fix within ${formatLength(radius, space)} of the last one kept is dropped. \`keepStationary\` keeps them.`,
    );
  }
  if (defaults.forClustering && sizeOf(cut.set).points <= MAX_POINTS_FOR_ADVICE) {
    notes.push(...adviceFor(surveyTracks(cut.set), trajectoryCount(cut.set), asked));
  }
  const summary = {
    ...sizeOf(set),
    space,
    dropped: { ...reading.dropped, ...cut.dropped, ...dropped },
    read: sizeOf(tracks),
    sources,
    prepare: { ...cutting, ...thinning },
    notes,
  };
  return { set, summary, options, inputs };
}

function sizeOf(set: TrajectorySet): InputSummary["read"] {
  return { trajectories: trajectoryCount(set), points: set.coordinates.length / 2 };
}

/** Throws unless two sets have the same kind of coordinates. `subject` says whose the first are. */
export function checkComparable(
  subject: string,
  ...sets: readonly Pick<TrajectorySet, "space" | "degrees">[]
): void {
  const [first, second] = sets.map(({ space, degrees }) => {
    if (space === "sphere") return "longitudes and latitudes";
    return degrees ? "degrees taken as planar" : "planar coordinates";
  });
  if (first === second) return;
  throw new InputError("space-mismatch", `${subject} ${first}, but the input has ${second}.`);
}
