// `flows` and `similar` through the command line.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, trajkit } from "@support/command";
import { boxZone, tripsBetweenPlaces } from "@support/demand";
import { tripsCsv } from "@support/trips";
import { pointsOf } from "@trajkit/geometry";
import { expect, test } from "vitest";

const { set, from } = tripsBetweenPlaces({ trips: 20, places: 2 });
const ZONES = JSON.stringify(boxZone("=Everywhere", [9, 39, 11, 41]));

function userFolder() {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "in.csv"), tripsCsv(from.map((_, trip) => pointsOf(set, trip))));
  writeFileSync(join(cwd, "zones.geojson"), ZONES);
  return {
    run: (words) => trajkit(words.split(" "), { cwd }),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    list: (name) => readdirSync(join(cwd, name)),
  };
}

test("flows writes its folder, and replaces it with a later result", () => {
  const { run, read, list } = userFolder();
  expect(run("flows in.csv --out od").stdout).toMatch(/^2 places and 2 flows, with 20 of 20 trips/);
  expect(read("od/flows.csv")).toMatch(/^from,to,trips,median_duration,/);

  const again = run("flows in.csv --zones zones.geojson --format geoparquet --out od");
  expect(again.stdout, again.stderr).toContain("=Everywhere → =Everywhere: 20 trips");
  expect(list("od").join(" ")).toBe(
    "flows.csv places.parquet report.html stops.csv summary.json trips.csv",
  );
});

test("similar writes its table and its report, and spares the file of queries", () => {
  const { run, read } = userFolder();
  const { stdout } = run(
    "similar in.csv --like in.csv --count 2 --out near.csv --report near.html",
  );
  expect(stdout).toContain("Wrote 40 matches of 20 trips to near.csv");
  expect(read("near.csv")).toMatch(/^id,distance,query,source,/);
  expect(read("near.html")).toContain("Trips like 20 queries");
  expect(
    run("similar in.csv --like zones.geojson --out x.csv --report zones.geojson").status,
  ).not.toBe(0);
  expect(read("zones.geojson")).toBe(ZONES);
});
