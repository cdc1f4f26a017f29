import type { OptionGroups } from "../options/resolve.js";
import type { RunOptions } from "../result.js";
import { TRIP_OPTIONS, type TripOptions } from "../trips/options.js";

export const CORRIDORS_OPTIONS: OptionGroups = { ...TRIP_OPTIONS };

/** The options of `corridors`. */
export interface CorridorsOptions extends TripOptions, RunOptions {}
