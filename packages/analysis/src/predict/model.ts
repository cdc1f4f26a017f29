// What a result of `cluster` keeps for forecasts.
import { InputError, pathLengths, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import type { ClusterModel } from "@trajkit/pipeline";
import type { Provenance } from "../stored.js";
import { withEndTimes } from "./last-fixes.js";

/** A model's trips with their recorded times. Those under a `timeWindow` count from each start, and will not do. */
export function pastTripsOf({ references, timestamps, metadata }: ClusterModel): TrajectorySet {
  const endTimes = (metadata as Provenance | undefined)?.endTimes;
  const isWhole =
    endTimes?.length === trajectoryCount(references) && endTimes.every(Number.isFinite);
  if (endTimes && !isWhole)
    throw new InputError("invalid-data", "The model's end times are damaged.");
  return withEndTimes({ ...references, times: timestamps }, endTimes);
}

/** The model with what a forecaster learns from its trips, if any of them moves. */
export async function withForecastParameters(
  model: ClusterModel,
  seed: number,
): Promise<ClusterModel> {
  const trips = pastTripsOf(model);
  if (!pathLengths(trips).some((length) => length > 0)) return model;
  const { learnForecastParameters } = await import("@trajkit/forecast");
  const forecast = learnForecastParameters(trips, { seed });
  return { ...model, metadata: { ...(model.metadata as Provenance), forecast } };
}
