import { extname } from "node:path";
import { createForecaster, type Forecast } from "@trajkit/forecast";
import { idOf, type TrajectorySet } from "@trajkit/geometry";
import { formatCount } from "@trajkit/geometry/internal";
import { type CsvValue, csvChunks } from "@trajkit/io";
import { checkOutputs, writeFileAtomically } from "@trajkit/io/node";
import { stageBars } from "../cluster/describe.js";
import type { PredictFlags } from "../commands/predict.js";
import { describeInput, kindOf, loadTrajectories } from "../input/index.js";
import { formatMetres, formatNumber } from "../shared/format.js";
import { note, printResult } from "../shared/terminal.js";
import { lengthValue } from "../shared/values.js";

/** Runs `trajkit predict`. */
export async function run(inputs: string[], flags: PredictFlags): Promise<void> {
  const { out, alternatives, clusters, seed, threads } = flags;
  if (extname(out).toLowerCase() !== ".csv")
    throw new Error(`--out must end in .csv, but is ${out}.`);
  if (inputs.includes("-") && flags.history.includes("-"))
    throw new Error("Standard input can hold the trips or the history, not both.");
  checkOutputs([out], [...inputs, ...flags.history]);

  // The history is prepared as `cluster` prepares it, so that both find the same routes.
  const history = await loadTrajectories(flags.history, flags, { collapseStops: true });
  const { id, time, lon, lat, timeFormat, space, separateFiles } = flags;
  const { maxSpeed, collapse, simplify, resample } = history.summary.prepare;
  // Trips of one fix each would otherwise pass for one track with numbered rows.
  const expectedId = history.summary.sources[0].columns.id;
  const trips = await loadTrajectories(
    inputs,
    { id, time, lon, lat, timeFormat, space, separateFiles },
    { settings: { maxSpeed, collapse, simplify, resample }, expectedId },
  );
  const kinds = [history, trips].map(({ set, planarDegrees }) => kindOf(set, planarDegrees));
  if (kinds[0] !== kinds[1])
    throw new Error(`The history has ${kinds[0]}, but the input has ${kinds[1]}.`);
  for (const line of [...describeInput(history.summary), ...describeInput(trips.summary)])
    note(line);

  const forecaster = await createForecaster(history.set, {
    radius: flags.radius && lengthValue("--radius", flags.radius, history.planarDegrees),
    clusters,
    seed,
    threads,
    onProgress: stageBars(),
  });
  const forecasts = forecaster.predictAll(trips.set, { alternatives });
  const onSphere = forecaster.space === "sphere";
  const header = headerOf(
    onSphere || trips.planarDegrees ? ["lon", "lat"] : ["x", "y"],
    alternatives,
  );
  const rows = forecasts.map((forecast, trip) =>
    rowOf(idOf(trips.set, trip), forecast, history.set, alternatives),
  );
  await writeFileAtomically(out, csvChunks(header, rows));

  const length = onSphere ? formatMetres : formatNumber;
  const { radius, tripLength } = forecaster;
  const strangers = forecasts.filter(
    ({ distanceToHistory }) => distanceToHistory > tripLength,
  ).length;
  if (strangers > 0) {
    note(
      `Do not rely on the forecast for ${formatCount(strangers, "trip")} over ${length(tripLength)} from any past trip: see distance_to_history.`,
    );
  }
  const routes = forecaster.labels.reduce((most, label) => Math.max(most, label), 0) + 1;
  printResult(
    flags,
    {
      ...trips.summary,
      history: history.summary,
      clusters: routes,
      radius,
      farFromHistory: strangers,
      out,
    },
    [
      `Wrote ${formatCount(forecasts.length, "forecast")} to ${out}, from ${formatCount(history.summary.trajectories, "past trip")} on ${formatCount(routes, "route")}.`,
      ...(alternatives > 0
        ? [`An alternative's probability is that of ending within ${length(radius)} of it.`]
        : []),
    ],
  );
}

function headerOf(axes: readonly string[], alternatives: number): string[] {
  const ranked = Array.from({ length: alternatives }, (_, rank) =>
    [...axes, "probability"].map((name) => `${name}_${rank + 1}`),
  );
  return [
    "id",
    ...axes,
    "expected_error",
    "cluster",
    "cluster_probability",
    "similar_trip",
    "distance_to_history",
    ...ranked.flat(),
  ];
}

const rounded = (estimate: number): number => Number(estimate.toPrecision(4));

function rowOf(
  id: string,
  forecast: Forecast,
  history: TrajectorySet,
  alternatives: number,
): CsvValue[] {
  const { destination, expectedError, route, precedent, distanceToHistory } = forecast;
  const ranked = Array.from({ length: alternatives }, (_, rank) => {
    const place = forecast.alternatives[rank];
    return place
      ? [...place.destination, rounded(place.probability)]
      : [undefined, undefined, undefined];
  });
  return [
    id,
    ...destination,
    rounded(expectedError),
    route.cluster,
    rounded(route.probability),
    idOf(history, precedent),
    rounded(distanceToHistory),
    ...ranked.flat(),
  ];
}
