// Stops beside MovingPandas, and how `flows` and `similar` grow with the trips.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { listStops } from "@trajkit/io";
import { readTrajectoryFiles, writeFileAtomically } from "@trajkit/io/node";
import { gridZones, tripsBetweenPlaces } from "../../../tests/support/demand.js";
import { type Run, runTrajkit, scratchPaths, writeTrips } from "../command.js";
import { bestSeconds, duration, figure, table, versusFloor } from "../measure.js";
import { dataPath, flags, wanted } from "../settings.js";

const PEER = fileURLToPath(new URL("../../peers/stops.py", import.meta.url));
const STOP = { duration: 3 * 3600, radius: 500 };
const STOPS_FLOOR = 30;
const SIZES = [10_000, 100_000, 1_000_000];
const CITY = { places: 300, size: 30_000, scatter: 30, strayShare: 0.2, space: "plane" };

const scratch = scratchPaths();
const suez = dataPath("streams/suez.csv.gz");

if (suez && wanted("stops")) {
  const peer: { seconds: number; stops: number } | undefined =
    flags.python &&
    JSON.parse(
      execFileSync(flags.python, [PEER, suez, `${STOP.duration}`, `${2 * STOP.radius}`], {
        encoding: "utf8",
      }),
    );
  const row = table("From suez.csv.gz to its stops of 3 h", ["work", "time", "stops", "speed-up"]);
  const speedUp = (seconds: number): string =>
    peer ? versusFloor(peer.seconds / seconds, STOPS_FLOOR) : "";
  let stops = 0;
  const findStops = async (): Promise<void> => {
    stops = listStops((await readTrajectoryFiles([suez])).set, STOP).length;
  };
  const first = await bestSeconds(findStops, 1);
  const later = await bestSeconds(findStops);
  if (peer) row("MovingPandas, after its imports", duration(peer.seconds), peer.stops, "");
  row("reading and listStops, first call", duration(first), stops, speedUp(first));
  row("the same, later calls", duration(later), stops, speedUp(later));
}

if (wanted("growth")) {
  const row = table("Trips between 300 places, with a fifth of the ends elsewhere", [
    "trips",
    "flows",
    "places found",
    "flows, in 900 zones",
    "similar",
  ]);
  const cost = ({ seconds, megabytes }: Run): string =>
    `${duration(seconds)}, ${figure(megabytes)} MB`;
  const zones = scratch("zones.geojson");
  await writeFileAtomically(zones, JSON.stringify(gridZones(CITY.size, 30)));
  for (const trips of SIZES) {
    const file = await writeTrips(scratch("trips.csv"), tripsBetweenPlaces({ ...CITY, trips }).set);
    const found = runTrajkit("flows", file, "--json", "--out", scratch("places"));
    row(
      figure(trips),
      cost(found),
      JSON.parse(found.stdout).places,
      cost(runTrajkit("flows", file, "--zones", zones, "--out", scratch("zones"))),
      cost(runTrajkit("similar", file, "--to", "0", "--out", scratch("similar.csv"))),
    );
  }
}
