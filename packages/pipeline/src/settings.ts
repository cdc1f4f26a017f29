import { InputError, type OptionSpecs, type TrajectorySet } from "@trajkit/geometry";
import { checkApplies, checkOptions, pickOptions } from "@trajkit/geometry/internal";
import {
  DISTANCES,
  type DistanceName,
  type DistanceSettings,
  functionOf,
  nameOf,
  type TrajectoryDistance,
} from "./distances.js";

/** The options of a distance. A plain function has none. */
export function specsOf(distance: DistanceName | TrajectoryDistance): OptionSpecs {
  return functionOf(distance).kernel?.options ?? {};
}

/** Throws on an option that is neither the distance's own nor among `others`. */
export function checkSettings(
  distance: DistanceName | TrajectoryDistance,
  options: object,
  others: readonly string[] = [],
): void {
  const name = nameOf(distance) ?? "your distance";
  const builtIn = Object.entries(DISTANCES).map(([key, { kernel }]) => [key, kernel]);
  const choices = { ...Object.fromEntries(builtIn), [name]: { options: specsOf(distance) } };
  checkApplies("distance", name, choices, options);
  checkOptions(options, [...others, ...Object.keys(specsOf(distance))]);
}

/**
 * Completes a distance's settings from the data, such as `epsilon` for `lcss` and `gap` for `erp`.
 * `settings` holds them all, and `derived` those that the data decided.
 */
export function deriveSettings(
  distance: DistanceName | TrajectoryDistance,
  set: TrajectorySet,
  given: DistanceSettings = {},
): { settings: DistanceSettings; derived: DistanceSettings } {
  checkSettings(distance, given);
  const specs = specsOf(distance);
  const own = structuredClone(pickOptions(given, Object.keys(specs)));
  const derived: Record<string, unknown> = {};
  for (const [name, { derive, required }] of Object.entries(specs)) {
    if (name in own) continue;
    const value = derive?.(set);
    if (value !== undefined) derived[name] = value;
    else if (required)
      throw new InputError("missing-option", `The data suggests no value. Give \`${name}\`.`);
  }
  return { settings: { ...own, ...derived }, derived };
}
