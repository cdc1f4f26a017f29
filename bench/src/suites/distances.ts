// Every distance over all pairs of a set, beside traj-dist-rs, and on two threads.
import { pairCount, type Space, type TrajectorySet, trajectoryCount } from "@trajkit/geometry";
import { distanceMatrix } from "@trajkit/pairwise";
import { CASES, type Case, optionsFor, PEER_YARDSTICK, type Target } from "../distances/cases.js";
import { firstTrips, longerTrips, shortTrips } from "../distances/trips.js";
import { bestSeconds, duration, table, versusFloor } from "../measure.js";
import { wanted } from "../settings.js";
import { yardstickSeconds } from "../yardstick.js";

const [short, longer] = [await shortTrips(), await longerTrips()];

async function secondsAPair(set: TrajectorySet, measured: Case, space: Space): Promise<number> {
  const options = { ...optionsFor(measured, space), threads: 1 };
  const seconds = await bestSeconds(() => distanceMatrix(set, measured.distance, options), 25, 0.4);
  return seconds / pairCount(trajectoryCount(set));
}

const row = table("A pair on one thread, and the gain on traj-dist-rs", [
  "distance",
  "short, plane",
  "gain",
  "short, sphere",
  "gain",
  "longer, plane",
  "gain",
  "yardstick",
]);
for (const measured of CASES.filter(({ name }) => wanted(`pair ${name}`))) {
  // The processor's clock drifts, so each row has a yardstick of its own.
  const yardstick = yardstickSeconds();
  const versusPeer = (seconds: number, target: Target | undefined): string =>
    target && yardstick
      ? versusFloor(((target[0] / PEER_YARDSTICK) * yardstick) / seconds, target[1])
      : "–";
  // The peer was timed on 600 trips, or on 200 where it is slow.
  const count = measured.name === "Fréchet" ? 200 : 600;
  const plane = await secondsAPair(firstTrips(short, count), measured, "plane");
  const sphere = await secondsAPair(firstTrips(short, 200), measured, "sphere");
  const porto = await secondsAPair(
    firstTrips(longer, measured.porto ? count : 200),
    measured,
    "plane",
  );
  row(
    measured.name,
    ...[duration(plane), versusPeer(plane, measured.plane)],
    ...[duration(sphere), versusPeer(sphere, measured.sphere)],
    ...[duration(porto), versusPeer(porto, measured.porto)],
    yardstick ? duration(yardstick) : "–",
  );
}

const threadRow = table("The whole matrix of the short trips", [
  "distance",
  "one thread",
  "two",
  "gain",
]);
for (const measured of CASES.filter(({ name, plane }) => plane && wanted(`threads ${name}`))) {
  const best = (threads: number): Promise<number> =>
    bestSeconds(
      () => distanceMatrix(short, measured.distance, { ...optionsFor(measured, "plane"), threads }),
      5,
    );
  const [one, two] = [await best(1), await best(2)];
  threadRow(measured.name, duration(one), duration(two), versusFloor(one / two, 1.8));
}
