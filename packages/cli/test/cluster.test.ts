import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder, TRAJKIT, trajkit } from "@support/command";
import { fanOfTrips, partitionOf, tripsCsv } from "@support/trips";
import { describe, expect, test } from "vitest";

const trips = fanOfTrips(80);
const routes = trips.map((_, index) => index % 4);

function folderWith(files = {}) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries({ "in.csv": tripsCsv(trips), ...files })) {
    writeFileSync(join(cwd, name), text);
  }
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const rows = (out) =>
    read(`${out}/labels.csv`)
      .trim()
      .split("\n")
      .map((line) => line.split(","));
  return {
    cwd,
    read,
    rows,
    labels: (out) =>
      rows(out)
        .slice(1)
        .map(([, cluster]) => Number(cluster)),
    contents: (out) =>
      Object.fromEntries(readdirSync(join(cwd, out)).map((name) => [name, read(`${out}/${name}`)])),
    run: (words, ...more) => trajkit(["cluster", ...words.split(" "), ...more], { cwd }),
  };
}

test("with no flags, finds the routes and writes every file", () => {
  const { run, read, rows, labels, contents } = folderWith();
  const { stdout, stderr } = run("in.csv --out out --json");
  expect(stderr).toMatch(/Found 4 routes. They are clear groups/);
  expect(rows("out").slice(0, 2)).toEqual([
    ["id", "cluster"],
    ["t0", "0"],
  ]);
  expect(partitionOf(labels("out"))).toEqual(routes);
  expect(Object.keys(contents("out"))).toEqual([
    "clusters.geojson",
    "labels.csv",
    "model.jsonl",
    "report.html",
    "stops.csv",
    "summary.json",
    "trips.csv",
  ]);
  expect(stdout).toBe(read("out/summary.json"));
  const summary = JSON.parse(stdout);
  expect(summary).toMatchObject({ trajectories: 80, space: "sphere", clusters: 4, sample: null });

  const { features } = JSON.parse(read("out/clusters.geojson"));
  expect(features.map(({ properties }) => properties.cluster)).toEqual(labels("out"));
  const exemplars = features
    .filter(({ properties }) => properties.exemplar)
    .map(({ properties }) => properties.id);
  expect(exemplars.sort()).toEqual(summary.perCluster.map(({ exemplar }) => exemplar).sort());
});

test.each([
  "--method complete --height 0.4km",
  "--method k-medoids --clusters 4 --seed 7 --distance frechet",
  "--method affinity-propagation --preference -1000",
  "--method dbscan --radius 100m --min-points 3",
  "--method hdbscan --min-cluster-size 12",
])("%s finds the routes", (flags) => {
  const { run, labels } = folderWith();
  run(`in.csv --out out ${flags}`);
  expect(partitionOf(labels("out"))).toEqual(routes);
});

test("--sample labels every trip, and says so", () => {
  const { run, labels, read } = folderWith();
  expect(run("in.csv --out out --sample 30 --clusters 4").stderr).toMatch(
    /sample of 30 .* other 50/,
  );
  expect(partitionOf(labels("out"))).toEqual(routes);
  expect(read("out/report.html")).toContain("sample of 30");
});

test.each([
  ["missing.csv --out out", /missing\.csv/],
  ["in.csv --out out --clusters 81", /--clusters is 81, but in.csv has only 80 trajectories/],
  ["in.csv --out out --method dbscan --clusters 3", /--clusters does not apply to dbscan/],
  ["in.csv --out out --space plane --distance lcss --epsilon 200m", /--epsilon has a unit/],
  ["in.csv --out out --basemap tiles", /basemap/],
  ["in.csv --out in.csv", /is a file/],
  ["in.csv --out out --assign-to nowhere", /Cannot read nowhere.model\.jsonl\. Give the folder/],
  ["in.csv --out out --assign-to nowhere --clusters 3", /cannot be used with/],
])("%s fails with one message and writes nothing", (words, message) => {
  const { cwd, run } = folderWith();
  const { status, stdout, stderr } = run(words);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.match(/^error: .*|^\s+at /gm)).toEqual([expect.stringMatching(message)]);
  expect(readdirSync(cwd)).toEqual(["in.csv"]);
});

test.skipIf(process.platform === "win32")(
  "running out of room leaves the earlier result whole",
  () => {
    const { cwd, run, contents } = folderWith();
    run("in.csv --out out --clusters 2");
    const before = contents("out");
    const command = [
      process.execPath,
      TRAJKIT,
      "cluster",
      "in.csv",
      "--out",
      "out",
      "--clusters",
      "4",
    ];
    const { stderr } = spawnSync("sh", ["-c", 'ulimit -f 8; exec "$@"', "sh", ...command], {
      cwd,
      encoding: "utf8",
    });
    expect(stderr).toMatch(/error: Cannot write .*file too large/);
    expect(contents("out")).toEqual(before);
  },
);

describe("--assign-to", () => {
  test("opens a result of version 1", () => {
    const earlier = fileURLToPath(new URL("fixtures/result-v1", import.meta.url));
    const { run, rows } = folderWith({
      "new.csv": "id,x,y\nlow,0,3\nlow,10,3\nhigh,0,90\nhigh,10,90\n",
    });
    run("new.csv --out out --assign-to", earlier);
    // ERP of level lines with two points each: twice the difference in height.
    expect(rows("out")).toEqual([
      ["id", "cluster", "distance"],
      ["low", "0", "2"],
      ["high", "1", "78"],
    ]);
  });

  test("reuses the earlier preparation and derived settings, and scores a stray trip highest", () => {
    const stray = trips[0].map(([lon, lat]) => [lon + 0.5, lat]);
    const { run, rows, labels, read } = folderWith({
      "new.csv": tripsCsv([...trips.slice(0, 4), stray]),
    });
    run("in.csv --out first --clusters 4 --distance erp --resample 150m");
    const summary = JSON.parse(run("new.csv --out out --assign-to first --json").stdout);
    expect(labels("out").slice(0, 4)).toEqual(labels("first").slice(0, 4));
    for (const [, , distance] of rows("out").slice(1, 5))
      expect(Number(distance)).toBeCloseTo(0, 4);
    expect(summary.outliers[0].id).toBe("t4");
    expect(summary.settings.gap).toEqual(JSON.parse(read("first/summary.json")).settings.gap);
  });

  test("refuses to replace the earlier result, or to mix kinds of coordinates", () => {
    const { run, contents } = folderWith({ "flat.csv": "id,x,y\na,0,0\na,500,300\n" });
    run("in.csv --out first");
    const before = contents("first");
    expect(run("in.csv --out first/ --assign-to first").stderr).toMatch(/would be lost/);
    expect(run("flat.csv --out out --assign-to first").stderr).toMatch(
      /input has planar coordinates/,
    );
    expect(contents("first")).toEqual(before);
  });
});

test.each([
  ["one trip", [trips[0]], "There is only one trajectory, or all are alike"],
  ["identical trips", Array(6).fill(trips[0]), "There is only one trajectory, or all are alike"],
  ["two trips", trips.slice(0, 2), "There are too few trajectories"],
])("says why it makes one cluster of %s", (_, few, reason) => {
  const { run, read } = folderWith({ "few.csv": tripsCsv(few) });
  const { stderr } = run("few.csv --out out --method ward");
  expect(stderr).toContain(`Chose 1 cluster. ${reason}`);
  expect(stderr + read("out/report.html")).not.toContain("shade into");
});
