import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { runNode } from "@support/command";
import { wrapLongitude } from "@trajkit/geometry/internal";
import { expect, test } from "vitest";
import { shareable } from "../src/messages.js";
import { clustersIn, fileOf, MAIN, runApp, tripTable } from "./app.js";

test("the user's trips give labels, results and a report that name their file", () => {
  const { status, stdout, read } = runApp("--data", fileOf(tripTable(120), "mine.csv"));
  expect(status).toBe(0);
  expect(stdout).toMatch(/120 trips from mine\.csv\nWard at 20 clusters, on the plane, in degrees/);
  expect(stdout).toMatch(/Within-Like +Between-Like/);
  expect(read("report.html")).toContain("Trips from mine.csv");
  expect(read("labels.csv")).toMatch(/^id,cluster\ncab-0,0\n/);
  expect(new Set(clustersIn(read("labels.csv"))).size).toBe(20);
  expect(JSON.parse(read("results.json"))).toMatchObject({
    source: { name: "mine.csv" },
    trips: 120,
  });
});

test("--clusters sets the one K of every table, map and test, and leaves the other verdicts alone", () => {
  const file = fileOf(tripTable(120));
  const [eight, twenty] = [runApp("--data", file, "--clusters", "8"), runApp("--data", file)];
  const [results, usual] = [eight, twenty].map(({ read }) => JSON.parse(read("results.json")));
  for (const { partitions, curves, judgedCurves } of Object.values(results.distances)) {
    expect(curves.ward[7]).toMatchObject(partitions.ward.criteria);
    expect(partitions.ward.judgedBy.dtw).toBeCloseTo(
      judgedCurves.dtw.ward[7].meanWithinLike / results.distances.dtw.curves.ward[0].withinLike,
      12,
    );
  }
  expect(results.claims.at(-1).tests[0].evidence).toMatch("Ward at K = 8:");
  // The first two claims are about time.
  expect(results.claims.slice(2, -1)).toEqual(usual.claims.slice(2, -1));
  expect(eight.read("report.html")).not.toMatch(/(Ward at|and|,) K = 20\b/);
});

test("Between-Like per trip weighs each cluster's distance from the centre by its size", () => {
  // Fixes on a line: three near 0, whose last is the centre of all, and two near 100.
  const rows = [0, 1, 2, 100, 101].flatMap((x, id) => [`${id},${x},0`, `${id},${x},1`]);
  const { read } = runApp("--data", fileOf(["id,x,y", ...rows].join("\n")), "--clusters", "2");
  const [, two] = JSON.parse(read("results.json")).distances.sspd.curves.ward;
  expect(two.betweenLikePerTrip).toBeCloseTo((3 * 1 + 2 * 98) / 5, 9);
});

test.each(["report.html", "results.json", "labels.csv"])(
  "an earlier run is replaced, but never the user's own %s",
  (name) => {
    const args = ["--data", fileOf(tripTable(8)), "--clusters", "2"];
    const { out } = runApp(...args);
    const again = () => runNode(MAIN, [...args, "--out", out]);
    expect(again().status).toBe(0);
    writeFileSync(join(out, name), "mine");
    expect(again()).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/would be lost.*--out/),
    });
    expect(readFileSync(join(out, name), "utf8")).toBe("mine");
  },
);

test("no output holds a local folder, though a note names a file", () => {
  const folder = dirname(fileOf(tripTable(4), "untimed.csv"));
  writeFileSync(join(folder, "timed.csv"), "id,lon,lat,time\na,2,3,0\na,2.1,3,60\n");
  for (const data of [folder, `${folder}/`, `${folder}/../${basename(folder)}`]) {
    const { read } = runApp("--data", data, "--clusters", "2");
    expect(JSON.parse(read("results.json")).source.notes.join()).toMatch("untimed.csv has no");
    for (const name of ["report.html", "results.json", "labels.csv"])
      expect(read(name).includes(dirname(folder) + sep), name).toBe(false);
  }
});

test("a note keeps its advice only where the app has that flag", () => {
  const notes = ['It is planar. Give `space: "sphere"`.', "It has no id. Name one with `id`."];
  expect(shareable(notes, "a.csv")).toEqual([
    "It is planar. Give --space sphere.",
    "It has no id.",
  ]);
});

test("trips across the antimeridian are clustered as they would be anywhere on the sphere", () => {
  const turned = runApp(
    "--data",
    fileOf(tripTable(60, ([lon, lat]) => [wrapLongitude(lon + 302.4), lat])),
  );
  const inPlace = runApp("--data", fileOf(tripTable(60)), "--space", "sphere");
  expect(turned.stdout).toContain("on the sphere, in m");
  expect(turned.read("labels.csv")).toBe(inPlace.read("labels.csv"));
});

test("raw cab files are cut into the hired trips that start at the station", () => {
  const fixes = [
    // Hired at the station, and free again two fixes later.
    [37.7767, -122.395, 1],
    [37.779, -122.397, 1],
    [37.781, -122.399, 0],
    // Hired elsewhere.
    [37.781, -122.399, 1],
    [37.779, -122.397, 1],
    [37.7767, -122.395, 0],
    [37.7768, -122.3951, 1],
    [37.774, -122.394, 1],
    [37.771, -122.393, 1],
    [37.77, -122.393, 0],
  ];
  const newestFirst = fixes
    .map((fix, minute) => `${fix.join(" ")} ${1211069452 + 60 * minute}`)
    .reverse();
  const folder = dirname(fileOf(newestFirst.join("\n"), "new_cab.txt"));
  const { stdout, read } = runApp("--data", folder, "--clusters", "2");
  expect(stdout).toContain("2 trips from the raw cab files");
  expect(stdout).toContain("Dropped tracks that start elsewhere: 1.");
  expect(stdout).toMatch(/untested +It reaches a plateau/);
  expect(JSON.parse(read("results.json")).source.dropped).toEqual({
    "tracks that start elsewhere": 1,
  });
});

test("trips that are all the same still give a report", () => {
  const rows = Array.from({ length: 60 }, (_, row) => `${row >> 1},${row % 2},0`);
  const { status, stdout } = runApp("--data", fileOf(["id,x,y", ...rows].join("\n")));
  expect(status).toBe(0);
  expect(stdout).not.toContain("NaN");
});

test.each([
  ["a missing file", () => ["--data", "nowhere.csv"], /nowhere\.csv/],
  ["a missing column", () => ["--data", fileOf("id,lon\n1,2\n")], /trips\.csv.*lat/s],
  [
    "text for a number",
    () => ["--data", fileOf("id,lon,lat\n1,2,3\n1,two,3\n")],
    /trips\.csv.*line 3.*two/s,
  ],
  [
    "more clusters than trips",
    () => ["--data", fileOf(tripTable(5))],
    /5 trips in trips\.csv: too few for 20 clusters/,
  ],
  ["too many trips", () => ["--data", fileOf(tripTable(10_001))], /at most 10,000/],
  ["a count that is no number", () => ["--clusters", "many"], /--clusters must be .* "many"/],
  ["an unknown flag", () => ["--klusters", "3"], /--klusters/],
])("%s gives one message and no output", (_, args, message) => {
  const { status, stderr, out } = runApp(...args());
  expect(status).toBe(1);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(existsSync(out)).toBe(false);
});
