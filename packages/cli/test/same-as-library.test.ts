import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, trajkit } from "@support/command";
import { fanOfTrips, tripsCsv } from "@support/trips";
import { expect, test } from "vitest";
import {
  check,
  cluster,
  corridors,
  flows,
  inspect,
  trips as listTrips,
  matrix,
  points,
  predict,
  readTrips,
  route,
  similar,
} from "../src/index.js";

// Each trip starts with a wait, which only the default of `cluster` and `predict` collapses.
const trips = fanOfTrips(40).map((trip) => [...Array(6).fill(trip[0]), ...trip]);
const ring = [
  [10.01, 49.99],
  [10.02, 49.99],
  [10.02, 50.01],
  [10.01, 50.01],
  [10.01, 49.99],
];
const FILES = {
  "trips.csv": tripsCsv(trips),
  "now.csv": tripsCsv(trips.slice(0, 5).map((trip) => trip.slice(0, 9))),
  "land.json": JSON.stringify({ type: "Polygon", coordinates: [ring] }),
  "ice.json": JSON.stringify({
    type: "Polygon",
    coordinates: [ring.map(([x, y]) => [x, y + 0.015])],
  }),
};

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => [entry.name, readFileSync(join(entry.parentPath, entry.name), "latin1")]),
  );

function userFolder() {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  return { cwd, at: (name) => join(cwd, name) };
}

test.each([
  [
    "trips trips.csv --label-rows --format geoparquet --out OUT",
    async (at, out) =>
      (
        await listTrips(await readTrips(at("trips.csv")), { labelRows: true, format: "geoparquet" })
      ).save(out),
  ],
  [
    "cluster trips.csv --out OUT",
    async (at, out) => (await cluster(await readTrips(at("trips.csv")))).save(out),
  ],
  [
    "cluster trips.csv --out OUT --max-speed 30kn --resample 150m --distance lcss --method dbscan",
    async (at, out) => {
      const read = await readTrips(at("trips.csv"), { maxSpeed: "30kn", resample: "150m" });
      await cluster(read, { distance: "lcss", method: "dbscan", out });
    },
  ],
  [
    "cluster now.csv --out OUT --assign-to first",
    (at, out) => cluster(at("now.csv"), { assignTo: at("first"), out }),
  ],
  [
    "matrix trips.csv --out OUT/m.npy --ids-out OUT/ids.csv --distance edr --time-window 3min",
    async (at, out) => {
      const options = { distance: "edr", timeWindow: "3min", idsOut: `${out}/ids.csv` };
      await (await matrix(await readTrips(at("trips.csv")), options)).save(`${out}/m.npy`);
    },
  ],
  [
    "matrix trips.csv --out OUT/m.csv",
    async (at, out) => (await matrix(at("trips.csv"))).save(`${out}/m.csv`),
  ],
  [
    "predict now.csv --history trips.csv --radius 0.2km --out OUT/p.csv",
    (at, out) =>
      predict(at("now.csv"), { history: at("trips.csv"), radius: 200, out: `${out}/p.csv` }),
  ],
  ["flows trips.csv --out OUT", (at, out) => flows(at("trips.csv"), { out })],
  [
    "corridors trips.csv --width 0.2km --out OUT",
    (at, out) => corridors(at("trips.csv"), { width: 200, out }),
  ],
  [
    "check now.csv --against first --out OUT",
    (at, out) => check(at("now.csv"), { against: at("first"), out }),
  ],
  [
    "similar trips.csv --like now.csv --count 2 --out OUT/s.csv --report OUT/s.html",
    (at, out) =>
      similar(at("trips.csv"), {
        like: at("now.csv"),
        count: 2,
        out: `${out}/s.csv`,
        report: `${out}/s.html`,
      }),
  ],
  [
    "predict now.csv --model first --paths OUT/p.geojson --out OUT/p.csv",
    (at, out) =>
      predict(at("now.csv"), {
        model: at("first"),
        paths: `${out}/p.geojson`,
        out: `${out}/p.csv`,
      }),
  ],
  [
    "points trips.csv --method dbscan --radius 200m --out OUT",
    async (at, out) =>
      (await points(at("trips.csv"), { method: "dbscan", radius: "200m" })).save(out),
  ],
  [
    "route --obstacles land.json --regions ice.json --cost 9 --from 10,50.005 --to 10.03,50.005 --clearance 100m --out OUT/r.json",
    (at, out) =>
      route(JSON.parse(FILES["land.json"]), {
        regions: { layer: at("ice.json"), cost: 9 },
        ...{ from: [10, 50.005], to: [10.03, 50.005], clearance: "100m", out: `${out}/r.json` },
      }),
  ],
])("trajkit %s and its function write the same files", async (words, call) => {
  const { cwd, at } = userFolder();
  if (words.includes(" first")) trajkit(["cluster", "trips.csv", "--out", "first"], { cwd });
  const { status, stderr } = trajkit(words.replaceAll("OUT", "command").split(" "), { cwd });
  expect(status, stderr).toBe(0);
  await call(at, at("function"));
  expect(contentsOf(at("command"))).not.toEqual({});
  expect(contentsOf(at("function"))).toEqual(contentsOf(at("command")));
});

test("trajkit inspect and its function give the same summary, but for how advice spells options", async () => {
  const { cwd, at } = userFolder();
  const printed = JSON.parse(
    trajkit(["inspect", "trips.csv", "--json", "--min-fixes", "12"], { cwd }).stdout,
  );
  const { summary } = await inspect(at("trips.csv"), { minFixes: 12 });
  expect(printed).toEqual({ ...summary, advice: summary.advice.map(() => expect.any(String)) });
});
