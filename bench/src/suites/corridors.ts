// Corridors: the storms of TRACLUS beside its time, and growth to a million trips.
import { rmSync } from "node:fs";
import { readTrajectoryFiles } from "@trajkit/io/node";
import { findCorridors } from "@trajkit/patterns";
import { simulateTrips } from "trajkit-taxi";
import { runTrajkit, scratchPaths, writeTrips } from "../command.js";
import { bestSeconds, duration, figure, table, versusFloor } from "../measure.js";
import { dataPath, wanted } from "../settings.js";

/** The processor time of TRACLUS in Java (luborliu/TraClusAlgorithm) on a 2-core AMD EPYC. */
const PEER_SECONDS = 2.6;

const scratch = scratchPaths();
const storms = dataPath("corridors/hurricanes.csv.gz");

if (storms && wanted("storms")) {
  const row = table("Corridors of 608 hurricanes", ["work", "time", "against TRACLUS"]);
  const add = (name: string, seconds: number): void =>
    row(name, duration(seconds), versusFloor(PEER_SECONDS / seconds, 5));
  const { set: trips } = await readTrajectoryFiles([storms]);
  const before = process.cpuUsage();
  findCorridors(trips);
  const { user, system } = process.cpuUsage(before);
  add("findCorridors, first call, processor time", (user + system) / 1e6);
  add("findCorridors, later calls", await bestSeconds(() => findCorridors(trips)));
  add(
    "the command",
    await bestSeconds(() => runTrajkit("corridors", storms, "--out", scratch("storms"))),
  );
}

if (wanted("million")) {
  const row = table("trajkit corridors on simulated trips", ["trips", "time", "peak MB", "growth"]);
  let before: number | undefined;
  for (const trips of [10_000, 100_000, 1_000_000]) {
    const file = await writeTrips(scratch("trips.csv"), simulateTrips({ trips }).set);
    const { seconds, megabytes } = runTrajkit("corridors", file, "--out", scratch("result"));
    row(
      figure(trips),
      duration(seconds),
      figure(megabytes),
      before ? `${figure(seconds / before)}×` : "",
    );
    before = seconds;
    rmSync(scratch("result"), { recursive: true });
  }
}
