import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, trajkit } from "@support/command";
import { reverse } from "@support/odd-trips";
import { fanOfTrips, tripsCsv } from "@support/trips";
import { expect, test } from "vitest";
import { iso, userFolder } from "./ferries.js";

test("check names the abnormal trip, also against a version 1 model and into the same folder", () => {
  const cwd = scratchFolder();
  const [first, second] = fanOfTrips(2, 2, 5);
  writeFileSync(join(cwd, "past.csv"), tripsCsv(fanOfTrips(24, 2)));
  writeFileSync(join(cwd, "new.csv"), tripsCsv([first, reverse(second)]));
  trajkit(["cluster", "past.csv", "--out", "routes"], { cwd });
  const check = () => trajkit(["check", "new.csv", "--against", "routes", "--out", "out"], { cwd });
  const verdict = /^1 of 2 trips is abnormal\.\n\n.*\nt1 +[\d.]+ +wrong way /;
  expect(check().stdout).toMatch(verdict);

  // The released form: a header without the later fields, and no times.
  const model = join(cwd, "routes/model.jsonl");
  const [header, ...trips] = readFileSync(model, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const old = [
    { ...header, version: 1, relative: undefined, metadata: { planarDegrees: false, prepare: {} } },
    ...trips.map(({ id, cluster, coordinates }) => ({ id, cluster, coordinates })),
  ];
  writeFileSync(model, old.map((line) => `${JSON.stringify(line)}\n`).join(""));
  const { stdout, stderr } = check();
  expect(stdout).toMatch(verdict);
  expect(stderr).toContain("The history has no times");
  expect(readFileSync(join(cwd, "out/checks.csv"), "utf8")).toMatch(
    /\nt0,[\d.]+,false,,t0,.*\nt1,[\d.]+,true,wrong way,t1,/,
  );
});

test("cluster stores when the stop that ends each trip was over", () => {
  const { run, lines } = userFolder();
  run("cluster in.csv --out routes");
  const [{ metadata }, ...trips] = lines("routes/model.jsonl").map((line) => JSON.parse(line));
  const until = metadata.seenUntil[trips.findIndex(({ id }) => id === "a#1")];
  // The ferry lies in port until it sails back at 17:00.
  expect(Math.abs(until - Date.parse(iso(1, 17, 0)) / 1000)).toBeLessThanOrEqual(60);
});

test("a result that was stored with those times opens", () => {
  const fixes = (id, lats) => lats.map((lat, k) => `${id},${iso(2, 0, k)},10,${lat}`);
  const north = [50, 50.01, 50.02, 50.03];
  const rows = ["id,time,lon,lat", ...fixes("north", north), ...fixes("south", north.toReversed())];
  const { cwd, table } = userFolder({ "new.csv": rows.join("\n") });
  const against = join(import.meta.dirname, "fixtures/result-stays");
  trajkit(["check", "new.csv", "--against", against, "--out", "out"], { cwd });
  expect(table("out/checks.csv").map(({ reason }) => reason)).toEqual(["", "wrong way"]);
});
