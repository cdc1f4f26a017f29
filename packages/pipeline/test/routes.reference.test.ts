import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { sharedPath } from "@support/reference";
import { between } from "@support/textbook/points";
import { readTrips } from "@trajkit/analysis/node";
import { adjustedRandIndex, normalizedMutualInformation } from "@trajkit/evaluation";
import { pointsOf } from "@trajkit/geometry";
import { readTrajectoryFiles } from "@trajkit/io/node";
import { clusterTrajectories, findRoutes } from "@trajkit/pipeline";
import { expect, test } from "vitest";
import { withSingletons } from "./fleet.js";

async function routesOf(name) {
  const set = await readTrips(sharedPath(name));
  return { set, ...(await findRoutes(set)) };
}

/** The tracks of an `id,x,y,label` file, and their labels. */
function labelled(name) {
  const bytes = readFileSync(sharedPath(`data/tracks/labelled/${name}`));
  const text = (name.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
  const [trips, truth] = [[], []];
  for (const line of text.trim().split("\n").slice(1)) {
    const [id, x, y, label] = line.split(",").map(Number);
    trips[id] ??= [];
    trips[id].push([x, y]);
    truth[id] = label;
  }
  return { trips, truth };
}

test.each([
  ["cvrr_cross.csv", 0.95, adjustedRandIndex],
  ["casia_vmt.csv", 0.8, adjustedRandIndex],
  ["pedes3.csv.gz", 0.75, normalizedMutualInformation],
])("%s scores at least %d, however -1 is counted", async (name, floor, score) => {
  const { trips, truth } = labelled(name);
  const { labels } = await findRoutes(trips);
  const asOneLabel = labels.map((label) => label + 1);
  expect(score(truth, asOneLabel)).toBeGreaterThanOrEqual(floor);
  expect(score(truth, withSingletons(labels))).toBeGreaterThanOrEqual(floor);
});

test("Caltrain has 12 to 30 routes, which shade into each other", async () => {
  const { clusters, separated } = await routesOf("data/caltrain/trips.csv");
  expect(clusters.length).toBeGreaterThanOrEqual(12);
  expect(clusters.length).toBeLessThanOrEqual(30);
  expect(separated).toBe(false);
});

test("ships that pass the Suez Canal lie on routes of their own direction", async () => {
  const { set, labels, clusters } = await routesOf("data/streams/suez.csv.gz");
  const latitudes = (trip) => pointsOf(set, trip).map(([, lat]) => lat);
  const span = (trip) => Math.max(...latitudes(trip)) - Math.min(...latitudes(trip));
  const goesNorth = (trip) => latitudes(trip).at(-1) > latitudes(trip)[0];
  const passing = [...labels.keys()].filter((trip) => labels[trip] >= 0 && span(trip) >= 1);
  const against = (trip) => goesNorth(trip) !== goesNorth(clusters[labels[trip]].exemplar);
  expect(passing.length).toBeGreaterThanOrEqual(85);
  expect(passing.filter(against).length).toBeLessThanOrEqual(2);
});

test("GeoLife has narrow routes that hold a third of its trips, and no catch-all", async () => {
  const { set, labels, clusters } = await routesOf("data/streams/geolife.csv.gz");
  for (const { size, spread, exemplar } of clusters) {
    const points = pointsOf(set, exemplar);
    const extent = Math.max(...points.map((point) => between(points[0], point, "sphere")));
    expect(size).toBeLessThanOrEqual(labels.length / 5);
    expect(spread).toBeLessThanOrEqual(extent / 5);
  }
  const onRoutes = labels.filter((label) => clusters[label]?.size >= 3);
  expect(onRoutes.length).toBeGreaterThanOrEqual(labels.length / 3);
});

test("four clean routes are clearly apart", async () => {
  const { clusters, separated } = await routesOf("cases/trips/clean.csv");
  expect(clusters.map(({ size }) => size)).toEqual([50, 50, 50, 50]);
  expect(separated).toBe(true);
});

test("a lone trip is on no route, and is the oddest", async () => {
  const { set, labels, outlierScores } = await routesOf("cases/trips/lone-trip.csv");
  const oddest = outlierScores.indexOf(Math.max(...outlierScores));
  expect([set.ids[oddest], labels[oddest]]).toEqual(["ROGUE", -1]);
});

test.each(["data/streams/suez.csv.gz", "cases/trips/untimed-jumps.csv"])(
  "Ward's clusters of the raw %s have a gap, but are not clearly apart",
  async (name) => {
    const { set } = await readTrajectoryFiles(sharedPath(name));
    const { choice, separated } = await clusterTrajectories(set);
    expect([choice.basis, separated]).toEqual(["gap", false]);
  },
);
