// From the distance flags to the library's options, with what is missing taken from the data.
import { type Space, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { centreOf } from "@trajkit/geometry/internal";
import type { ClusterModel, DistanceName, DistanceSettings } from "@trajkit/pipeline";
import { flagName } from "../shared/format.js";
import { lengthValue } from "../shared/values.js";
import { DISTANCE_CHOICES, type DistanceFlags, type SettingName } from "./flags.js";
import { matchingLength } from "./scale.js";

/** A distance with all its settings, and the trajectories as it must see them. */
export interface Measure {
  readonly distance: DistanceName;
  readonly settings: DistanceSettings;
  readonly set: TrajectorySet;
  /** What was derived or assumed, to tell the user. */
  readonly notes: readonly string[];
}

const takenBy = (choice: keyof typeof DISTANCE_CHOICES): SettingName[] =>
  DISTANCE_CHOICES[choice].takes;

/** Throws on a flag that the chosen distance would ignore. */
export function checkDistanceFlags(flags: DistanceFlags): void {
  const chosen = flags.distance ?? "sspd";
  const choices = Object.keys(DISTANCE_CHOICES) as (typeof chosen)[];
  for (const name of choices.flatMap(takenBy)) {
    if (flags[name] === undefined || takenBy(chosen).includes(name)) continue;
    const takers = choices.filter((choice) => takenBy(choice).includes(name)).join(" or ");
    throw new Error(
      `${flagName(name)} does not apply to ${chosen}. It goes with --distance ${takers}.`,
    );
  }
}

/** Settles every setting of the chosen distance, from its flag or else from the data. */
export function measureOf(
  flags: DistanceFlags,
  set: TrajectorySet,
  planarDegrees: boolean,
): Measure {
  const choice = flags.distance ?? "sspd";
  const notes: string[] = [];

  function length(name: "epsilon" | "cellSize"): number | undefined {
    const flag = flagName(name);
    if (flags[name]) return lengthValue(flag, flags[name], planarDegrees);
    if (!takenBy(choice).includes(name)) return undefined;
    const derived = matchingLength(set);
    if (derived === 0)
      throw new Error(`No trajectory moves, so none suggests a length. Give ${flag}.`);
    notes.push(
      `Using ${flag} ${derived}${set.space === "sphere" ? "m" : ""}, derived from the data.`,
    );
    return derived;
  }

  function gap(): number[] | undefined {
    if (flags.gap || !takenBy(choice).includes("gap")) return flags.gap;
    // Rounded, so that the printed flag gives the same result again.
    const centre = centreOf(set.coordinates, set.space).map((value) =>
      Number(value.toPrecision(9)),
    );
    notes.push(`Using --gap ${centre.join(",")}, the centre of the data.`);
    return centre;
  }

  const { timeWindow, normalize, window, continuous } = flags;
  const timed = timeWindow !== undefined && "seconds" in timeWindow;
  if (timed) notes.push("--time-window compares the times since each trajectory's start.");
  const settings = {
    epsilon: length("epsilon"),
    cellSize: length("cellSize"),
    gap: gap(),
    timeWindow: timed ? timeWindow.seconds : timeWindow?.points,
    normalize,
    window,
    continuous,
  };
  return { distance: DISTANCE_CHOICES[choice].name, settings, set: withClock(set, timed), notes };
}

/** The value of `--distance` for a distance's name in the library. */
export function choiceOf(distance: ClusterModel["distance"]): string {
  return flagName(String(distance)).slice("--".length);
}

/** Whether a distance's values are metres, and not counts, shares or the data's own units. */
export function inMetres(distance: ClusterModel["distance"], space: Space): boolean {
  return space === "sphere" && distance !== "lcss" && distance !== "edr";
}

/**
 * A time window compares times when a set has them, and places along the path otherwise. Gives
 * the set with times counted from each trajectory's start if `timed`, and else with none.
 */
export function withClock({ times, ...set }: TrajectorySet, timed: boolean): TrajectorySet {
  if (!timed) return set;
  if (!times?.every(Number.isFinite)) {
    throw new Error(
      "--time-window is a duration, but the input has no times. Name their column with --time, or give a number of points.",
    );
  }
  const elapsed = new Float64Array(times.length);
  for (let index = 0; index < trajectoryCount(set); index++) {
    const start = set.offsets[index];
    for (let point = start; point < set.offsets[index + 1]; point++)
      elapsed[point] = times[point] - times[start];
  }
  return { ...set, times: elapsed };
}
