// How near the forecasts land, and what fitting and forecasting cost.
import { createForecaster, type Forecaster, forecastErrors, tripStarts } from "@trajkit/forecast";
import { pointsOf, subset, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { readTrajectoryFiles } from "@trajkit/io/node";
import { simulateTrips } from "trajkit-taxi";
import { runTrajkit, scratchPaths, writeTrips } from "../command.js";
import { bestSeconds, duration, figure, table } from "../measure.js";
import { dataPath, wanted } from "../settings.js";
import { yardstickSeconds } from "../yardstick.js";

const REAL = { Caltrain: "caltrain/trips.csv", Porto: "tracks/porto/train_rows_0001-1000.csv" };

/** Every tenth trip is tested, and the others are the history. */
function split(set: TrajectorySet): [history: TrajectorySet, tests: TrajectorySet] {
  const all = [...Array(trajectoryCount(set)).keys()];
  return [
    subset(
      set,
      all.filter((trip) => trip % 10 !== 0),
    ),
    subset(
      set,
      all.filter((trip) => trip % 10 === 0),
    ),
  ];
}

/** Without the clustering, which other suites time. */
const fit = (history: TrajectorySet): Promise<Forecaster> =>
  createForecaster(history, { labels: new Int32Array(trajectoryCount(history)) });

const real: [name: string, history: TrajectorySet, tests: TrajectorySet][] = [];
for (const [name, file] of Object.entries(REAL)) {
  const path = dataPath(file);
  if (path) real.push([name, ...split((await readTrajectoryFiles([path])).set)]);
}
const newTrips = simulateTrips({ trips: 400, seed: 2 }).set;
const simulated = (trips: number): (typeof real)[number] => [
  "simulated",
  simulateTrips({ trips }).set,
  newTrips,
];

if (wanted("error")) {
  const row = table("Distance to the true end, in metres", [
    "trips",
    "completion",
    "mean",
    "median",
    "last fix, mean",
    "constant, mean",
  ]);
  for (const [name, history, tests] of real.length > 0 ? real : [simulated(3500)]) {
    const completions = [0, 0.1, 0.25, 0.5, 0.75, 0.9];
    for (const errors of forecastErrors(await fit(history), tests, { completions })) {
      const { meanError, medianError, lastFixError, constantError } = errors;
      row(
        name,
        `${100 * errors.completion}%`,
        ...[meanError, medianError, lastFixError, constantError].map(Math.round),
      );
    }
  }
}

if (wanted("speed")) {
  const yardstick = yardstickSeconds();
  const row = table("One thread, with labels given; trips are half done", [
    "history",
    "trips",
    "createForecaster",
    "predict",
    "yardsticks (under 1,000 at 3,500 trips)",
    "predictAll, a trip",
  ]);
  for (const [name, history, tests] of [...real, ...[100, 3500, 35_000, 350_000].map(simulated)]) {
    const started = performance.now();
    const forecaster = await fit(history);
    const fitting = (performance.now() - started) / 1000;
    const starts = tripStarts(tests, 0.5);
    const lines = Array.from({ length: trajectoryCount(starts) }, (_, trip) =>
      pointsOf(starts, trip),
    );
    const one =
      (await bestSeconds(() => lines.map((line) => forecaster.predict(line)), 3)) / lines.length;
    const many = (await bestSeconds(() => forecaster.predictAll(starts), 2)) / lines.length;
    const yardsticks = yardstick ? figure(one / yardstick) : "needs --data";
    row(
      name,
      trajectoryCount(history).toLocaleString("en-US"),
      duration(fitting),
      duration(one),
      yardsticks,
      duration(many),
    );
  }
}

if (wanted("command")) {
  const scratch = scratchPaths();
  const starts = await writeTrips(scratch("starts.csv"), tripStarts(newTrips, 0.5));
  const row = table("trajkit predict for 400 trips, which with --history also clusters", [
    "past trips",
    "--history",
    "peak MB",
    "--model",
    "peak MB",
  ]);
  for (const trips of [100, 3500, 35_000, 350_000]) {
    const history = await writeTrips(scratch("history.csv"), simulateTrips({ trips }).set);
    runTrajkit("cluster", history, "--out", scratch("routes"));
    const runs = [
      ["--history", history],
      ["--model", scratch("routes")],
    ].map((past) => runTrajkit("predict", starts, ...past, "--out", scratch("out.csv")));
    row(
      figure(trips),
      ...runs.flatMap(({ seconds, megabytes }) => [duration(seconds), figure(megabytes)]),
    );
  }
}
