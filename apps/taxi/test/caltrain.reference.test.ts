import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "@support/command";
import { sharedPath, sharedTable } from "@support/reference";
import { adjustedRandIndex } from "@trajkit/evaluation";
import { expect, test } from "vitest";
import { clustersIn, MAIN, runApp } from "./app.js";
import { serve } from "./server.js";

const expected = JSON.parse(readFileSync(sharedPath("reference/caltrain-experiment.json"), "utf8"));
const near = (value) =>
  expect.toSatisfy(
    (found) => Math.abs(found - value) <= 1e-9 * Math.abs(value) + 1e-12,
    `near ${value}`,
  );

test("--data paper downloads the authors' trips, and gives the reference results", async () => {
  const pickle = readFileSync(sharedPath("data/caltrain/benchmark_trajectories.pkl"));
  const { url, requests } = await serve((response) => response.end(pickle));
  const out = scratchFolder();
  const env = { ...process.env, TRAJKIT_PAPER_URL: url, XDG_CACHE_HOME: out };
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [MAIN, "--data", "paper", "--out", out],
    { env },
  );
  const read = (name) => readFileSync(join(out, name), "utf8");
  expect(requests).toHaveLength(1);
  expect(stdout).toContain("3,950 trips from the authors' Caltrain data");
  expect(read("report.html")).toContain("doi:10.15783/C7J010");

  const partition = sharedTable("reference/caltrain-sspd-ward-20.csv").map(
    ({ cluster }) => cluster,
  );
  expect(adjustedRandIndex(clustersIn(read("labels.csv")), partition)).toBe(1);

  const { settings, distances, forecast, claims } = JSON.parse(read("results.json"));
  expect(settings).toMatchObject({ space: "plane", epsilon: 0.002 });
  const trees = [
    ...["ward", "average", "weighted", "single"].map((linkage) => ["sspd", linkage]),
    ...["hausdorff", "frechet", "discreteFrechet", "dtw"].map((name) => [name, "ward"]),
  ];
  for (const [name, linkage] of trees) {
    const { lastHeights, byClusters } = expected[name.replace("eF", "e_f")][linkage];
    expect(distances[name].lastHeights[linkage]).toEqual(lastHeights.map(near));
    for (const [clusters, criteria] of Object.entries(byClusters)) {
      const found = distances[name].curves[linkage][clusters - 1];
      for (const [key, value] of Object.entries(criteria)) {
        expect(found[key], `${name}, ${linkage}, ${key} at ${clusters}`).toEqual(near(value));
      }
    }
  }

  // LCSS has many ties, so only its one cluster is the same under every tie rule.
  expect(distances.lcss.curves.ward[0].withinLike).toEqual(
    near(expected.lcss.ward.byClusters[1].withinLike),
  );
  const share = (name) => distances[name].partitions.ward.judgedBy[name];
  expect(Object.keys(distances).sort((a, b) => share(a) - share(b))).toEqual([
    "sspd",
    "frechet",
    "hausdorff",
    "discreteFrechet",
    "dtw",
    "lcss",
  ]);
  const { netSimilarity } = distances.sspd.curves.affinity.find(
    (run) => run.relativePreference === 1,
  );
  expect(netSimilarity).toBeGreaterThan(1.01 * expected.sspd.affinityPropagation.netSimilarity);

  const claimOn = (words) => claims.find(({ claim }) => claim.includes(words));
  expect(claimOn("lowest Within-Like").tests[0].evidence).toMatch("SSPD < LCSS at K = 2–4.");
  for (const words of ["lowest Within-Like", "linkages evolve alike", "same way", "lies between"])
    expect(claimOn(words).verdict).not.toBe("holds");

  const errorAt = (share) => forecast.find(({ completion }) => completion === share).meanError;
  expect(errorAt(0.25)).toBeLessThan(1150);
  expect(errorAt(0.5)).toBeLessThan(880);
  expect(errorAt(0.75)).toBeLessThan(630);
});

test("real cab files give trips from each cab, with their credit", () => {
  const { status, read } = runApp(
    "--data",
    sharedPath("data/caltrain/cabspotting"),
    "--clusters",
    "3",
  );
  expect(status).toBe(0);
  expect(JSON.parse(read("results.json")).source.credit).toContain("CRAWDAD");
  expect(read("labels.csv")).toMatch(/abboip.*aiwalb/s);
});
