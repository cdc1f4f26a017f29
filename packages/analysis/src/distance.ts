// From the distance's options to the pipeline's settings, with what is missing taken from the data.
import {
  InputError,
  type OptionSpecs,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { checkApplies, checkChoice } from "@trajkit/geometry/internal";
import {
  type ClusterModel,
  DISTANCES,
  type DistanceSettings,
  deriveSettings,
  type TrajectoryDistance,
} from "@trajkit/pipeline";
import {
  checkGroups,
  hasUnit,
  mergeOptions,
  type OptionGroups,
  resolveOptions,
  type Units,
  type WithUnits,
} from "./options/resolve.js";

type AnyDistance = TrajectoryDistance<DistanceSettings>;

/** A distance, and its settings. `timeWindow` is a duration such as "5min", or a number of points. */
export interface DistanceOptions extends WithUnits<DistanceSettings> {
  /** A built-in distance or its name, or your own symmetric function. The default is SSPD, but `cluster` finds routes. */
  readonly distance?: string | TrajectoryDistance;
}

/** A distance with all its settings, and the trajectories as it must see them. */
export interface SettledDistance {
  readonly distance: AnyDistance;
  readonly settings: DistanceSettings;
  readonly set: TrajectorySet;
  /** What the unit of an option that is one of its values must agree with. */
  readonly units: Units;
  /** What was derived or assumed. */
  readonly notes: readonly string[];
}

const kebabCase = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

const BUILT_IN = new Map<string, TrajectoryDistance>(
  Object.entries(DISTANCES).map(([name, distance]) => [kebabCase(name), distance]),
);
const SYMMETRIC = Object.fromEntries(
  Object.values(DISTANCES).flatMap(({ kernel }) =>
    kernel.symmetricForm ? [] : [[kebabCase(kernel.name), kernel]],
  ),
);

export const DISTANCE_OPTIONS: OptionSpecs = {
  distance: {
    kind: "text",
    choices: Object.keys(SYMMETRIC),
    help: "how to compare two trajectories (default: sspd)",
  },
  ...mergeOptions(SYMMETRIC),
};

/** What results call a distance. */
export function distanceName(distance: TrajectoryDistance): string {
  return distance.kernel ? kebabCase(distance.kernel.name) : distance.name || "custom";
}

/** Whether a distance's values are lengths. Those of a user's own function are not known to be. */
function isLength(distance: TrajectoryDistance): boolean {
  return distance.kernel?.unit === "length";
}

/** "m" if a distance's values on this set are metres. */
export function unitOf(distance: TrajectoryDistance, { space }: TrajectorySet): "m" | null {
  return isLength(distance) && space === "sphere" ? "m" : null;
}

/** What a summary says of a model's distance. */
export function describeDistance(model: ClusterModel): { distance: string; unit: "m" | null } {
  const distance = typeof model.distance === "string" ? DISTANCES[model.distance] : model.distance;
  return { distance: distanceName(distance), unit: unitOf(distance, model.references) };
}

/** Checks the options of an analysis that takes a distance, and gives the one that they choose. */
export function chooseDistance(
  groups: OptionGroups,
  options: DistanceOptions,
  others: readonly string[] = [],
): AnyDistance {
  const { distance: given = "sspd" } = options;
  const distance = (
    typeof given === "function" ? given : BUILT_IN.get(kebabCase(`${given}`))
  ) as AnyDistance;
  if (!distance) return checkChoice("distance", given, Object.keys(SYMMETRIC)) as never;
  const name = distanceName(distance);
  const { symmetricForm, options: own = {} } = distance.kernel ?? {};
  if (symmetricForm) {
    throw new InputError(
      "invalid-option",
      `A matrix needs a symmetric distance, and ${name} is directed: use ${symmetricForm}.`,
    );
  }
  checkGroups({ ...groups, own }, options, ["distance", "runner", ...others]);
  checkApplies("distance", name, { ...SYMMETRIC, [name]: { options: own } }, options);
  return distance;
}

/** Settles every setting of a distance, from its option or else from the data. */
export function settleDistance(
  distance: AnyDistance,
  options: DistanceOptions,
  trips: TrajectorySet,
): SettledDistance {
  const specs = distance.kernel?.options ?? {};
  const { settings, derived } = deriveSettings(
    distance,
    trips,
    resolveOptions(specs, options, trips),
  );
  const notes = Object.entries(derived).map(([name, value]) => {
    const inMetres = specs[name].kind === "length" && trips.space === "sphere";
    return `Using \`${name}: ${JSON.stringify(inMetres ? `${value}m` : value)}\`, derived from the data.`;
  });
  const timed = hasUnit(options.timeWindow);
  if (timed) notes.push("The time window compares the times since each trajectory's start.");
  const units = {
    degrees: trips.degrees,
    unitless: isLength(distance) ? undefined : distanceName(distance),
  };
  return { distance, settings, set: withElapsedTimes(trips, timed), units, notes };
}

/**
 * A time window compares times when a set has them, and places along the path otherwise. Gives
 * the set with times counted from each trajectory's start if `timed`, and else with none.
 */
export function withElapsedTimes({ times, ...set }: TrajectorySet, timed: boolean): TrajectorySet {
  if (!timed) return set;
  if (!times?.every(Number.isFinite)) {
    throw new InputError(
      "missing-data",
      "`timeWindow` is a duration, but the input has no times. Name their column with `time`, or give a number of points.",
    );
  }
  const elapsed = new Float64Array(times.length);
  for (let index = 0; index < trajectoryCount(set); index++) {
    const start = set.offsets[index];
    for (let point = start; point < set.offsets[index + 1]; point++) {
      elapsed[point] = times[point] - times[start];
    }
  }
  return { ...set, times: elapsed };
}
