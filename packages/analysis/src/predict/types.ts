import type { Forecast, PathPoint } from "@trajkit/forecast";
import type { Result } from "../result.js";
import type { InputSummary } from "../trips/summary.js";

export type { PredictOptions } from "./options.js";

export interface PredictSummary extends InputSummary {
  /** The past trips. For a `model` they are those that it keeps, and have no `sources`. */
  readonly history: InputSummary;
  /** The name of the `model`, if there is one. */
  readonly model?: string;
  /** The number of routes in the history. */
  readonly clusters: number;
  readonly radius: number;
  /** Whether the forecasts have arrival times, which takes times in the input and in the history. */
  readonly timed: boolean;
  /** How many trips are too far from the history for their forecast to be relied on. */
  readonly farFromHistory: number;
}

/** The forecast for the trip `id`. `similarTrip` is the id of the past trip that counts most. */
export type TripForecast = Forecast & { readonly id: string; readonly similarTrip: string };

/** The result of `predict`. Its files are forecasts.csv, paths.geojson and report.html. */
export interface PredictResult extends Result<PredictSummary> {
  readonly forecasts: readonly TripForecast[];
  /** The path ahead of the trip with this index, from its last fix. It is worked out on each call. */
  pathAhead(trip: number): PathPoint[];
}
