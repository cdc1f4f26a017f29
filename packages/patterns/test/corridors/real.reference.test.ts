// The command on real files, judged from its corridors.geojson.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { scratchFolder, trajkit } from "@support/command";
import { sharedPath, sharedTrips } from "@support/reference";
import { expect, test } from "vitest";
import {
  corridorAt,
  shareDrawnTwice,
  shareNear,
  shareOfBusyFixesCovered,
  shareOfRightCounts,
} from "./scores.js";

function corridorsOf(name, ...flags) {
  const out = scratchFolder();
  const { status, stderr } = trajkit([
    "corridors",
    sharedPath(`data/${name}`),
    "--out",
    out,
    ...flags,
  ]);
  expect(status, stderr).toBe(0);
  const { features } = JSON.parse(readFileSync(join(out, "corridors.geojson"), "utf8"));
  return features.flatMap(({ geometry: { type, coordinates }, properties }) =>
    (type === "LineString" ? [coordinates] : coordinates).map((points) => ({
      ...properties,
      points,
    })),
  );
}

/** The lines of a packed `id,x,y` file. */
function planarLines(name) {
  const lines = [];
  const rows = `${gunzipSync(readFileSync(sharedPath(`data/${name}`)))}`.trim().split("\n");
  for (const [id, x, y] of rows.slice(1).map((row) => row.split(",").map(Number))) {
    lines[id] ??= [];
    lines[id].push([x, y]);
  }
  return lines.filter(Boolean);
}

/** Metres east and north, near a latitude. */
const metresAt =
  (latitude) =>
  ([lon, lat]) => [111_195 * lon * Math.cos((latitude * Math.PI) / 180), 111_195 * lat];
const projected = (corridors, project) =>
  corridors.map((corridor) => ({ ...corridor, points: corridor.points.map(project) }));

test("Chicago's corridors lie on its roads, cover the busy ones once, and have true counts", () => {
  const corridors = corridorsOf("corridors/chicago.csv.gz");
  const trips = planarLines("corridors/chicago.csv.gz");
  const roads = planarLines("corridors/chicago-roads.csv.gz").map((points) => ({ points }));
  expect(shareNear(corridors, roads)).toBeGreaterThanOrEqual(0.95);
  expect(shareOfBusyFixesCovered(corridors, trips, roads)).toBeGreaterThanOrEqual(0.9);
  expect(shareDrawnTwice(corridors)).toBeLessThan(0.05);
  expect(shareOfRightCounts(corridors, trips)).toBeGreaterThanOrEqual(0.9);
});

test("taxis with a fix a minute give streets that are drawn once, with true counts", () => {
  const project = metresAt(37.78);
  const corridors = projected(corridorsOf("caltrain/trips.csv"), project);
  const trips = sharedTrips("data/caltrain/trips.csv").map((trip) => trip.map(project));
  expect(corridors[0].width).toBeLessThan(100);
  expect(shareDrawnTwice(corridors)).toBeLessThan(0.05);
  expect(shareOfRightCounts(corridors, trips)).toBeGreaterThanOrEqual(0.9);
});

test("about 60 ships pass each way in the south of the Suez Canal, at about 8 knots", () => {
  const project = metresAt(30);
  const corridors = projected(corridorsOf("streams/suez.csv.gz"), project);
  const { forward, backward, speed } = corridorAt(corridors, project([32.572, 30.1]), 500);
  for (const count of [forward, backward]) expect(Math.abs(count - 60)).toBeLessThanOrEqual(15);
  expect(Math.abs(speed - 4.1)).toBeLessThan(1);
});

test("Pacific storms head west, in bands of hundreds of kilometres", () => {
  const corridors = corridorsOf("tracks/hurdat2/nepac-1949-2005.txt");
  for (const { points, forward, backward, width } of corridors.slice(0, 5)) {
    expect(points.at(-1)[0]).toBeLessThan(points[0][0]);
    expect(backward).toBeLessThan(forward / 10);
    expect(width).toBeGreaterThan(100_000);
  }
});

test.each([
  ["streams/geolife.csv.gz", 200],
  ["tracks/porto/train_rows_0001-1000.csv", 100],
  ["tracks/bus", 100],
  ["tracks/ais", 1500],
  ["corridors/hurricanes.csv.gz", 100],
])("%s has corridors of ten trips that are under %d wide", (name, maxWidth) => {
  const [busiest] = corridorsOf(name);
  expect(busiest.trips).toBeGreaterThanOrEqual(10);
  expect(busiest.width).toBeLessThan(maxWidth);
});
