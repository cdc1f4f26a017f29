import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, trajkit } from "@support/command";
import { reverse } from "@support/odd-trips";
import { fanOfTrips, tripsCsv } from "@support/trips";
import { expect, test } from "vitest";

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
