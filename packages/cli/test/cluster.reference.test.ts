import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, trajkit } from "@support/command";
import { sharedPath, sharedTable } from "@support/reference";
import { partitionOf } from "@support/trips";
import { adjustedRandIndex } from "@trajkit/evaluation";
import { expect, test } from "vitest";

const CALTRAIN = "data/caltrain/trips.csv";

function cluster(name, ...flags) {
  const out = scratchFolder();
  const { status, stdout, stderr } = trajkit([
    "cluster",
    sharedPath(name),
    "--out",
    out,
    "--json",
    ...flags,
  ]);
  expect(status, stderr).toBe(0);
  const rows = readFileSync(join(out, "labels.csv"), "utf8").trim().split("\n").slice(1);
  return { out, summary: JSON.parse(stdout), labels: new Map(rows.map((row) => row.split(","))) };
}

test("the Caltrain trips fall into SciPy's 20 Ward clusters", () => {
  const { labels, out } = cluster(CALTRAIN, "--space", "plane", "--clusters", "20");
  const expected = sharedTable("reference/caltrain-sspd-ward-20.csv");
  expect(labels.size).toBe(3950);
  expect(partitionOf(expected.map(({ id }) => labels.get(id)))).toEqual(
    partitionOf(expected.map((row) => row.cluster)),
  );
  const layer = execFileSync("ogrinfo", ["-so", "-al", join(out, "clusters.geojson")], {
    encoding: "utf8",
  });
  expect(layer).toContain("Feature Count: 3950");
});

test("with no flags, they are measured in metres and give 12 to 30 clusters", () => {
  const { summary } = cluster(CALTRAIN);
  expect(summary.space).toBe("sphere");
  expect(summary.clusters).toBeGreaterThanOrEqual(12);
  expect(summary.clusters).toBeLessThanOrEqual(30);
});

test.each([
  ["cvrr_cross.csv", 0.95],
  ["casia_vmt.csv", 0.8],
])("with no flags, %s agrees with its labels to an ARI of %d", (file, floor) => {
  const name = `data/tracks/labelled/${file}`;
  const { labels } = cluster(name);
  const truth = new Map(sharedTable(name).map(({ id, label }) => [id, label]));
  const expected = Array.from(labels.keys(), (id) => truth.get(id));
  expect(adjustedRandIndex([...labels.values()], expected)).toBeGreaterThanOrEqual(floor);
});

test("NumPy loads the matrix, and finds the reference distances in it", () => {
  const folder = scratchFolder();
  const [out, ids] = [join(folder, "m.npy"), join(folder, "ids.csv")];
  trajkit(["matrix", sharedPath(CALTRAIN), "--out", out, "--ids-out", ids]);
  const script = `
import csv, sys, numpy
from scipy.spatial.distance import squareform
square = squareform(numpy.load(sys.argv[1]))
place = {row["id"]: i for i, row in enumerate(csv.DictReader(open(sys.argv[2])))}
print(max(abs(square[place[r["a"]], place[r["b"]]] - float(r["sspd"])) for r in csv.DictReader(open(sys.argv[3]))))`;
  const args = ["-c", script, out, ids, sharedPath("reference/caltrain-sphere.csv")];
  expect(Number.parseFloat(execFileSync(process.env.TRAJKIT_PYTHON, args))).toBeLessThan(1e-5);
});
