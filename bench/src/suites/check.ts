// What checking costs, as the trips grow in number and in length.
import { resample } from "@trajkit/geometry";
import { simulateTrips } from "trajkit-taxi";
import { runTrajkit, scratchPaths, writeTrips } from "../command.js";
import { duration, figure, table } from "../measure.js";
import { wanted } from "../settings.js";

const scratch = scratchPaths();
const check = (...args: string[]): string[] => {
  const { seconds, megabytes } = runTrajkit("check", ...args, "--out", scratch("checked"));
  return [duration(seconds), figure(megabytes)];
};

if (wanted("within")) {
  const row = table("trajkit check, within one file", ["trips", "fixes", "time", "peak MB"]);
  const sets = [100, 4000, 20_000, 100_000].map((trips) => simulateTrips({ trips }).set);
  for (const set of [...sets, resample(sets[0], { count: 50_000 })]) {
    const sizes = [set.offsets.length - 1, set.coordinates.length / 2].map(figure);
    row(...sizes, ...check(await writeTrips(scratch("trips.csv"), set)));
  }
}

if (wanted("against")) {
  const history = await writeTrips(scratch("history.csv"), simulateTrips({ trips: 2000 }).set);
  runTrajkit("cluster", history, "--out", scratch("routes"));
  const row = table("trajkit check, against 2,000 trips", ["trips", "time", "peak MB"]);
  for (const trips of [1, 1000, 100_000]) {
    const input = await writeTrips(scratch("new.csv"), simulateTrips({ trips, seed: 2 }).set);
    row(figure(trips), ...check(input, "--against", scratch("routes")));
  }
}
