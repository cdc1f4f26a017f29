import { createForecaster, type Forecast } from "@trajkit/forecast";
import { idOf, type OptionSpecs } from "@trajkit/geometry";
import { checkValue, formatCount, formatLength, pickOptions } from "@trajkit/geometry/internal";
import { type CsvValue, csvChunks } from "@trajkit/io";
import { chooseMethod } from "../cluster/method.js";
import type { Host } from "../host.js";
import { SEED, THREADS } from "../options/common.js";
import {
  checkGroups,
  type OptionGroups,
  type OptionsOf,
  resolveOptions,
} from "../options/resolve.js";
import { axesOf } from "../outputs/fields.js";
import { noteList, type Result, type RunOptions } from "../result.js";
import { checkComparable, loadTrips, type TripInput } from "../trips/load.js";
import { READ_NAMES, TRIP_OPTIONS, type TripOptions } from "../trips/options.js";
import { describeInput, type InputSummary } from "../trips/summary.js";

const DEFAULT_ALTERNATIVES = 3;

const FORECASTER_OPTIONS = {
  radius: {
    kind: "length",
    positive: true,
    help: "the size of such a place (default: a tenth of the median trip)",
  },
  clusters: {
    kind: "integer",
    min: 1,
    help: "number of route clusters in the history (default: its routes, as cluster finds them)",
  },
  seed: SEED,
  threads: THREADS,
} as const satisfies OptionSpecs;

export const PREDICT_OPTIONS: OptionGroups = {
  Options: {
    alternatives: {
      kind: "integer",
      max: 100,
      help: `how many likely places to list (default: ${DEFAULT_ALTERNATIVES})`,
    },
    ...FORECASTER_OPTIONS,
  },
  ...TRIP_OPTIONS,
};

/** The options of `predict`. Those that split or drop trips apply to the history alone. */
export interface PredictOptions
  extends TripOptions,
    OptionsOf<typeof FORECASTER_OPTIONS>,
    RunOptions {
  /** Finished trips. */
  readonly history: TripInput;
  readonly alternatives?: number;
}

export interface PredictSummary extends InputSummary {
  readonly history: InputSummary;
  /** The number of routes in the history. */
  readonly clusters: number;
  readonly radius: number;
  /** How many trips are too far from the history for their forecast to be relied on. */
  readonly farFromHistory: number;
}

/** The forecast for the trip `id`. `similarTrip` is the id of the past trip that counts most. */
export type TripForecast = Forecast & { readonly id: string; readonly similarTrip: string };

/** The result of `predict`. Its file is forecasts.csv. */
export interface PredictResult extends Result<PredictSummary> {
  readonly forecasts: readonly TripForecast[];
}

export async function predict(
  host: Host,
  input: TripInput,
  options = {} as PredictOptions,
): Promise<PredictResult> {
  checkGroups(PREDICT_OPTIONS, options, ["history"]);
  checkValue(Boolean(options.history), "history", "finished trips", options.history);
  const {
    alternatives = DEFAULT_ALTERNATIVES,
    clusters,
    seed,
    threads,
    signal,
    onProgress,
  } = options;

  // The history is prepared and clustered as by `cluster`, so that both find the same routes.
  const history = await loadTrips(host, options.history, options, { forClustering: true });
  const trips = await loadTrips(
    host,
    input,
    { ...pickOptions(options, READ_NAMES), signal },
    {
      steps: pickOptions(history.summary.prepare, [
        "minJump",
        "maxSpeed",
        "ifTimed",
        "collapse",
        "simplify",
        "resample",
      ]),
      keepUntimed: true,
      // Trips of one fix each would otherwise pass for one track with numbered rows.
      expected: { id: history.summary.sources[0]?.columns.id },
      space: history.options.space,
    },
  );
  checkComparable("The history has", history.set, trips.set);
  const { notes, tell } = noteList(options);
  tell(...describeInput(history.summary), ...describeInput(trips.summary));

  const { radius: given } = resolveOptions(FORECASTER_OPTIONS, options, history.set);
  const job = chooseMethod({ clusters, seed, threads, signal, onProgress })(history);
  const routes = await job.run();
  const { labels } = job.moving.restore(routes);
  const forecaster = await createForecaster(history.set, { labels, radius: given, seed, signal });
  const { space, radius, tripLength } = forecaster;
  const forecasts = forecaster.predictAll(trips.set, { alternatives }).map((forecast, trip) => ({
    id: idOf(trips.set, trip),
    similarTrip: idOf(history.set, forecast.precedent),
    ...forecast,
  }));
  const farFromHistory = forecasts.filter(
    ({ distanceToHistory }) => distanceToHistory > tripLength,
  ).length;
  if (farFromHistory > 0) {
    tell(
      `Do not rely on the forecast for ${formatCount(farFromHistory, "trip")} over ${formatLength(tripLength, space)} from any past trip: see distance_to_history.`,
    );
  }
  return {
    summary: {
      ...trips.summary,
      history: history.summary,
      clusters: routes.clusters.length,
      radius,
      farFromHistory,
    },
    notes,
    forecasts,
    files: () => ({ "forecasts.csv": forecastTable(forecasts, axesOf(trips.set), alternatives) }),
  };
}

function forecastTable(
  forecasts: readonly TripForecast[],
  axes: readonly string[],
  alternatives: number,
): Iterable<string> {
  const rounded = (estimate: number): number => Number(estimate.toPrecision(4));
  const ranks = Array.from({ length: alternatives }, (_, rank) => rank);
  const header = [
    "id",
    ...axes,
    ...["expected_error", "cluster", "cluster_probability", "similar_trip", "distance_to_history"],
    ...ranks.flatMap((rank) => [...axes, "probability"].map((name) => `${name}_${rank + 1}`)),
  ];
  const rows = forecasts.map((forecast): CsvValue[] => [
    forecast.id,
    ...forecast.destination,
    rounded(forecast.expectedError),
    forecast.route.cluster,
    rounded(forecast.route.probability),
    forecast.similarTrip,
    rounded(forecast.distanceToHistory),
    ...ranks.flatMap((rank): CsvValue[] => {
      const place = forecast.alternatives[rank];
      return place ? [...place.destination, rounded(place.probability)] : ["", "", ""];
    }),
  ]);
  return csvChunks(header, rows);
}
