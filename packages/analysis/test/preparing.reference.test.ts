import { sharedPath } from "@support/reference";
import { pointsOf } from "@trajkit/geometry";
import { readTrajectoryFiles } from "@trajkit/io/node";
import { expect, test } from "vitest";
import { memoryHost } from "../src/host.js";
import { loadTrips } from "../src/trips/load.js";

const host = { ...memoryHost, readTrajectories: readTrajectoryFiles };
const load = (name, options = {}) => loadTrips(host, sharedPath(name), options);
const linesOf = (set) => set.ids.map((_, trip) => pointsOf(set, trip));

test("Suez: transits come out whole and one way, and the grounding is one stop", async () => {
  const { trips, stops } = await load("data/streams/suez.csv.gz");
  const latitudes = linesOf(trips).map((line) => line.map(([, lat]) => lat));
  const span = (lats) => Math.max(...lats) - Math.min(...lats);
  const long = latitudes.filter((lats) => span(lats) >= 1);
  expect(long.length).toBeGreaterThan(110);
  expect(long.filter((lats) => Math.abs(lats[0] - lats.at(-1)) < 0.8 * span(lats))).toEqual([]);
  // From south of Suez to Port Said, through the Bitter Lake.
  const whole = long.filter((lats) => Math.min(...lats) < 30 && Math.max(...lats) > 31.1);
  expect(whole.length).toBeGreaterThan(85);

  const { start, end, position } = stops.findLast(({ source }) => source === "235");
  expect(Math.round((end - start) / 3600)).toBe(31);
  expect(position).toEqual([expect.closeTo(32.58, 3), expect.closeTo(30.018, 3)]);
});

test("New York: no trip stands still, and every moored vessel has its stop", async () => {
  const { trips, stops } = await load("data/tracks/ais/NYHarbor_2020_06_30_first_hour.csv");
  const metres = ([x, y], [lon, lat]) => 111_195 * Math.hypot((lon - x) * 0.758, lat - y);
  const reaches = linesOf(trips).map((line) => Math.max(...line.map((at) => metres(line[0], at))));
  expect(reaches.length).toBeGreaterThan(65);
  expect(Math.min(...reaches)).toBeGreaterThan(100);
  expect(new Set(stops.map(({ source }) => source)).size).toBeGreaterThan(213);
});

test("GeoLife: walks and long journeys are both trips", async () => {
  const { trips, summary } = await load("data/streams/geolife.csv.gz");
  const reaches = linesOf(trips).map((line) =>
    Math.hypot(...[0, 1].map((axis) => line[0][axis] - line.at(-1)[axis])),
  );
  expect(reaches.filter((degrees) => degrees < 0.01).length).toBeGreaterThan(300);
  expect(Math.max(...reaches)).toBeGreaterThan(2);
  expect(summary.dropped["points that jump"]).toBeLessThan(100);
});

test.each([
  ["data/caltrain/trips.csv", { space: "plane" }],
  ["data/caltrain/trips.csv", {}],
  ["data/tracks/bus/route14_outbound.csv", {}],
  ["data/tracks/hurdat2/atlantic-excerpt-1851-2016.txt", {}],
  ["data/tracks/storms.csv", {}],
  ["data/tracks/labelled/cvrr_cross.csv", {}],
  ["data/tracks/labelled/casia_vmt.csv", {}],
  ["data/tracks/labelled/pedes3.csv.gz", {}],
  ["data/corridors/chicago.csv.gz", {}],
  ["data/corridors/hurricanes.csv.gz", {}],
  ["cases/trips/clean.csv", {}],
  ["cases/trips/lone-trip.csv", {}],
])("%s with %j holds clean trips, and loses nothing", async (name, options) => {
  const { trajectories, points, read } = (await load(name, options)).summary;
  expect({ trajectories, points }).toEqual(read);
});

test("the ten bad fixes without times are dropped, and that is said", async () => {
  const { summary } = await load("cases/trips/untimed-jumps.csv");
  expect(summary).toMatchObject({ trajectories: 200, points: 3990 });
  expect(summary.notes).toContain("Dropped 10 fixes that jump.");
});

test("a cab with a jump in every twelfth fix keeps just the others", async () => {
  const name = "cases/trips/speed-advice.csv";
  const [raw] = linesOf((await load(name, { asGiven: true })).set);
  expect(linesOf((await load(name)).set)).toEqual([raw.filter(([, lat]) => lat === 40)]);
});
