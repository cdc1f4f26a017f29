// How near the arrival times and the paths ahead come on real trips, beside plain guesses.
import { createForecaster, type Forecast, type PathPoint, tripStarts } from "@trajkit/forecast";
import {
  greatCircleDistance,
  pointsOf,
  type TrajectorySet,
  trajectoryCount,
} from "@trajkit/geometry";
import { median, sum } from "@trajkit/geometry/internal";
import { readTrips } from "trajkit";
import { figure, table } from "../measure.js";
import { dataPath } from "../settings.js";

type Fix = [lon: number, lat: number, time: number];
type Trip = Fix[];

const DATA: Record<string, [file: string, isWanted?: (trip: Trip) => boolean]> = {
  "Suez transits": ["streams/suez.csv.gz", (trip) => Math.abs(trip[0][1] - last(trip)[1]) > 1],
  Buses: ["tracks/bus"],
  Porto: ["tracks/porto/train_rows_0001-1000.csv"],
};
const FOLDS = 16;
const COMPLETIONS = [0.25, 0.5, 0.75];
/** In median durations. */
const HORIZON = 0.1;
const SPHERE = { space: "sphere" } as const;

const last = (trip: Trip): Fix => trip[trip.length - 1];
const now = (trip: Trip): number => last(trip)[2];
const mean = (values: number[]): number => sum(values) / values.length;

function listOf(set: TrajectorySet): Trip[] {
  return Array.from({ length: trajectoryCount(set) }, (_, trip) =>
    pointsOf(set, trip).map(
      ([x, y], fix): Fix => [x, y, set.times?.[set.offsets[trip] + fix] ?? NaN],
    ),
  );
}

/** Where a line is at a time. Past its end, it goes on only if `onwards`. */
function placeAt(line: Trip, time: number, onwards = false): number[] {
  const next = line.findIndex((fix) => fix[2] > time);
  const earlier = line.findLast((fix) => fix[2] < now(line));
  if (!earlier || (next < 0 && !onwards)) return last(line);
  const [a, b] = next < 0 ? [earlier, last(line)] : line.slice(next - 1);
  return [0, 1].map((axis) => a[axis] + ((b[axis] - a[axis]) * (time - a[2])) / (b[2] - a[2]));
}

/** What a history says without looking at places: its median duration, and its median time left. */
interface Usual {
  readonly duration: number;
  readonly left: number;
  /** At the trip's own completion, which no real forecast knows. */
  readonly leftThen: number;
}

/** The figures of one forecast, in the order of the table. */
function figuresOf(whole: Trip, start: Trip, forecast: Forecast, usual: Usual): number[] {
  const { arrival, path } = forecast as Required<Forecast>;
  const guesses = [
    arrival.time,
    Math.max(now(start), start[0][2] + usual.duration),
    now(start) + usual.left,
    now(start) + usual.leftThen,
  ];
  const then = now(start) + HORIZON * usual.duration;
  const [lon, lat] = placeAt(whole, then);
  const places = [
    placeAt(path as Required<PathPoint>[], then),
    placeAt(start, then, true),
    last(start),
  ];
  return [
    ...guesses.map((guess) => Math.abs(guess - now(whole))),
    arrival.early <= now(whole) && now(whole) <= arrival.late ? 100 : 0,
    ...places.map(([x, y]) => greatCircleDistance(x, y, lon, lat)),
  ];
}

/** For each completion, the figures of each tested trip. */
async function heldOut(history: Trip[], tests: Trip[]): Promise<number[][][]> {
  const forecaster = await createForecaster(history, { ...SPHERE, labels: history.map(() => 0) });
  const duration = median(history.map((trip) => now(trip) - trip[0][2]));
  const lefts = COMPLETIONS.map((completion) =>
    listOf(tripStarts(history, completion, SPHERE)).map((start, k) => now(history[k]) - now(start)),
  );
  const left = median(lefts.flat());
  return COMPLETIONS.map((completion, stage) => {
    const usual = { duration, left, leftThen: median(lefts[stage]) };
    return listOf(tripStarts(tests, completion, SPHERE)).map((start, k) =>
      figuresOf(tests[k], start, forecaster.predict(start, { path: true }), usual),
    );
  });
}

const row = table("Mean errors of arrival times in seconds, and of the place ahead in metres", [
  "trips",
  "completion",
  "eta",
  "median duration",
  "median time left",
  "the same, told the completion",
  "% in the interval",
  "path",
  "straight on",
  "standing still",
]);
for (const [name, [file, isWanted = () => true]] of Object.entries(DATA)) {
  const path = dataPath(file);
  if (!path) continue;
  const trips = listOf(await readTrips(path)).filter((trip) => trip.length > 1 && isWanted(trip));
  const folds: number[][][][] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const history = trips.filter((_, k) => k % FOLDS !== fold);
    folds.push(
      await heldOut(
        history,
        trips.filter((_, k) => k % FOLDS === fold),
      ),
    );
  }
  for (const [stage, completion] of COMPLETIONS.entries()) {
    const all = folds.flatMap((fold) => fold[stage]);
    const means = all[0].map((_, column) => figure(mean(all.map((figures) => figures[column]))));
    row(`${name}, ${trips.length}`, `${100 * completion}%`, ...means);
  }
}
